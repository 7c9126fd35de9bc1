# The two WebAssembly modules. Whatever lands in the build folder's site/ is copied to dist/.
set(site ${CMAKE_BINARY_DIR}/site)
file(MAKE_DIRECTORY ${site})

include(cmake/bunny.cmake)

function(add_module name source)
    add_executable(${name} ${source})
    target_link_options(${name} PRIVATE
        --no-entry -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
        -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sTEXTDECODER=2
        -sEXPORTED_FUNCTIONS=_malloc,_free
        -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile,onAbort,print,printErr
        $<$<CONFIG:Debug>:--profiling-funcs> ${ARGN})
endfunction()

add_module(loader src/loader_main.cpp -sENVIRONMENT=worker -sEXPORTED_RUNTIME_METHODS=UTF8ToString,stringToNewUTF8)
target_link_libraries(loader PRIVATE io)
