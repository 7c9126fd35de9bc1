#include "core/stamp.h"

#include "bridge/bridge.h"

namespace shadelab::bridge {

/// The settings that an exported PNG, SVG or PDF carries, as a link.
EXPORT Text readFigureStamp(Bytes file, const char* name) {
    return readStamp(file.text(), name);
}

}  // namespace shadelab::bridge
