#include "figure/tangent/revolution.h"

#include <array>
#include <cmath>

namespace shadelab::tangent {
namespace {

using glm::dmat3;
using Kind = Revolution::Kind;

/// The normal equations of a linear least-squares problem in up to seven unknowns.
class LeastSquares {
public:
    using Vector = std::array<double, 7>;

    explicit LeastSquares(int count) : count_(count) {}

    void add(const Vector& row, double value) {
        for (int i = 0; i < count_; ++i) {
            for (int j = 0; j <= i; ++j) matrix_[i][j] += row[i] * row[j];
            right_[i] += row[i] * value;
        }
    }

    /// By LDLᵀ. `damping` is Marquardt's; an unknown that the rows leave open comes out as 0.
    Vector solve(double damping = 1e-12) const {
        auto lower = matrix_;
        Vector x = right_, inverse{};
        for (int i = 0; i < count_; ++i) {
            lower[i][i] *= 1 + damping;
            for (int j = 0; j <= i; ++j)
                for (int k = 0; k < j; ++k) lower[i][j] -= lower[i][k] * lower[j][k] * inverse[k];
            inverse[i] = lower[i][i] > 1e-26 ? 1 / lower[i][i] : 0;
            for (int k = 0; k < i; ++k) x[i] -= lower[i][k] * inverse[k] * x[k];
        }
        for (int i = count_ - 1; i >= 0; --i) {
            for (int k = i + 1; k < count_; ++k) x[i] -= lower[k][i] * x[k];
            x[i] *= inverse[i];
        }
        return x;
    }

private:
    int count_;
    std::array<Vector, 7> matrix_{};
    Vector right_{};
};

dvec3 findMean(std::span<const dvec3> points) {
    dvec3 sum(0);
    for (const dvec3 point : points) sum += point;
    return sum / double(points.size());
}

dvec3 findPerpendicular(dvec3 unit) {
    return glm::normalize(glm::cross(unit, std::abs(unit.x) < 0.6 ? dvec3(1, 0, 0) : dvec3(0, 1, 0)));
}

double traceOf(const dmat3& matrix) {
    return matrix[0][0] + matrix[1][1] + matrix[2][2];
}

/// The eigenvector of the largest eigenvalue: a high power of the matrix has it in every column.
dvec3 findMainAxis(dmat3 symmetric) {
    for (int i = 0; i < 8; ++i) {
        symmetric /= traceOf(symmetric);
        symmetric *= symmetric;
    }
    const dvec3 diagonal(symmetric[0][0], symmetric[1][1], symmetric[2][2]);
    return glm::normalize(symmetric[diagonal.x > std::max(diagonal.y, diagonal.z) ? 0
                                    : diagonal.y > diagonal.z                     ? 1
                                                                                  : 2]);
}

/// Of a positive semidefinite matrix. `rank` 0 has the least eigenvalue, and 1 the middle one.
std::optional<dvec3> findEigenvector(const dmat3& symmetric, int rank) {
    const double trace = traceOf(symmetric);
    if (!(trace > 0)) return {};
    const dvec3 least = findMainAxis(glm::inverse(symmetric / trace + dmat3(1e-7)));
    return rank == 0 ? least : glm::normalize(glm::cross(least, findMainAxis(symmetric)));
}

/// The direction of the line that comes nearest to meeting every normal (Pottmann and Randrup 1998,
/// "Rotational and helical surface approximation for reverse engineering").
std::optional<dvec3> guessAxis(Kind kind, std::span<const Sample> samples, dvec3 mean, int attempt) {
    dmat3 normals(0), mixed(0), moments(0);
    for (const Sample& sample : samples) {
        const dvec3 moment = glm::cross(sample.center - mean, sample.normal);
        normals += glm::outerProduct(sample.normal, sample.normal);
        mixed += glm::outerProduct(moment, sample.normal);
        moments += glm::outerProduct(moment, moment);
    }
    if (kind == Kind::Cylinder) return findEigenvector(normals, 0);
    if (kind == Kind::Cone) {
        // A cone's normals all make one angle with its axis.
        dvec3 sum(0);
        for (const Sample& sample : samples) sum += sample.normal;
        return findEigenvector(normals - glm::outerProduct(sum, sum) / double(samples.size()), 0);
    }
    return findEigenvector(moments - mixed * glm::inverse(normals + dmat3(1e-9)) * glm::transpose(mixed),
                           attempt);
}

/// The point of that axis, level with `mean`, where the normals meet when seen along it.
dvec3 guessOrigin(dvec3 axis, std::span<const Sample> samples, dvec3 mean) {
    const dvec3 u = findPerpendicular(axis), v = glm::cross(axis, u);
    LeastSquares system(2);
    for (const Sample& sample : samples) {
        const dvec3 sideways = glm::cross(axis, sample.normal);
        system.add({glm::dot(sideways, u), glm::dot(sideways, v)}, glm::dot(sideways, sample.center - mean));
    }
    const auto x = system.solve();
    return mean + x[0] * u + x[1] * v;
}

Revolution guessSphere(std::span<const dvec3> points, dvec3 mean) {
    LeastSquares system(4);
    for (const dvec3 point : points) {
        const dvec3 offset = point - mean;
        system.add({2 * offset.x, 2 * offset.y, 2 * offset.z, 1}, glm::dot(offset, offset));
    }
    const auto x = system.solve();
    const dvec3 center(x[0], x[1], x[2]);
    const double radius = std::sqrt(x[3] + glm::dot(center, center));
    return {.kind = Kind::Sphere, .origin = mean + center, .through = {radius, 0}, .curvature = -1 / radius};
}

/// A point's height above the profile's tangent at `through` (x), and its distance along that tangent (y).
dvec2 toTangent(const Revolution& surface, dvec2 profile) {
    const dvec2 offset = profile - surface.through, n = surface.normal;
    return {glm::dot(offset, n), offset.y * n.x - offset.x * n.y};
}

/// Raises the profile, turns it about `through`, and bends it.
void moveProfile(Revolution& surface, double rise, double turn, double bend) {
    const dvec2 tangent(-surface.normal.y, surface.normal.x);
    surface.through += rise * surface.normal;
    surface.normal = glm::normalize(surface.normal - turn * tangent);
    surface.curvature += bend;
}

int countProfileUnknowns(Kind kind) {
    return kind == Kind::Cylinder ? 1 : kind == Kind::Cone ? 2 : 3;
}

double sumSquares(const Revolution& surface, std::span<const dvec3> points) {
    double sum = 0;
    for (const dvec3 point : points) {
        const double distance = surface.offsetOf(point).distance;
        sum += distance * distance;
    }
    return sum;
}

/// Levenberg and Marquardt's method. The unknowns shift the axis (2), tilt it (2) and move the profile.
void descend(Revolution& surface, std::span<const dvec3> points) {
    constexpr int mostSteps = 16;
    constexpr double leastGain = 0.8;  // A step that leaves more of the error than this is the last.
    double error = sumSquares(surface, points), damping = 1e-8;
    for (int step = 0; step < mostSteps; ++step) {
        const dvec3 u = findPerpendicular(surface.axis), v = glm::cross(surface.axis, u);
        LeastSquares system(4 + countProfileUnknowns(surface.kind));
        for (const dvec3 point : points) {
            const auto [distance, normal] = surface.offsetOf(point);
            const dvec3 moment = glm::cross(point - surface.origin, normal);
            const dvec2 local = toTangent(surface, surface.toProfile(point));
            system.add({glm::dot(normal, u), glm::dot(normal, v), glm::dot(moment, u), glm::dot(moment, v),
                        1 - surface.curvature * local.x, local.y, glm::dot(local, local) / 2},
                       distance);
        }
        for (;; damping *= 30) {
            if (damping > 1) return;
            const auto x = system.solve(damping);
            Revolution moved = surface;
            moved.origin += x[0] * u + x[1] * v;
            moved.axis = glm::normalize(moved.axis + glm::cross(x[2] * u + x[3] * v, moved.axis));
            moveProfile(moved, x[4], x[5], x[6]);
            const double before = error, after = sumSquares(moved, points);
            if (!(after < before)) continue;
            surface = moved;
            error = after;
            if (after > leastGain * before && step >= 2) return;
            damping /= 30;
            break;
        }
    }
}

}  // namespace

dvec2 Revolution::toProfile(dvec3 point) const {
    const double along = glm::dot(point - origin, axis);
    return {glm::length(point - origin - along * axis), along};
}

Revolution::Offset Revolution::offsetOf(dvec3 point) const {
    const dvec2 profile = toProfile(point), offset = profile - through;
    const dvec2 gradient = normal - curvature * offset;
    const dvec3 outward = (point - origin - profile.y * axis) / (profile.x + 1e-30);
    return {glm::dot(offset, normal) - curvature / 2 * glm::dot(offset, offset),
            gradient.x * outward + gradient.y * axis};
}

std::optional<Revolution> guessRevolution(Kind kind, std::span<const dvec3> points,
                                          std::span<const Sample> samples, int attempt) {
    const dvec3 mean = findMean(points);
    if (kind == Kind::Sphere) return guessSphere(points, mean);
    const auto axis = guessAxis(kind, samples, mean, attempt);
    if (!axis) return {};

    Revolution surface{.kind = kind, .origin = guessOrigin(*axis, samples, mean), .axis = *axis};
    const Sample& first = samples.front();
    surface.through = surface.toProfile(first.center);
    if (kind != Kind::Cylinder) {
        const double outward =
            glm::dot(first.normal, first.center - surface.origin - surface.through.y * *axis);
        surface.normal = glm::normalize(dvec2(outward / surface.through.x, glm::dot(first.normal, *axis)));
    }
    LeastSquares system(countProfileUnknowns(kind));
    for (const dvec3 point : points) {
        const dvec2 local = toTangent(surface, surface.toProfile(point));
        system.add({1, local.y, glm::dot(local, local) / 2}, local.x);
    }
    const auto x = system.solve();
    moveProfile(surface, x[0], x[1], x[2]);
    return surface;
}

double fitRevolution(Revolution& surface, std::span<const dvec3> points) {
    if (surface.kind == Kind::Sphere)
        surface = guessSphere(points, findMean(points));
    else
        descend(surface, points);
    double farthest = 0;
    for (const dvec3 point : points) {
        const double distance = std::abs(surface.offsetOf(point).distance);
        if (!std::isfinite(distance)) return INFINITY;
        farthest = std::max(farthest, distance);
    }
    return farthest;
}

}  // namespace shadelab::tangent
