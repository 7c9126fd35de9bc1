#include "core/parts/arrangement.h"

#include "core/numbers.h"
#include "core/parts/extent.h"
#include "core/parts/part_list.h"
#include "core/parts/patterns.h"
#include "core/text_rules.h"

namespace shadelab {
namespace {

/// In model radii. Past it a float has too few digits left for the part itself.
constexpr double farthestMove = 1e5;

/// The settings that `arrange` reads. The last four matter only to a row.
constexpr Key inputKeys[] = {"model.up",    "model.frame",   "color",       "parts.hide",   "parts.ghost",
                             "parts.color", "parts.palette", "parts.move",  "parts.trails", "parts.explode",
                             "parts.row",   "section",       "section.at",  "section.flip", "section.spare",
                             "camera.yaw",  "camera.pitch",  "camera.roll", "ground"};

vec3 choosePaletteColor(uint32_t number) {
    // Light enough for black lines to show on, and each far in hue from the one before.
    constexpr uint32_t colors[] = {0x8fb0d1, 0xe3b778, 0x9bc29b, 0xd9928a, 0xb5a3cf, 0x83c3bf,
                                   0xddd28c, 0xd8a5c0, 0xb79f88, 0xaab4bd, 0xbfcd8d, 0xe8a98a};
    constexpr float shades[] = {1, 0.8f, 1.09f, 0.9f, 0.7f};
    const uint32_t rgb = colors[number % std::size(colors)];
    const float shade = shades[number / std::size(colors) % std::size(shades)];
    return glm::round(vec3(rgb >> 16, rgb >> 8 & 255, rgb & 255) * shade) / 255.0f;
}

/// CAD programs write their default grey into every file, and it tells no part from another.
bool isAllOneGrey(const Model& model) {
    constexpr float mostTint = 0.05f;
    const Mesh& mesh = model.full;
    if (model.parts.size() < 2 || mesh.clusters.empty() || !model.textures.empty()) return false;
    const auto colorOf = [&](const Cluster& cluster) { return model.materials[cluster.material].color; };
    const vec3 color =
        colorOf(mesh.clusters[0]) * (mesh.colors.empty() ? vec3(1) : vec3(mesh.colors[0]) / 255.0f);
    return std::abs(color.r - color.g) < mostTint && std::abs(color.g - color.b) < mostTint &&
           std::ranges::adjacent_find(mesh.clusters, std::not_equal_to(), colorOf) == mesh.clusters.end() &&
           std::ranges::adjacent_find(mesh.colors, std::not_equal_to()) == mesh.colors.end() &&
           std::ranges::all_of(
               mesh.clusters,
               [&](const Cluster& cluster) { return model.materials[cluster.material].hasColor; });
}

void applyPalette(const Model& model, std::span<Placement> placements) {
    const std::vector<uint32_t> kinds = numberKinds(model);
    const bool isGrey = isAllOneGrey(model);
    const auto isColored = [&](const Cluster& cluster) {
        return !isGrey && model.materials[cluster.material].hasColor;
    };
    for (uint32_t part = 0; part < placements.size(); ++part)
        if (std::ranges::none_of(model.full.clustersOf(part), isColored))
            placements[part].color = choosePaletteColor(kinds[part]);
}

void applyPatterns(const Model& model, const Settings& settings, Arrangement& arrangement) {
    std::optional<PartMatcher> matcher;
    const auto forEachMatch = [&](Key key, void (*apply)(Placement&, std::string_view value, const Model&)) {
        const std::vector<Assignment> items = listAssignments(settings.text(key));
        if (items.empty()) return;
        if (!matcher) matcher.emplace(model);
        std::vector<std::string_view> patterns;
        patterns.reserve(items.size());
        for (const Assignment& item : items) patterns.push_back(item.name);
        const PartMatcher::Matches matches = matcher->match(patterns);
        for (size_t part = 0; part < model.parts.size(); ++part)
            if (const int last = matches.lastOfPart[part]; last != PartMatcher::noMatch)
                apply(arrangement.parts[part], items[last].value, model);
        if (matches.unmatched.empty()) return;

        constexpr size_t mostNamed = 8;
        std::string warning = "No part matches ";
        for (size_t i = 0; i < std::min(matches.unmatched.size(), mostNamed); ++i)
            warning.append(i == 0 ? "\"" : ", \"").append(matches.unmatched[i]) += '"';
        if (matches.unmatched.size() > mostNamed) warning += " and others";
        arrangement.unmatched.push_back(warning.append(" in ").append(table::rows[key.index].key) + '.');
    };
    forEachMatch("parts.hide", [](Placement& part, std::string_view, const Model&) { part.isHidden = true; });
    forEachMatch("parts.ghost", [](Placement& part, std::string_view, const Model&) { part.isGhost = true; });
    forEachMatch("section.spare",
                 [](Placement& part, std::string_view, const Model&) { part.isSpared = true; });
    forEachMatch("parts.color", [](Placement& part, std::string_view value, const Model&) {
        part.color = parseColor(value);
    });
    forEachMatch("parts.move", [](Placement& part, std::string_view value, const Model& whole) {
        const std::vector<double> xyz = parseNumbers(value);
        part.move =
            glm::clamp(dvec3(xyz[0], xyz[1], xyz[2]) / whole.facts.radius, -farthestMove, farthestMove);
    });
}

void applySection(const Model& model, const Settings& settings, Arrangement& arrangement) {
    // Faces often lie in the very plane, give or take rounding. Set back by this, it cuts them all away, and
    // a body that only touches it is left whole.
    constexpr float rounding = 1e-5f;
    SectionPlane plane{.axis = settings.text("section")[0] - 'x',
                       .side = settings.flag("section.flip") ? -1.0f : 1.0f};
    plane.at =
        model.facts.halfExtent[plane.axis] * (2 * settings.number("section.at") - 1) - plane.side * rounding;
    arrangement.section = plane;

    std::vector<Bounds> bodies(model.parts.size());
    for (const Part& part : model.parts) bodies[part.body].add(part.bounds);
    for (size_t part = 0; part < model.parts.size(); ++part) {
        Placement& placement = arrangement.parts[part];
        const Bounds& body = bodies[model.parts[part].body];
        const float atLow = plane.beyond(body.low), atHigh = plane.beyond(body.high);
        if (placement.isSpared || std::max(atLow, atHigh) <= 2 * rounding) continue;
        placement.isHidden |= std::min(atLow, atHigh) > 0;
        placement.isCut = !placement.isHidden;
    }
}

/// Each part gets the room that it needs from any side, so that the row stands still while the camera turns.
/// Their centres are level or, where they stand on a ground, their feet.
void applyRow(const Model& model, const Camera& camera, bool hasGround, Arrangement& arrangement) {
    constexpr float spacing = 1.04f;
    const float scale = arrangement.scale();
    const mat3 modelFromWorld = glm::transpose(mat3(arrangement.worldFromModel) / scale);
    const vec3 up = modelFromWorld[1];
    const auto measureFoot = [&](const Bounds& bounds) {
        return hasGround ? std::abs(glm::dot(up, bounds.size())) / 2 : 0;
    };
    std::vector<float> radii(model.parts.size());
    float halfWidth = 0, halfHeight = 0, lowestFoot = 0;
    for (uint32_t part = 0; part < radii.size(); ++part) {
        if (arrangement.parts[part].isHidden) continue;
        const Bounds& bounds = model.parts[part].bounds;
        for (const Cluster& cluster : model.full.clustersOf(part))
            radii[part] =
                std::max(radii[part], glm::distance(cluster.center, bounds.center()) + cluster.radius);
        radii[part] = std::min(radii[part], bounds.diagonal() / 2);
        halfWidth += spacing * radii[part];
        lowestFoot = std::max(lowestFoot, measureFoot(bounds));
    }
    const vec3 right = modelFromWorld * vec3(glm::transpose(camera.turn())[0]);
    const vec3 origin = modelFromWorld * vec3(arrangement.worldFromModel[3]) / -scale;
    float left = -halfWidth;
    for (uint32_t part = 0; part < radii.size(); ++part) {
        const Bounds& bounds = model.parts[part].bounds;
        const float middle = left + spacing * radii[part], drop = lowestFoot - measureFoot(bounds);
        arrangement.parts[part].move += origin + middle * right - drop * up - bounds.center();
        left = middle + spacing * radii[part];
        halfHeight = std::max(halfHeight, radii[part] + drop);
    }
    arrangement.rowHalfSpan = dvec2(halfWidth, halfHeight) * double(scale);
}

void findPartedBodies(const Model& model, std::span<Placement> placements) {
    for (size_t part = 0; part < placements.size(); ++part) {
        const Placement& own = placements[part];
        Placement& first = placements[model.parts[part].body];
        if (own.move != first.move || own.isHidden != first.isHidden || own.isGhost != first.isGhost ||
            own.isCut != first.isCut)
            first.isWithBody = false;
    }
    for (size_t part = 0; part < placements.size(); ++part)
        placements[part].isWithBody = placements[model.parts[part].body].isWithBody;
}

}  // namespace

Arrangement arrange(const Model& model, const Settings& settings, const Camera& camera) {
    Arrangement arrangement{.worldFromModel = worldFromModel(settings, model.facts),
                            .parts = std::vector<Placement>(model.parts.size())};
    if (model.parts.empty()) return arrangement;
    if (settings.flag("parts.palette") && settings.is("color", "auto"))
        applyPalette(model, arrangement.parts);
    applyPatterns(model, settings, arrangement);
    if (!settings.is("section", "off")) applySection(model, settings, arrangement);

    const bool isRow = settings.flag("parts.row") && model.parts.size() > 1;
    for (size_t part = 0; part < model.parts.size(); ++part) {
        Placement& placement = arrangement.parts[part];
        placement.own = placement.move;
        if (settings.flag("parts.trails")) placement.trail = placement.move;
        if (!isRow) placement.move += settings.number("parts.explode") * model.parts[part].bounds.center();
    }
    if (isRow) applyRow(model, camera, isRowOnGround(settings), arrangement);
    findPartedBodies(model, arrangement.parts);

    const auto isMoved = [](const Placement& part) { return part.move != vec3(0); };
    arrangement.isAsFiled = std::ranges::none_of(arrangement.parts, [&](const Placement& part) {
        return !part.isOpaque() || part.isCut || isMoved(part);
    });
    if (!settings.is("model.frame", "auto") || std::ranges::any_of(arrangement.parts, isMoved))
        arrangement.reach = std::max(measureReach(model, arrangement), 1.0f);
    return arrangement;
}

const Arrangement& ArrangementCache::get(const Model& model, const Settings& settings) {
    const auto keys = std::span(inputKeys).first(std::size(inputKeys) - (settings.flag("parts.row") ? 0 : 4));
    const auto valueOf = [&](Key key) -> const Value& { return settings.at(key.index); };
    if (std::ranges::equal(keys, inputs_, {}, valueOf)) return arrangement_;
    inputs_.clear();
    for (const Key key : keys) inputs_.push_back(valueOf(key));
    return arrangement_ = arrange(model, settings);
}

}  // namespace shadelab
