#include "io/polygons.h"

#include <span>
#include <utility>

#include "core/batches.h"
#include "io/colors.h"
#include "io/limits.h"
#include "io/messages.h"
#include "io/outliers.h"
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
            const size_t place = &corner - polygons.corners.data();
            const auto pick = [&](const std::vector<uint32_t>& ofCorner) {
                return ofCorner.empty() ? corner : valueOr(ofCorner, place, noIndex);
            };
            const Rgba8 color = valueOr(polygons.cornerColors, place, faceColor);
            corner = findOrAdd({corner, pick(polygons.normalOfCorner), pick(polygons.uvOfCorner),
                                color != noColor ? color : valueOr(polygons.colors, corner, noColor)});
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
    for (SourceField& field : polygons.fields) {
        if (field.isPerTriangle) continue;
        field.values.resize(latestAt.size(), NAN);
        gather(field.values, &Mix::position);
    }
    if (polygons.colors.empty() && polygons.faceColors.empty() && polygons.cornerColors.empty()) return;
    polygons.colors.resize(mixes.size());
    std::ranges::transform(mixes, polygons.colors.begin(), &Mix::color);
}

/// One value a face. Empty if there are no runs.
std::vector<uint32_t> expandRuns(const std::vector<FaceRun>& runs, size_t faceCount) {
    std::vector<uint32_t> values;
    if (runs.empty()) return values;
    values.reserve(faceCount);
    values.resize(runs[0].firstFace, 0);
    for (size_t i = 0; i < runs.size(); ++i)
        values.resize(i + 1 < runs.size() ? runs[i + 1].firstFace : faceCount, runs[i].value);
    return values;
}

/// Most files have one part, which needs no list.
void settleOnlyPart(PartRuns& parts, size_t faceCount) {
    if (!parts.runs.empty() && parts.runs.back().firstFace == faceCount) parts.runs.pop_back();
    if (parts.runs.size() != 1 || parts.runs[0].firstFace > 0) return;
    parts.parts = {SourceNode(parts.parts[parts.runs[0].value])};
    parts.runs.clear();
}

void makeTriangles(Polygons& polygons, const Survey& survey, SourceMesh& mesh) {
    const bool isUncut = polygons.cornerCounts.empty() && survey.kept == polygons.faceCount;
    // From a value for each face to one for each triangle.
    const auto spread = [&]<class T>(std::vector<T> ofFace, T fallback) {
        if (!ofFace.empty()) ofFace.resize(polygons.faceCount, fallback);
        if (isUncut || ofFace.empty()) return ofFace;
        std::vector<T> ofTriangle;
        ofTriangle.reserve(polygons.triangleCount());
        forEachKeptFace(polygons, [&](size_t face, std::span<uint32_t> corners) {
            for (size_t i = 2; i < corners.size(); ++i) ofTriangle.push_back(ofFace[face]);
        });
        return ofTriangle;
    };
    settleOnlyPart(polygons.parts, polygons.faceCount);
    mesh.materialOfTriangle = spread(std::move(polygons.materialOfFace), 0u);
    mesh.partOfTriangle = spread(expandRuns(polygons.parts.runs, polygons.faceCount), 0u);
    mesh.cadFaceOfTriangle = spread(expandRuns(polygons.cadFaces, polygons.faceCount), 0u);
    for (SourceField& field : polygons.fields) {
        if (!field.isPerTriangle) continue;
        field.values.resize(polygons.faceCount, NAN);
        field.values = spread(std::move(field.values), NAN);
    }
    if (isUncut) {
        mesh.indices = std::move(polygons.corners);
        return;
    }
    mesh.indices.reserve(3 * polygons.triangleCount());
    mesh.diagonals.reserve(polygons.triangleCount());
    forEachKeptFace(polygons, [&](size_t, std::span<uint32_t> corners) {
        triangulate(corners, polygons.positions, mesh.indices, mesh.diagonals);
    });
    if (polygons.cornerCounts.empty()) mesh.diagonals = std::vector<uint8_t>();
}

void makeVertices(Polygons& polygons, const Survey& survey, SourceMesh& mesh) {
    const dvec3 center = mesh.origin = (survey.low + survey.high) / 2.0;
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
    for (SourceField& field : polygons.fields)
        if (!field.isPerTriangle) field.values.resize(count, NAN);
    mesh.fields = std::move(polygons.fields);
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

Result<FileMesh> buildMesh(Polygons polygons) {
    if (polygons.triangleCount() > mostTriangles) return failTooManyTriangles();
    const Survey survey = dropBadFaces(polygons);
    FileMesh file{.warnings = describeDrops(survey, polygons)};
    if (survey.kept == 0) return fail(explainNoFaces(polygons, file.warnings));
    for (std::string& warning : polygons.warnings) file.warnings.push_back(std::move(warning));
    if (polygons.hasLines)
        file.warnings.emplace_back("its lines and curves are left out; only faces are shown.");

    const dvec3 size = survey.high - survey.low;
    const double longest = std::max({size.x, size.y, size.z});
    if (longest < 1e-60) return fail("all its faces lie at one point, so there is no surface to shade.");
    // A power of two, so that scaling rounds nothing.
    file.mesh.unit = std::ldexp(1.0, std::ilogb(longest));

    if (polygons.parts.isOverLimit) {
        file.warnings.push_back("it has more than the limit of " + countOf(mostParts, "part") +
                                ", and is shown as one.");
        polygons.parts = {};
    }
    if (!polygons.normalOfCorner.empty() || !polygons.uvOfCorner.empty() || !polygons.faceColors.empty() ||
        !polygons.cornerColors.empty())
        splitVertices(polygons);
    makeTriangles(polygons, survey, file.mesh);
    makeVertices(polygons, survey, file.mesh);
    if (auto outliers = describeOutliers(file.mesh)) file.warnings.push_back(std::move(*outliers));
    file.mesh.parts = std::move(polygons.parts.parts);
    file.mesh.groups = std::move(polygons.parts.groups);
    file.mesh.millimetresPerUnit = polygons.millimetresPerUnit;
    file.mesh.materials = std::move(polygons.materials);
    file.textures = std::move(polygons.textures);
    return file;
}

}  // namespace shadelab
