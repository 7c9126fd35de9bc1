#include "io/polygons.h"

#include <span>
#include <utility>

#include "core/batches.h"
#include "io/colors.h"
#include "io/limits.h"
#include "io/messages.h"
#include "io/triangulate.h"

namespace shadelab {
namespace {

template <class T>
T valueOr(const std::vector<T>& values, size_t index, T fallback) {
    return index < values.size() ? values[index] : fallback;
}

/// Calls `visit(face, corners)`.
void forEachFace(Polygons& polygons, const auto& visit) {
    uint32_t* next = polygons.corners.data();
    forEachIndex(polygons.faceCount, [&](size_t face) {
        const std::span corners(next, valueOr(polygons.cornerCounts, face, 3u));
        next += corners.size();
        visit(face, corners);
    });
}

/// The corners of a dropped face are all `noIndex`.
void forEachKeptFace(Polygons& polygons, const auto& visit) {
    forEachFace(polygons, [&](size_t face, std::span<uint32_t> corners) {
        if (corners[0] != noIndex) visit(face, corners);
    });
}

struct Survey {
    size_t kept = 0, badIndex = 0, badPosition = 0;  // Faces.
    dvec3 low{INFINITY}, high{-INFINITY};            // Of those kept.
};

/// Grows the survey's box over the corners. False if one names a position that is missing or unusable.
bool measureCorners(const Polygons& polygons, Survey& survey) {
    const uint32_t count = polygons.positions.size();
    std::vector<uint8_t> isUsed(count + 1);  // The last stands for all that are missing.
    forEachIndex(polygons.corners.size(), [count, used = isUsed.data(), corners = polygons.corners.data()](
                                              size_t i) { used[std::min(corners[i], count)] = true; });
    bool isSound = !isUsed[count];
    forBatches(count, [&](size_t begin, size_t end) {
        dvec3 low = survey.low, high = survey.high;
        for (size_t i = begin; i < end; ++i) {
            if (!isUsed[i]) continue;
            if (!isUsable(polygons.positions[i])) isSound = false;
            low = min(low, polygons.positions[i]);
            high = max(high, polygons.positions[i]);
        }
        survey.low = low, survey.high = high;
    });
    return isSound;
}

Survey dropBadFaces(Polygons& polygons) {
    if (Survey survey{.kept = polygons.faceCount}; measureCorners(polygons, survey)) return survey;
    Survey survey;
    forEachFace(polygons, [&](size_t, std::span<uint32_t> corners) {
        for (const uint32_t corner : corners) {
            const bool exists = corner < polygons.positions.size();
            if (exists && isUsable(polygons.positions[corner])) continue;
            ++(exists ? survey.badPosition : survey.badIndex);
            std::ranges::fill(corners, noIndex);
            return;
        }
        ++survey.kept;
    });
    measureCorners(polygons, survey);
    return survey;
}

std::vector<std::string> describeDrops(const Survey& survey, const Polygons& polygons) {
    std::vector<std::string> drops;
    const auto describe = [&](size_t count, const char* fault, const std::string& place) {
        if (count == 0) return;
        drops.push_back("dropped " + countOf(count, "face") + " with " + fault +
                        (place.empty() ? "" : " (see " + place + ")") + ".");
    };
    describe(survey.badIndex, "a vertex index that does not exist", polygons.badIndexPlace);
    describe(survey.badPosition, "a vertex that is not three finite numbers", polygons.badPositionPlace);
    return drops;
}

std::string explainNoFaces(const Polygons& polygons, const std::vector<std::string>& drops) {
    if (!drops.empty()) return "no faces are left: " + drops[0];
    if (polygons.hasLines) return "it has only lines or curves, and no faces to shade. Export it as a mesh.";
    if (polygons.positions.empty()) return "it is empty of geometry: it has no faces and no vertices.";
    return failPointsOnly().error();
}

/// Gives every position a vertex for each mix of normal, texture coordinate and colour that it is used with.
void splitVertices(Polygons& polygons) {
    struct Mix {
        uint32_t position, normal, uv;
        Rgba8 color;
        bool operator==(const Mix&) const = default;
    };
    // Looking no further back keeps the hub of a large fan from taking quadratic time.
    constexpr int longestSearch = 8;
    std::vector<Mix> mixes;
    std::vector<uint32_t> latestAt(polygons.positions.size(), noIndex), earlier;
    mixes.reserve(latestAt.size());
    const auto findOrAdd = [&](const Mix& mix) {
        uint32_t& latest = latestAt[mix.position];
        for (uint32_t i = latest, steps = 0; i != noIndex && steps < longestSearch; i = earlier[i], ++steps)
            if (mixes[i] == mix) return i;
        earlier.push_back(std::exchange(latest, mixes.size()));
        mixes.push_back(mix);
        return latest;
    };
    forEachKeptFace(polygons, [&](size_t face, std::span<uint32_t> corners) {
        const Rgba8 faceColor = valueOr(polygons.faceColors, face, noColor);
        for (uint32_t& corner : corners) {
            const auto pick = [&](const std::vector<uint32_t>& ofCorner) {
                return ofCorner.empty() ? corner
                                        : valueOr(ofCorner, &corner - polygons.corners.data(), noIndex);
            };
            corner =
                findOrAdd({corner, pick(polygons.normalOfCorner), pick(polygons.uvOfCorner),
                           faceColor != noColor ? faceColor : valueOr(polygons.colors, corner, noColor)});
        }
    });
    polygons.normalOfCorner = std::vector<uint32_t>();
    polygons.uvOfCorner = std::vector<uint32_t>();

    const auto gather = [&]<class T>(std::vector<T>& values, uint32_t Mix::* index) {
        std::vector<T> gathered(values.empty() ? 0 : mixes.size());
        for (size_t i = 0; i < gathered.size(); ++i) gathered[i] = valueOr(values, mixes[i].*index, T(0));
        values = std::move(gathered);
    };
    gather(polygons.positions, &Mix::position);
    gather(polygons.normals, &Mix::normal);
    gather(polygons.uvs, &Mix::uv);
    if (polygons.colors.empty() && polygons.faceColors.empty()) return;
    polygons.colors.resize(mixes.size());
    std::ranges::transform(mixes, polygons.colors.begin(), &Mix::color);
}

void makeTriangles(Polygons& polygons, const Survey& survey, SourceMesh& mesh) {
    if (!polygons.materialOfFace.empty()) polygons.materialOfFace.resize(polygons.faceCount, 0);
    if (polygons.cornerCounts.empty() && survey.kept == polygons.faceCount) {
        mesh.indices = std::move(polygons.corners);
        mesh.materialOfTriangle = std::move(polygons.materialOfFace);
        return;
    }
    mesh.indices.reserve(3 * polygons.triangleCount());
    forEachKeptFace(polygons, [&](size_t face, std::span<uint32_t> corners) {
        triangulate(corners, polygons.positions, mesh.indices);
        if (!polygons.materialOfFace.empty())
            mesh.materialOfTriangle.resize(mesh.indices.size() / 3, polygons.materialOfFace[face]);
    });
}

void makeVertices(Polygons& polygons, const Survey& survey, SourceMesh& mesh) {
    const dvec3 center = (survey.low + survey.high) / 2.0;
    const double scale = 1 / mesh.unit;
    const size_t count = polygons.positions.size();
    mesh.positions.resize(count);
    forEachIndex(count, [=, exact = polygons.positions.data(), narrow = mesh.positions.data()](size_t i) {
        const dvec3 offset = (exact[i] - center) * scale;
        // Only a vertex that no face uses can be farther out, or NaN.
        if (dot(offset, offset) < 16) narrow[i] = offset;
    });
    const auto take = [&]<class T>(std::vector<T>& values, T fallback) {
        if (!values.empty()) values.resize(count, fallback);
        return std::move(values);
    };
    mesh.normals = take(polygons.normals, vec3(0));
    mesh.colors = take(polygons.colors, noColor);
    mesh.uvs = take(polygons.uvs, vec2(0));
}

}  // namespace

void Polygons::closeOtherFace(size_t count) {
    if (count < 3) {
        hasLines |= count == 2;
        corners.resize(corners.size() - count);
        return;
    }
    cornerCounts.resize(faceCount++, 3);
    cornerCounts.push_back(count);
}

Result<Reading> buildMesh(Polygons polygons) {
    if (polygons.triangleCount() > mostTriangles) return failTooManyTriangles();
    const Survey survey = dropBadFaces(polygons);
    Reading reading{.warnings = describeDrops(survey, polygons)};
    if (survey.kept == 0) return fail(explainNoFaces(polygons, reading.warnings));
    for (std::string& warning : polygons.warnings) reading.warnings.push_back(std::move(warning));
    if (polygons.hasLines)
        reading.warnings.emplace_back("its lines and curves are left out; only faces are shown.");

    const dvec3 size = survey.high - survey.low;
    const double longest = std::max({size.x, size.y, size.z});
    if (longest < 1e-60) return fail("all its faces lie at one point, so there is no surface to shade.");
    // A power of two, so that scaling rounds nothing.
    reading.mesh.unit = std::ldexp(1.0, std::ilogb(longest));

    if (!polygons.normalOfCorner.empty() || !polygons.uvOfCorner.empty() || !polygons.faceColors.empty())
        splitVertices(polygons);
    makeTriangles(polygons, survey, reading.mesh);
    makeVertices(polygons, survey, reading.mesh);
    reading.mesh.materials = std::move(polygons.materials);
    reading.textures = std::move(polygons.textures);
    return reading;
}

}  // namespace shadelab
