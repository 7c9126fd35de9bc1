#pragma once

#include <string>

#include "core/result.h"
#include "modes/frame.h"

namespace shadelab::native {

/// Makes an OpenGL ES 3 context current, with no window, on the machine's first EGL device.
Result<Device> createContext();

}  // namespace shadelab::native
