#include "state.h"

#include <new>

#include "io/messages.h"

// clang-format off
EM_JS(void, sendProgress, (const char* stage, size_t length, float fraction), {
    Module['onProgress'](UTF8ToString(stage, length), fraction);
});
EM_JS_DEPS(progress, "$UTF8ToString");
EM_JS(void, throwOutOfMemory, (), { throw new RangeError('Out of memory'); });
// clang-format on

namespace shadelab::bridge {
namespace {

// The instance is given up after it, so nothing needs unwinding.
[[maybe_unused]] const std::new_handler firstHandler = std::set_new_handler(throwOutOfMemory);

}  // namespace

Work& work() {
    static Work instance;
    return instance;
}

void reportProgress(std::string_view stage, float fraction) {
    sendProgress(stage.data(), stage.size(), fraction);
}

char* makeRoom(std::string& bytes, size_t size) {
    bytes.resize_and_overwrite(size, [](char*, size_t all) { return all; });
    return bytes.data();
}

EXPORT size_t arrayCount() {
    return work().arrays.size();
}

EXPORT std::byte* arrayData(size_t index) {
    return work().arrays[index].data();
}

EXPORT size_t arraySize(size_t index) {
    return work().arrays[index].size();
}

/// Frees all that the last job left.
EXPORT void endJob() {
    std::destroy_at(&work());
    std::construct_at(&work());
}

/// Refuses a file that is over the limit.
EXPORT Status checkFileSize(double bytes) {
    return checkInputSize(uint64_t(bytes), "the file is");
}

}  // namespace shadelab::bridge
