#pragma once

// Shared by the files that export the viewer's functions to JavaScript (see web/engine/viewer.js).

#include <emscripten/emscripten.h>

#include "app/viewer.h"

#define EXPORT extern "C" EMSCRIPTEN_KEEPALIVE

namespace shadelab {

/// Each element has an instance of the module, and each instance one viewer.
Viewer& viewer();

/// Keeps `text` alive until the next reply, by when JavaScript has copied it.
const char* reply(std::string text);

/// The error's message, or "" for success.
template <class T>
const char* replyError(const Result<T>& result) {
    return reply(result ? "" : result.error());
}

}  // namespace shadelab
