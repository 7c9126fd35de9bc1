#pragma once

// How every module's functions are offered to JavaScript. scripts/bridge.js reads each `EXPORT` under
// src/entries and declares it for tsc; web/bridge/bridge.js carries the values across.
//
//   arguments   numbers, bool, const char* (a string), Bytes, an enum class (its enumerator's name)
//   results     the same but for Bytes; a pointer (an address in the heap); Status, Text, Buffer, Json
//
// Only those last four can fail, and a failure is thrown in JavaScript as a Refusal.

#include <emscripten/emscripten.h>

#include <span>
#include <vector>

#include "core/json.h"
#include "core/result.h"

// A class that holds one pointer crosses as that pointer, by the WebAssembly C ABI.
#pragma clang diagnostic ignored "-Wreturn-type-c-linkage"
#define EXPORT extern "C" EMSCRIPTEN_KEEPALIVE

namespace shadelab::bridge {

/// A copy of a Uint8Array, which lasts for the call.
class Bytes {
public:
    std::span<const std::byte> span() const {
        return {reinterpret_cast<const std::byte*>(size_ + 2), *size_};
    }
    std::string_view text() const { return {reinterpret_cast<const char*>(size_ + 2), *size_}; }

private:
    const uint32_t* size_;  ///< The bytes start eight after it, which aligns them for any number.
};

/// Bytes or an error's message, kept until JavaScript has copied them.
class Reply {
public:
    Reply(std::unexpected<std::string> failure);

protected:
    explicit Reply(std::string bytes);
    explicit Reply(Result<std::string> result);
    explicit Reply(std::span<const std::byte> borrowed);

private:
    const void* record_;
};

struct Status : Reply {
    using Reply::Reply;
    Status() : Reply(std::string()) {}
    template <class T>
    Status(const Result<T>& result) : Reply(result ? Result<std::string>() : fail(result.error())) {}
};

/// UTF-8, which becomes a string.
struct Text : Reply {
    using Reply::Reply;
    Text(std::string text) : Reply(std::move(text)) {}
    Text(Result<std::string> text) : Reply(std::move(text)) {}
};

/// Becomes a Uint8Array of its own.
struct Buffer : Reply {
    using Reply::Reply;
    Buffer(std::string bytes) : Reply(std::move(bytes)) {}
    Buffer(Result<std::string> bytes) : Reply(std::move(bytes)) {}
    /// `borrowed` must outlast the call.
    Buffer(std::span<const std::byte> borrowed) : Reply(borrowed) {}
};

/// A TypeScript type, whose names are declared in web/bridge/shapes.
struct Shape {
    consteval Shape(const char* /*type*/) {}
};

template <Shape>
struct Json : Reply {
    using Reply::Reply;
    Json(const JsonWriter& json) : Reply(json.str()) {}
    Json(std::string json) : Reply(std::move(json)) {}
    Json(Result<std::string> json) : Reply(std::move(json)) {}
};

}  // namespace shadelab::bridge
