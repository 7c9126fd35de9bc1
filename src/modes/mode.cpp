#include "modes/mode.h"

#include <utility>

#include "mode_names.h"

namespace shadelab {

// Each is defined in its mode's folder.
#define DECLARE(mode) extern const ModeKind mode##Kind;
FOR_EACH_MODE(DECLARE)
#undef DECLARE

const ModeKind& findKind(const ModeDescription& description) {
#define MATCH(mode) \
    if (description.name == #mode) return mode##Kind;
    FOR_EACH_MODE(MATCH)
#undef MATCH
    std::unreachable();
}

}  // namespace shadelab
