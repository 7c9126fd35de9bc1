# A libFuzzer target for each reader, such as fuzz_obj. scripts/fuzz builds and runs them.
set(support ${CMAKE_SOURCE_DIR}/tests/native)
add_library(fuzz_support STATIC ${support}/io/exercise.cpp ${support}/io/samples.cpp ${support}/io/writers.cpp)
target_include_directories(fuzz_support PUBLIC ${support})
target_link_libraries(fuzz_support PUBLIC io)

foreach(reader obj mtl stl ply gltf off 3mf zip sgi)
    add_executable(fuzz_${reader} target.cpp)
    target_compile_definitions(fuzz_${reader} PRIVATE READER="${reader}")
    target_link_libraries(fuzz_${reader} PRIVATE fuzz_support)
    target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
endforeach()
