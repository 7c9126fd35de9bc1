#pragma once

#include "app/viewer.h"
#include "bridge/bridge.h"

namespace shadelab::bridge {

/// Each element has an instance of the module, and each instance one viewer.
inline Viewer& viewer() {
    static Viewer instance;
    return instance;
}

}  // namespace shadelab::bridge
