#pragma once

// What the parts.* and section.* settings do to a model. It is a few numbers for each part, and the model's
// buffers never change with it.

#include <optional>
#include <string>
#include <vector>

#include "core/view.h"

namespace shadelab {

/// How one part is shown. Lengths are in model space.
struct Placement {
    vec3 move{0};               ///< All of it: `parts.move`, the explosion and the row.
    vec3 own{0};                ///< The share of `move` that is `parts.move`.
    vec3 trail{0};              ///< The share of `move` that a trail shows. Zero for no trail.
    std::optional<vec3> color;  ///< Takes the place of `color`, and of the file's colours and textures.
    bool isHidden = false;      ///< By a pattern, or because the section leaves nothing of it.
    bool isGhost = false;
    bool isSpared = false;
    bool isCut = false;  ///< The section's plane passes through its body, and it isn't spared.
    /// All of its body is shown alike. Otherwise its seams with the body's other parts may be boundaries.
    bool isWithBody = true;

    /// It is drawn in full, and hides what is behind it.
    bool isOpaque() const { return !isHidden && !isGhost; }
    bool operator==(const Placement&) const = default;
};

/// A plane across one of the model's axes. It cuts parts before they move.
struct SectionPlane {
    int axis = 0;
    float at = 0;    ///< In model space.
    float side = 1;  ///< 1 if greater coordinates are cut away, −1 if lesser ones are.

    /// Of a cap: it points to what is cut away.
    vec3 normal() const { return side * vec3(axis == 0, axis == 1, axis == 2); }
    /// Its product with (modelPosition, 1) is `beyond`.
    vec4 equation() const { return {normal(), -side * at}; }
    /// Above 0 for what is cut away.
    float beyond(vec3 modelPosition) const { return side * (modelPosition[axis] - at); }
    bool operator==(const SectionPlane&) const = default;
};

/// A point of a part is shown at `worldFromModel * (modelPosition + move)`.
struct Arrangement {
    mat4 worldFromModel{1};
    std::vector<Placement> parts;  ///< One for each of the model's.
    std::optional<SectionPlane> section;

    bool isAsFiled = true;  ///< No part is hidden, a ghost, moved or cut. Colours don't count.
    float reach = 1;        ///< ρ: how far what is shown reaches from the world's origin, or 1 if less.
    std::optional<dvec2> rowHalfSpan;    ///< With `parts.row`: the row's half width and height in the world.
    std::vector<std::string> unmatched;  ///< A sentence for each setting with patterns that match no part.

    /// The length in the world of 1 in model space.
    float scale() const { return glm::length(vec3(worldFromModel[0])); }
    mat4 worldFromPart(uint32_t part) const {
        mat4 matrix = worldFromModel;
        matrix[3] = worldFromModel * vec4(parts[part].move, 1);
        return matrix;
    }
    /// False if all of it is hidden or cut away.
    bool isShown(const Cluster& cluster) const {
        const Placement& part = parts[cluster.part];
        return !part.isHidden && !(part.isCut && section->beyond(cluster.center) > cluster.radius);
    }

    /// `camera`, stepped back far enough for what is shown. A row is seen and lit in parallel, so that its
    /// parts compare fairly.
    Camera aim(Camera camera) const {
        camera.reach = reach;
        if (!rowHalfSpan) return camera;
        camera.halfSpan = glm::max(*rowHalfSpan, 1.0);
        camera.isPerspective = false;
        camera.hasParallelLight = true;
        return camera;
    }
    View makeView(const Settings& settings, ivec2 size) const { return {aim(readCamera(settings)), size}; }

    bool operator==(const Arrangement&) const = default;
};

/// The one way in which the ground moves anything: a row's parts stand on it.
inline bool isRowOnGround(const Settings& settings) {
    return settings.flag("parts.row") && settings.number("ground") > 0;
}

/// A row runs across the picture of `camera`; nothing else depends on it.
Arrangement arrange(const Model& model, const Settings& settings, const Camera& camera);

inline Arrangement arrange(const Model& model, const Settings& settings) {
    return arrange(model, settings, readCamera(settings));
}

/// Keeps the last arrangement of one model, since most frames change only the camera.
class ArrangementCache {
public:
    /// Valid until the next call with other settings.
    const Arrangement& get(const Model& model, const Settings& settings);

private:
    std::vector<Value> inputs_;
    Arrangement arrangement_;
};

}  // namespace shadelab
