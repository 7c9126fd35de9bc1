// Compiled once for each READER.

#include <cassert>
#include <cstdio>

#include "io/exercise.h"
#include "io/samples.h"

using namespace shadelab;

/// Writes the reader's samples into the folder that --seeds= names. libFuzzer ignores flags with two dashes.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    constexpr std::string_view flag = "--seeds=";
    for (int i = 1; i < *count; ++i) {
        const std::string argument = (*arguments)[i];
        if (!argument.starts_with(flag)) continue;
        int number = 0;
        for (const std::string& sample : test::listSamples(READER)) {
            const std::string path = argument.substr(flag.size()) + "/seed-" + std::to_string(++number);
            std::FILE* file = std::fopen(path.c_str(), "wb");
            assert(file);
            std::fwrite(sample.data(), 1, sample.size(), file);
            std::fclose(file);
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    const Result<> result = test::exerciseReader(READER, {data, size});
    assert(result || !result.error().empty());
    return 0;
}
