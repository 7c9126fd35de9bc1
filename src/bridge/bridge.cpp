#include "bridge/bridge.h"

namespace shadelab::bridge {
namespace {

/// Three words, as web/bridge/bridge.js reads them.
struct Record {
    const void* data;
    uint32_t size;
    uint32_t isFailure;
};

Record record;
std::string kept;

const Record* keep(std::string bytes, bool isFailure) {
    kept = std::move(bytes);
    record = {kept.data(), uint32_t(kept.size()), isFailure};
    return &record;
}

}  // namespace

Reply::Reply(std::unexpected<std::string> failure) : record_(keep(std::move(failure.error()), true)) {}

Reply::Reply(std::string bytes) : record_(keep(std::move(bytes), false)) {}

Reply::Reply(Result<std::string> result)
    : record_(keep(std::move(result ? *result : result.error()), !result)) {}

Reply::Reply(std::span<const std::byte> borrowed) : record_(&record) {
    record = {borrowed.data(), uint32_t(borrowed.size()), false};
}

/// A reply can be a whole drawing, so it isn't left to wait for the next.
EXPORT void releaseReply() {
    std::string().swap(kept);
}

}  // namespace shadelab::bridge
