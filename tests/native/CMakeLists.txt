file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX ray_caster)
# Unlike the tests' own code, the reference needs speed.
add_library(ray_caster OBJECT figure/ray_caster.cpp)
target_link_libraries(ray_caster PRIVATE core)
target_include_directories(ray_caster PRIVATE .)

add_executable(native_tests ${sources})
target_link_libraries(native_tests PRIVATE io figure gtest ray_caster)
target_include_directories(native_tests PRIVATE .)
target_compile_definitions(native_tests PRIVATE BUNNY_OBJ="${glmark2_SOURCE_DIR}/data/models/bunny.obj")
# The tests' own code needs no speed, and compiles twice as fast without it.
precompile_headers(native_tests OPTIONS -O0 -isystem${googletest_SOURCE_DIR}/googletest/include
                   HEADERS random gtest/gtest.h)

# Only scripts/fuzz links this. Here it is kept compiling, and gets a command for clang-tidy.
add_library(fuzz_target OBJECT ../fuzz/target.cpp)
target_link_libraries(fuzz_target PRIVATE io)
target_include_directories(fuzz_target PRIVATE .)
target_compile_definitions(fuzz_target PRIVATE READER="obj")
