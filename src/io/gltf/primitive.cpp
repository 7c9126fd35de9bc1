#include "io/gltf/primitive.h"

#include "core/batches.h"
#include "io/colors.h"
#include "io/limits.h"
#include "io/unicode.h"

namespace shadelab::gltf {
namespace {

/// Turns normals as `matrix` turns positions: its inverse transpose, up to a positive scale.
mat3 findNormalMatrix(const dmat4& matrix) {
    const dvec3 x = matrix[0], y = matrix[1], z = matrix[2];
    const glm::dmat3 cofactors(cross(y, z), cross(z, x), cross(x, y));
    const double scale = length(cofactors[0]) + length(cofactors[1]) + length(cofactors[2]);
    return cofactors * ((dot(x, cofactors[0]) < 0 ? -1 : 1) / scale);
}

template <class T>
void setLast(std::vector<T>& values, size_t count, T value, T fallback) {
    if (values.size() + 1 != count) values.resize(count - 1, fallback);
    values.push_back(value);
}

}  // namespace

uint64_t countTriangles(const cgltf_primitive& primitive) {
    const cgltf_accessor* positions = findAttribute(primitive, "POSITION");
    if (!positions || primitive.type < cgltf_primitive_type_triangles) return 0;
    const uint64_t corners =
        std::min<uint64_t>((primitive.indices ? primitive.indices : positions)->count, UINT32_MAX);
    return primitive.type == cgltf_primitive_type_triangles ? corners / 3
                                                            : std::max<uint64_t>(corners, 2) - 2;
}

Primitive::Primitive(const cgltf_primitive& source, const cgltf_node& node, const Scene& scene,
                     Accessors& accessors)
    : type_(source.type), scene_(scene) {
    indices_ = accessors.open(source.indices);
    if (indices_ || !source.indices) positions_ = accessors.open(findAttribute(source, "POSITION"));
    isByCorner_ = indices_ && indices_.count < positions_.count;
    const auto open = [&](const auto& owner, std::string_view name) {
        return accessors.openAtLeast(findAttribute(owner, name), positions_.count);
    };
    normals_ = open(source, "NORMAL");
    colors_ = open(source, "COLOR_0");
    // Colours in integers are fractions, even where the exporter forgot to say so.
    colors_.isNormalized = true;
    const UvSource uvSource = findUvSource(source.material);
    uvs_ = open(source, "TEXCOORD_" + std::to_string(std::max(uvSource.set, 0)));
    uvTransform_ = uvSource.transform;
    for (const cgltf_attribute& attribute : std::span(source.attributes, source.attributes_count)) {
        if (attribute.name[0] != '_' || attribute.data->type != cgltf_type_scalar) continue;
        if (const Accessor values = accessors.openAtLeast(attribute.data, positions_.count))
            fields_.emplace_back(toValidUtf8(readString(attribute.name)), values);
    }

    const auto weights = node.weights_count > 0 ? std::span(node.weights, node.weights_count)
                                                : std::span(node.mesh->weights, node.mesh->weights_count);
    for (size_t i = 0; i < std::min(weights.size(), source.targets_count); ++i)
        if (weights[i] != 0)
            morphs_.push_back(
                {weights[i], open(source.targets[i], "POSITION"), open(source.targets[i], "NORMAL")});

    if (!node.skin) return;
    joints_ = open(source, "JOINTS_0");
    weights_ = open(source, "WEIGHTS_0");
    inverseBinds_ = accessors.open(node.skin->inverse_bind_matrices);
    if (joints_ && weights_) skin_ = node.skin;
}

dmat4 Primitive::blendJoints(size_t vertex) const {
    const vec4 joints = joints_.read(vertex), weights = weights_.read(vertex);
    dmat4 sum(0);
    double total = 0;
    for (int i = 0; i < 4; ++i) {
        if (!(weights[i] > 0 && joints[i] >= 0 && double(joints[i]) < double(skin_->joints_count))) continue;
        const auto joint = size_t(joints[i]);
        dmat4 jointFromMesh(1);
        for (int column = 0; column < 4 && joint < inverseBinds_.count; ++column)
            jointFromMesh[column] = inverseBinds_.read(joint, 4 * column);
        sum += scene_.worldFrom(*skin_->joints[joint]) * jointFromMesh * double(weights[i]);
        total += weights[i];
    }
    return total > 0 ? sum / total : dmat4(1);
}

/// A corner whose index is out of range gets a vertex too, which its dropped face never uses.
size_t Primitive::sourceOf(size_t vertex) const {
    return isByCorner_ ? std::min<size_t>(indices_.readIndex(vertex), positions_.count - 1) : vertex;
}

void Primitive::appendFields(Polygons& polygons, size_t firstVertex) const {
    for (const auto& [name, values] : fields_) {
        auto field = std::ranges::find(polygons.fields, name, &SourceField::name);
        if (field == polygons.fields.end() && polygons.fields.size() == mostFields) continue;
        if (field == polygons.fields.end()) field = polygons.fields.insert(field, {name});
        field->values.resize(firstVertex, NAN);
        for (size_t i = 0; i < polygons.positions.size() - firstVertex; ++i)
            field->values.push_back(values.read(sourceOf(i)).x);
    }
}

void Primitive::appendVertices(Polygons& polygons, const dmat4& worldFromMesh, size_t begin,
                               size_t end) const {
    dmat4 matrix = worldFromMesh;
    mat3 normalMatrix = findNormalMatrix(matrix);
    for (size_t i = begin; i < end; ++i) {
        const size_t vertex = sourceOf(i);
        dvec3 position = positions_.readVector(vertex);
        vec3 normal = normals_ ? normals_.readVector(vertex) : vec3(0);
        for (const Morph& morph : morphs_) {
            if (morph.positions) position += morph.weight * morph.positions.readVector(vertex);
            if (morph.normals) normal += morph.weight * morph.normals.readVector(vertex);
        }
        if (skin_) normalMatrix = findNormalMatrix(matrix = blendJoints(vertex));
        polygons.positions.emplace_back(matrix * glm::dvec4(position, 1));
        const size_t count = polygons.positions.size();
        if (normals_) setLast(polygons.normals, count, normalMatrix * normal, vec3(0));
        if (uvs_) setLast(polygons.uvs, count, uvTransform_ * vec3(vec2(uvs_.read(vertex)), 1), vec2(0));
        if (colors_) setLast(polygons.colors, count, packColor(toDisplay(colors_.read(vertex))), noColor);
    }
}

void Primitive::appendFaces(Polygons& polygons, uint32_t firstVertex, bool isMirrored) const {
    const auto indexAt = [indices = indices_](size_t corner) {
        return indices ? indices.readIndex(corner) : uint32_t(corner);
    };
    const auto vertexAt = [=, count = positions_.count, isByCorner = isByCorner_](size_t corner) {
        const uint32_t index = indexAt(corner);
        return index >= count ? noIndex : firstVertex + (isByCorner ? uint32_t(corner) : index);
    };
    std::vector<uint32_t>& corners = polygons.corners;
    const size_t first = corners.size();
    if (type_ == cgltf_primitive_type_triangles) {
        corners.resize(first + cornerCount() / 3 * 3);
        forEachIndex(corners.size() - first,
                     [=, added = corners.data() + first](size_t i) { added[i] = vertexAt(i); });
    } else {
        const bool isFan = type_ == cgltf_primitive_type_triangle_fan;
        for (size_t i = 0; i + 2 < cornerCount(); ++i) {
            size_t a = isFan ? 0 : i, b = i + 1, c = i + 2;
            // Strips are joined by repeating an index.
            if (indexAt(a) == indexAt(b) || indexAt(b) == indexAt(c) || indexAt(a) == indexAt(c)) continue;
            if (!isFan && i % 2 == 1) std::swap(b, c);
            for (const size_t corner : {a, b, c}) corners.push_back(vertexAt(corner));
        }
    }
    for (size_t i = first; isMirrored && i < corners.size(); i += 3)
        std::swap(corners[i + 1], corners[i + 2]);
    polygons.faceCount = corners.size() / 3;
}

void Primitive::appendTo(Polygons& polygons, const dmat4& worldFromMesh) const {
    if (!positions_) return;
    appendFaces(polygons, polygons.positions.size(), !skin_ && determinant(glm::dmat3(worldFromMesh)) < 0);
    const size_t count = isByCorner_ ? indices_.count : positions_.count;
    forBatches(count, [&](size_t begin, size_t end) { appendVertices(polygons, worldFromMesh, begin, end); });
    appendFields(polygons, polygons.positions.size() - count);
}

}  // namespace shadelab::gltf
