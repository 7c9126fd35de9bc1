#pragma once

#include <array>
#include <optional>

#include "core/culling.h"

namespace shadelab {

/// What a shading model is given, as in shaders/common/surface.glsl. Vectors are in view space.
struct Surface {
    vec3 position, normal, light, view, color;
};

/// A place on the full mesh, whatever the camera does.
struct MeshPlace {
    uint32_t triangle = 0;  ///< After the mesh's own come two for each part: the square that holds its cap.
    vec2 weights{0};        ///< Of the second and third corner.
};

/// One place as the shaders meet it. On a face seen from behind, the normals are flipped.
struct MeshPoint {
    Surface surface;                 ///< Its colour leaves out the texture, as do the corners'.
    std::array<Surface, 3> corners;  ///< What the vertex shader is given.
    vec3 weights;
    std::optional<vec3> texel;   ///< Unblurred by distance. Absent when no texture colours the point.
    std::optional<float> value;  ///< Of the field that is shown. Its colour takes the texel's place.
    bool isHidden;               ///< Behind another part of the model.
};

/// Finds points on the full mesh, as it is shown. It lives no longer than the things it is made from.
class MeshProbe {
public:
    MeshProbe(const Model& model, const Settings& settings, const Arrangement& arrangement, const View& view);

    /// The nearest surface at a point of the picture. The ray passes through a texture's holes.
    std::optional<MeshPlace> cast(vec2 pixel, Layer layer = Layer::Opaque) const;
    /// False for a place of another model, or one that has since been hidden or cut away.
    bool isShown(const MeshPlace& place) const;
    uint32_t findPart(const MeshPlace& place) const;
    /// In view space.
    vec3 locate(const MeshPlace& place) const;
    MeshPoint describe(const MeshPlace& place) const;

private:
    bool isOnCap(uint32_t triangle) const { return triangle >= mesh_.triangleCount(); }
    /// In model space.
    std::array<vec3, 3> findCorners(uint32_t triangle) const;
    vec3 locateUnmoved(const MeshPlace& place) const;
    uint32_t findVertex(uint32_t triangle, int corner) const { return mesh_.indices[3 * triangle + corner]; }
    vec4 readTexture(const Material& material, const MeshPlace& place) const;
    Surface makeSurface(vec3 position, vec3 normal, vec3 color) const;

    const Model& model_;
    const Mesh& mesh_;
    const Settings& settings_;
    const Arrangement& arrangement_;
    const View& view_;
    mat4 viewFromModel_;
};

}  // namespace shadelab
