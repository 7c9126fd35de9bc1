#pragma once

#include <span>
#include <string>
#include <vector>

#include "io/file_mesh.h"
#include "io/part_runs.h"

namespace shadelab {

inline constexpr uint32_t noIndex = UINT32_MAX;

/// Faces as a file lists them, unchecked. Every reader fills one, so that one policy serves all formats.
/// The optional lists may be empty, or stop early: what they leave out has no such value.
struct Polygons {
    std::vector<dvec3> positions;
    std::vector<Rgba8> colors;  ///< One a position.
    std::vector<vec3> normals;  ///< One a position, unless there is a `normalOfCorner`.
    std::vector<vec2> uvs;      ///< One a position, unless there is a `uvOfCorner`.

    std::vector<uint32_t> corners;  ///< Indices into `positions`, face after face.
    std::vector<uint32_t> normalOfCorner, uvOfCorner;
    std::vector<Rgba8> cornerColors;

    size_t faceCount = 0;
    std::vector<uint32_t> cornerCounts;  ///< One a face. Empty while all are triangles.
    std::vector<uint32_t> materialOfFace;
    std::vector<Rgba8> faceColors;

    PartRuns parts;
    std::vector<FaceRun> cadFaces;
    std::vector<SourceField> fields;  ///< Here `isPerTriangle` means a value for each face.
    double millimetresPerUnit = 1;

    std::vector<Material> materials{Material{}};
    std::vector<TextureSource> textures;

    // For messages.
    std::vector<std::string> warnings;
    bool hasLines = false;
    std::string badIndexPlace, badPositionPlace;  ///< Such as "line 12".

    /// Makes a face of the last `count` corners. Fewer than three are a line, and are taken back.
    void closeFace(size_t count) {
        if (count != 3 || !cornerCounts.empty()) return closeOtherFace(count);
        ++faceCount;
    }

    void addTriangles(std::span<const uint32_t> added) {
        corners.insert(corners.end(), added.begin(), added.end());
        faceCount += added.size() / 3;
        if (!cornerCounts.empty()) cornerCounts.resize(faceCount, 3);
    }

    uint64_t triangleCount() const { return corners.size() - 2 * faceCount; }

private:
    void closeOtherFace(size_t count);
};

/// Also false for values so large that their squares would not be finite.
inline bool isUsable(dvec3 position) {
    constexpr double largest = 1e60;
    return std::abs(position.x) < largest && std::abs(position.y) < largest && std::abs(position.z) < largest;
}

/// Drops bad faces with a warning, triangulates the rest and centres them.
Result<FileMesh> buildMesh(Polygons polygons);

}  // namespace shadelab
