cmake_minimum_required(VERSION 3.25)
project(Shadelab C CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(EMSCRIPTEN)
    # Debug builds are optimised a little, or large models would take minutes to open.
    set(CMAKE_CXX_FLAGS_DEBUG "-O1")
    set(CMAKE_C_FLAGS_DEBUG "-O1")
    add_compile_options(-msimd128 -mnontrapping-fptoint -mbulk-memory -fno-exceptions -fno-rtti)
    if(CMAKE_BUILD_TYPE STREQUAL Release)
        add_compile_options(-flto)
        set(for_size -Oz)
    endif()
else()
    # The native build exists for the tests, and for drawing through EGL.
    set(for_size -O0)
    set(SHADELAB_SANITIZERS address,undefined CACHE STRING "Sanitizers for the native build")
    set(CMAKE_CXX_FLAGS_DEBUG "-O1")
    if(SHADELAB_SANITIZERS)
        add_compile_options(-g1 -fsanitize=${SHADELAB_SANITIZERS} -fno-sanitize-recover=all)
        add_link_options(-fsanitize=${SHADELAB_SANITIZERS})
    endif()
endif()

include(cmake/libraries.cmake)
include(cmake/headers.cmake)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

# Each folder of src is a target that sees only its own headers and those of the targets it links,
# so an include that runs the wrong way fails the build.
function(add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" OPTIONS)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
    add_library(${name} STATIC ${sources})
    set(headers ${CMAKE_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${headers})
    file(CREATE_LINK ${CMAKE_SOURCE_DIR}/src/${name} ${headers}/${name} SYMBOLIC)
    target_include_directories(${name} PUBLIC ${headers})
    target_link_libraries(${name} PUBLIC ${layer_UNPARSED_ARGUMENTS})
    precompile_headers(${name} OPTIONS ${layer_OPTIONS})
endfunction()

add_layer(core glm meshoptimizer)
# Optimising across files would fold the steps of preparing a mesh into one function, which a browser then spends
# longer compiling than running.
file(GLOB mesh_steps src/core/mesh/*.cpp)
set_source_files_properties(${mesh_steps} PROPERTIES COMPILE_OPTIONS $<$<STREQUAL:$<TARGET_PROPERTY:NAME>,core>:-fno-lto>)
include(cmake/teapot.cmake)
include(cmake/modes.cmake)
add_layer(io core fast_float tinyobjloader cgltf stb zlib)
include(cmake/formats.cmake)

add_layer(figure core stb)

if(EMSCRIPTEN)
    include(cmake/drawing.cmake)
    include(cmake/site.cmake)
elseif(SHADELAB_SANITIZERS MATCHES fuzzer)
    add_subdirectory(tests/fuzz)
else()
    include(cmake/drawing.cmake)
    add_subdirectory(native)
    add_subdirectory(tests/native)
endif()
