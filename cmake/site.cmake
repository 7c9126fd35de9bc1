# The three WebAssembly modules. Whatever lands in the build folder's site/ is copied to dist/.
set(site ${CMAKE_BINARY_DIR}/site)
file(MAKE_DIRECTORY ${site})

include(cmake/bunny.cmake)
foreach(image color height dunes environment)
    configure_file(assets/fish/${image}.jpg ${site}/fish/${image}.jpg COPYONLY)
endforeach()

function(add_module name source)
    add_executable(${name} ${source})
    precompile_headers(${name} OPTIONS ${for_size})
    target_link_options(${name} PRIVATE
        --no-entry -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
        -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sTEXTDECODER=2 -sWASM_BIGINT
        -sEXPORTED_FUNCTIONS=_malloc,_free
        -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile,onAbort,print,printErr
        $<$<CONFIG:Debug>:--profiling-funcs> ${ARGN})
endfunction()

add_module(loader src/loader_main.cpp -sENVIRONMENT=worker -sEXPORTED_RUNTIME_METHODS=UTF8ToString,stringToNewUTF8)
target_link_libraries(loader PRIVATE io)

file(GLOB shaders CONFIGURE_DEPENDS shaders/*/*)
add_custom_command(OUTPUT shader_files.cpp DEPENDS ${shaders} cmake/embed_shaders.cmake
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_SOURCE_DIR}/shaders -DOUTPUT=shader_files.cpp
            -P ${CMAKE_SOURCE_DIR}/cmake/embed_shaders.cmake)

# These layers only issue draws, so their size matters more than their speed.
add_layer(gl core OPTIONS ${for_size})
target_sources(gl PRIVATE shader_files.cpp)
add_layer(modes gl OPTIONS ${for_size})
add_layer(app modes OPTIONS ${for_size})
add_layer(inspector gl imgui OPTIONS ${for_size})
target_compile_options(imgui PRIVATE ${for_size})

function(add_drawing_module name source)
    add_module(${name} "${source}" -sENVIRONMENT=web -sEXPORTED_RUNTIME_METHODS=UTF8ToString,GL
               -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0
               -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0 ${ARGN})
endfunction()

file(GLOB exports CONFIGURE_DEPENDS src/exports/*.cpp)
add_drawing_module(viewer "src/main.cpp;${exports}" -sINITIAL_MEMORY=8MB)
target_include_directories(viewer PRIVATE src)
target_link_libraries(viewer PRIVATE app)

# Dear ImGui is too large for the first picture to wait for, so the inspector is fetched on first use.
add_drawing_module(inspector_module src/inspector_main.cpp -sINITIAL_MEMORY=4MB)
set_target_properties(inspector_module PROPERTIES OUTPUT_NAME inspector)
target_link_libraries(inspector_module PRIVATE inspector)
