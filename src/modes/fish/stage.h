#pragma once

#include "core/fish/profile.h"
#include "modes/fish/textures.h"
#include "modes/probe_row.h"

namespace shadelab {

/// What the fish and the floor both need to know of one picture.
struct FishStage {
    FishStage(const Frame& frame, const FishTextures& textures);

    const Frame& frame;
    const FishTextures& textures;
    FishProfile profile;
    vec2 largestRow{0};  ///< The greatest half-height and half-width, in cylinder radii.
    float amplitude;
    vec3 place;
    vec3 toLight;  ///< In the scene's axes.
    vec4 eye;      ///< In the scene's axes: a point, or in orthographic projection a direction (w = 0).

    /// Makes it current, and sets the uniforms that all the mode's programs share.
    gl::Program& use(const gl::ProgramRecipe& recipe) const;

    /// An explanation of a point with the given frame and bumped normal, all in the scene's axes.
    Explanation read(vec3 position, const mat3& worldFromTangent, vec3 tangentNormal,
                     std::span<const Term> terms, std::span<const Term> details) const;
};

/// `view`, shifted so that `pixel` lies at the centre of the pixel (0, 0).
View centerOn(View view, vec2 pixel);

}  // namespace shadelab
