#pragma once

// The forms that settings of type Text take, and their readers. A feature may also define a rule of its own.

#include <optional>
#include <string_view>
#include <vector>

#include "core/geometry.h"
#include "core/setting.h"

namespace shadelab {

// NOLINTBEGIN(bugprone-dynamic-static-initializers): each is a constant, and there are no threads.
extern const TextRule anyTextRule;        ///< Line breaks too.
extern const TextRule oneLineRule;        ///< A title or a name.
extern const TextRule patternsRule;       ///< pattern;…
extern const TextRule colorsRule;         ///< pattern=#rrggbb;…
extern const TextRule offsetsRule;        ///< pattern=x,y,z;…
extern const TextRule sphereRule;         ///< x,y,z,r with r above 0.
extern const TextRule spanRule;           ///< low,high with low below high.
extern const TextRule rightSideRule;      ///< Pairs as in a link: see core/sides.h.
extern const TextRule uniformValuesRule;  ///< name=value;…: see core/user_uniforms.h.
// NOLINTEND(bugprone-dynamic-static-initializers)

/// The items between semicolons, without the spaces around them or the empty ones.
std::vector<std::string_view> listItems(std::string_view text);

struct Assignment {
    std::string_view name, value;  ///< The value is empty for an item that has no =.
};

/// The items of `name=value;…`.
std::vector<Assignment> listAssignments(std::string_view text);

/// The finite numbers between commas. None if anything else is among them.
std::vector<double> parseNumbers(std::string_view text);

/// #rrggbb, each channel from 0 to 1.
std::optional<vec3> parseColor(std::string_view text);

}  // namespace shadelab
