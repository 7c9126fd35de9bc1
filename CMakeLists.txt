cmake_minimum_required(VERSION 3.25)
project(Shadelab CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(EMSCRIPTEN)
    # Debug builds are optimised a little, or large models would take minutes to open.
    set(CMAKE_CXX_FLAGS_DEBUG "-O1")
    add_compile_options(-msimd128 -mnontrapping-fptoint -mbulk-memory -fno-exceptions -fno-rtti
                        $<$<CONFIG:Release>:-flto>)
else()
    # The native build exists to test core and io.
    set(SHADELAB_SANITIZERS address,undefined CACHE STRING "Sanitizers for the native build")
    set(CMAKE_CXX_FLAGS_DEBUG "-O1 -g1")
    if(SHADELAB_SANITIZERS)
        add_compile_options(-fsanitize=${SHADELAB_SANITIZERS} -fno-sanitize-recover=all)
        add_link_options(-fsanitize=${SHADELAB_SANITIZERS})
    endif()
endif()

include(cmake/libraries.cmake)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

# Each folder of src is a target that sees only its own headers and those of the targets it links,
# so an include that runs the wrong way fails the build.
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
    add_library(${name} STATIC ${sources})
    set(headers ${CMAKE_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${headers})
    file(CREATE_LINK ${CMAKE_SOURCE_DIR}/src/${name} ${headers}/${name} SYMBOLIC)
    target_include_directories(${name} PUBLIC ${headers})
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_layer(core glm meshoptimizer)
include(cmake/teapot.cmake)
add_layer(io core fast_float tinyobjloader cgltf stb)

if(EMSCRIPTEN)
    include(cmake/site.cmake)
elseif(SHADELAB_SANITIZERS MATCHES fuzzer)
    add_subdirectory(tests/fuzz)
else()
    add_subdirectory(tests/native)
endif()
