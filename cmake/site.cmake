# The three WebAssembly modules. Whatever lands in the build folder's site/ is copied to dist/.
set(site ${CMAKE_BINARY_DIR}/site)
file(MAKE_DIRECTORY ${site})

include(cmake/bunny.cmake)
foreach(image color height dunes environment)
    configure_file(assets/fish/${image}.jpg ${site}/fish/${image}.jpg COPYONLY)
endforeach()

add_layer(bridge core OPTIONS ${for_size})

# A module is made of its folder of src/entries, and the layer that they export. "web" suits workers and Node too,
# as web/bridge does the fetching.
function(add_module name layer)
    file(GLOB sources CONFIGURE_DEPENDS src/entries/${name}/*.cpp)
    add_executable(${name}_module ${sources})
    set_target_properties(${name}_module PROPERTIES OUTPUT_NAME ${name})
    precompile_headers(${name}_module OPTIONS ${for_size})
    target_link_libraries(${name}_module PRIVATE ${layer} bridge)
    target_link_options(${name}_module PRIVATE
        -sENVIRONMENT=web --no-entry -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
        -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sTEXTDECODER=2 -sWASM_BIGINT
        -sEXPORTED_FUNCTIONS=_malloc,_free
        -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile,onAbort,print,printErr
        $<$<CONFIG:Debug>:--profiling-funcs> ${ARGN})
endfunction()

# Binaryen would fold every function with one caller into it. Browsers optimise a function only for its next call,
# so the hot loops would then stay in slow code (see core/batches.h).
add_module(loader "io;figure" -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAPU32
           -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=40)

function(add_drawing_module name layer)
    add_module(${name} "${layer}" -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAPU32,GL
               -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0
               -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0 ${ARGN})
endfunction()

# The first picture waits for the viewer, which prepares only the small built-in models. So it takes core from a
# second copy that is compiled for size. That comes first on the linker's line, and leaves nothing to the other.
if(for_size)
    get_target_property(core_sources core SOURCES)
    file(GLOB codecs ${meshoptimizer_SOURCE_DIR}/src/*codec.cpp)
    add_library(small_core STATIC ${core_sources} ${codecs})
    target_compile_definitions(small_core PRIVATE MESHOPTIMIZER_NO_SIMD)
    target_include_directories(small_core PRIVATE $<TARGET_PROPERTY:core,INCLUDE_DIRECTORIES>)
    target_link_libraries(small_core PRIVATE glm meshoptimizer)
    precompile_headers(small_core OPTIONS ${for_size})
    set(viewer_layers small_core)
endif()
# JS_MATH takes sin, pow and the like from the browser, which spares their tables.
add_drawing_module(viewer "${viewer_layers};app" -sINITIAL_MEMORY=8MB -sJS_MATH -sMALLOC=emmalloc ${for_size})
embed_shaders(viewer_module "common|mesh|lines|gooch|phong|custom" ${site}/shaders.txt)
if(for_size)
    # Emscripten drops unused exports after its own optimising, which leaves more to gain.
    execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    add_custom_command(TARGET viewer_module POST_BUILD
        COMMAND ${binaryen}/bin/wasm-opt --flatten --rereloop -Oz -Oz viewer.wasm -o viewer.wasm --enable-simd
                --enable-nontrapping-float-to-int --enable-bulk-memory --enable-sign-ext --enable-mutable-globals)
endif()

# Dear ImGui is too large for the first picture to wait for, so the inspector is fetched on first use.
add_drawing_module(inspector inspector -sINITIAL_MEMORY=4MB)
embed_shaders(inspector_module ".*")
