file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(native_tests ${sources})
target_link_libraries(native_tests PRIVATE io gtest)
target_include_directories(native_tests PRIVATE .)
target_compile_definitions(native_tests PRIVATE BUNNY_OBJ="${glmark2_SOURCE_DIR}/data/models/bunny.obj")
# The tests' own code needs no speed, and compiles twice as fast without it.
target_compile_options(native_tests PRIVATE -O0)
