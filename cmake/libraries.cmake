# Third-party sources at pinned versions. Their own build files are not used: each needs a line or two.
include(FetchContent)

function(fetch name repository tag)
    FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag}
                         SOURCE_SUBDIR not-built)
    FetchContent_MakeAvailable(${name})
    set(${name}_SOURCE_DIR ${${name}_SOURCE_DIR} PARENT_SCOPE)
endfunction()

function(add_header_library name folder)
    add_library(${name} INTERFACE)
    target_include_directories(${name} SYSTEM INTERFACE ${folder})
endfunction()

fetch(fast_float fastfloat/fast_float v8.0.0)
fetch(glm g-truc/glm 0.9.9.8)
fetch(glmark2 glmark2/glmark2 2023.01)  # For its copy of the Stanford bunny.
fetch(imgui ocornut/imgui v1.90.1)
fetch(meshoptimizer zeux/meshoptimizer v0.22)
fetch(stb nothings/stb 5c205738c191bcb0abc65c4febfa9bd25ff35234)
fetch(tinyobjloader tinyobjloader/tinyobjloader v2.0.0rc13)
fetch(zlib madler/zlib v1.3.1)

add_header_library(fast_float ${fast_float_SOURCE_DIR}/include)
add_header_library(glm ${glm_SOURCE_DIR})
add_header_library(cgltf ${meshoptimizer_SOURCE_DIR}/extern)
add_header_library(stb ${stb_SOURCE_DIR})
add_header_library(tinyobjloader ${tinyobjloader_SOURCE_DIR})
target_compile_definitions(tinyobjloader INTERFACE TINYOBJLOADER_USE_DOUBLE)

file(GLOB meshoptimizer_sources ${meshoptimizer_SOURCE_DIR}/src/*.cpp)
add_library(meshoptimizer STATIC ${meshoptimizer_sources})
target_include_directories(meshoptimizer SYSTEM PUBLIC ${meshoptimizer_SOURCE_DIR}/src)

set(zlib_sources adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)
list(TRANSFORM zlib_sources PREPEND ${zlib_SOURCE_DIR}/)
add_library(zlib STATIC ${zlib_sources})
target_include_directories(zlib SYSTEM PUBLIC ${zlib_SOURCE_DIR})
# The tables of checksums would be 9 KB of the download.
target_compile_definitions(zlib PRIVATE DYNAMIC_CRC_TABLE PUBLIC ZLIB_CONST)

set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
list(TRANSFORM imgui_sources PREPEND ${imgui_SOURCE_DIR}/)
add_library(imgui STATIC ${imgui_sources})
target_include_directories(imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR})
target_compile_definitions(imgui PUBLIC IMGUI_USER_CONFIG="inspector/imgui_config.h")
target_include_directories(imgui PRIVATE ${CMAKE_BINARY_DIR}/layers/inspector)
target_link_libraries(imgui PUBLIC glm)

if(NOT EMSCRIPTEN)
    fetch(googletest google/googletest v1.16.0)
    set(gtest ${googletest_SOURCE_DIR}/googletest)
    add_library(gtest STATIC ${gtest}/src/gtest-all.cc ${gtest}/src/gtest_main.cc)
    target_include_directories(gtest SYSTEM PUBLIC ${gtest}/include PRIVATE ${gtest})
    target_compile_options(gtest PRIVATE -O0)
endif()
