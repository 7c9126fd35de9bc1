#pragma once

#include "app/viewer.h"
#include "bridge/bridge.h"

namespace shadelab::bridge {

/// Each element has an instance of the module, and each instance one viewer.
inline Viewer& viewer() {
    static Viewer instance;  // NOLINT(bugprone-dynamic-static-initializers): there are no threads.
    return instance;
}

}  // namespace shadelab::bridge
