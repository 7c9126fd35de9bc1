#pragma once

// Small meshes, and measurements of their line drawings.

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <random>

#include "core/mesh/prepare.h"
#include "core/mesh/shapes.h"
#include "core/text.h"
#include "figure/figure.h"

namespace shadelab {

/// The drawing of a model, 800 pixels square, under settings written as in a link. Orthographic by default.
struct Figure : Drawing {
    static Model prepare(SourceMesh mesh, float creaseDegrees = 40) {
        return prepareModel(std::move(mesh), {.withEdges = true, .creaseDegrees = creaseDegrees});
    }

    static Settings parse(const std::string& link) {
        Settings settings;
        const std::string all = "camera.projection=orthographic&" + link;
        for (const std::string_view pair : split(all, '&'))
            EXPECT_TRUE(settings.parse(split(pair, '=')[0], pair.substr(pair.find('=') + 1))) << pair;
        return settings;
    }

    static Drawing draw(const Model& model, const Settings& settings, ivec2 size) {
        Illustrator illustrator(model);
        return drawFigure(illustrator, settings, size, Medium::Vectors, Font());
    }

    Figure(const Model& model, const std::string& link, ivec2 size = ivec2(800))
        : Drawing(draw(model, parse(link), size)), view(parse(link), size) {}
    Figure(SourceMesh mesh, const std::string& link)
        : Figure(prepare(std::move(mesh), parse(link).number("model.crease")), link) {}

    long count(Pen pen) const { return std::ranges::count(strokes.all(), pen, &Strokes::Stroke::pen); }

    double length(Pen pen) const {
        double sum = 0;
        for (const auto& stroke : strokes.all()) sum += stroke.pen == pen ? strokes.lengthOf(stroke) : 0;
        return sum;
    }

    double longestLoop() const {
        float longest = 0;
        for (const auto& stroke : strokes.all())
            if (strokes.pointsOf(stroke).front() == strokes.pointsOf(stroke).back())
                longest = std::max(longest, strokes.lengthOf(stroke));
        return longest;
    }

    bool isOneLoop(Pen pen) const { return count(pen) == 1 && longestLoop() == length(pen); }

    /// From `point` to the nearest stroke.
    float distanceTo(vec2 point) const {
        float nearest = INFINITY;
        for (const auto& stroke : strokes.all()) {
            const auto points = strokes.pointsOf(stroke);
            for (size_t i = 1; i < points.size(); ++i)
                nearest = std::min(nearest, measureToLine(point, points[i - 1], points[i]));
        }
        return nearest;
    }

    /// Holds the strokes of one pen, and of one of a sheet's views.
    Extent bound(Pen pen, std::string_view group = "") const {
        Extent extent;
        for (const auto& stroke : strokes.all())
            for (const vec2 point : strokes.pointsOf(stroke))
                if (stroke.pen == pen && groups[stroke.group] == group) extent.add(point);
        return extent;
    }

    View view;
};

inline std::string randomView(std::mt19937& random) {
    const int yaw = int(random() % 360), pitch = int(random() % 180) - 90;
    return "camera.yaw=" + std::to_string(yaw) + "&camera.pitch=" + std::to_string(pitch);
}

/// An ellipse's perimeter, by the midpoint rule.
inline double measureEllipse(double a, double b) {
    constexpr int steps = 1000;
    constexpr double step = 2 * std::numbers::pi / steps;
    double sum = 0;
    for (int i = 0; i < steps; ++i)
        sum += std::hypot(a * std::sin((i + 0.5) * step), b * std::cos((i + 0.5) * step));
    return sum * step;
}

inline void addTriangle(SourceMesh& mesh, vec3 a, vec3 b, vec3 c) {
    for (const vec3 corner : {a, b, c}) {
        mesh.indices.push_back(uint32_t(mesh.positions.size()));
        mesh.positions.push_back(corner);
    }
}

inline void addQuad(SourceMesh& mesh, vec3 corner, vec3 u, vec3 v) {
    addTriangle(mesh, corner, corner + u, corner + u + v);
    addTriangle(mesh, corner, corner + u + v, corner + v);
}

inline void addBox(SourceMesh& mesh, vec3 low, vec3 high) {
    const SourceMesh cube = makeShape("cube");
    for (const uint32_t index : cube.indices) {
        mesh.indices.push_back(uint32_t(mesh.positions.size()));
        mesh.positions.push_back(glm::mix(low, high, glm::greaterThan(cube.positions[index], vec3(0))));
    }
}

/// A capped cylinder along Y as CAD programs write it: one long quad a side, and no normals.
inline SourceMesh makePrism(int sides, float radius, float halfHeight) {
    const auto corner = [&](int i, float y) {
        const double angle = 2 * std::numbers::pi * (i % sides) / sides;
        return vec3(radius * std::sin(angle), y, radius * std::cos(angle));
    };
    SourceMesh mesh;
    for (int i = 0; i < sides; ++i) {
        addTriangle(mesh, corner(i, -halfHeight), corner(i + 1, -halfHeight), corner(i + 1, halfHeight));
        addTriangle(mesh, corner(i, -halfHeight), corner(i + 1, halfHeight), corner(i, halfHeight));
        addTriangle(mesh, {0, halfHeight, 0}, corner(i, halfHeight), corner(i + 1, halfHeight));
        addTriangle(mesh, {0, -halfHeight, 0}, corner(i + 1, -halfHeight), corner(i, -halfHeight));
    }
    return mesh;
}

}  // namespace shadelab
