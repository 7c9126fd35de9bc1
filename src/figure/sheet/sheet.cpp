#include "figure/sheet/sheet.h"

#include <map>
#include <utility>

#include "core/drawing/painting.h"
#include "core/parts/part_list.h"
#include "figure/sheet/layout.h"
#include "figure/sheet/lettering.h"

namespace shadelab {
namespace {

constexpr float balloonRadius = 3.2f, figureLabelRoom = 9;
constexpr size_t mostListed = 100;

struct Unit {
    std::string_view name;
    double millimetres;
};

Unit findUnit(const Settings& settings, const ModelFacts& facts) {
    constexpr Unit units[] = {{"mm", 1}, {"cm", 10}, {"m", 1000}, {"in", 25.4}};
    for (const Unit& unit : units)
        if (settings.is("model.unit", "auto") ? unit.millimetres == facts.millimetresPerUnit
                                              : settings.is("model.unit", unit.name))
            return unit;
    return units[0];
}

/// The pictorial view comes last.
std::vector<SheetView> listViews(const Settings& settings) {
    const auto from = [](double yaw, double pitch, double roll = 0) {
        return Camera{.yaw = yaw, .pitch = pitch, .roll = roll, .isPerspective = false};
    };
    if (settings.is("sheet", "one"))
        return {{"camera", from(settings.exact("camera.yaw"), settings.exact("camera.pitch"),
                                settings.exact("camera.roll"))}};
    const int side = settings.is("sheet.angle", "third") ? 1 : -1;
    std::vector<SheetView> views{
        {"front", from(0, 0), {0, 0}}, {"top", from(0, 90), {0, side}}, {"right", from(90, 0), {side, 0}}};
    const bool hasSix = settings.is("sheet", "six");
    if (hasSix)
        views.insert(views.end(), {{"left", from(-90, 0), {-side, 0}},
                                   {"back", from(180, 0), {2, 0}},
                                   {"bottom", from(0, -90), {0, -side}}});
    views.push_back({"isometric", from(45, glm::degrees(std::atan(std::sqrt(0.5)))),
                     hasSix ? ivec2(2, 1) : ivec2(side, side)});
    return views;
}

std::vector<PartRow> listParts(const Model& model, const Arrangement& arrangement) {
    const std::vector<uint32_t> kinds = numberKinds(model);
    std::map<uint32_t, PartRow> byKind;
    for (size_t part = 0; part < kinds.size(); ++part)
        if (!arrangement.parts[part].isHidden)
            ++byKind
                  .try_emplace(kinds[part], kinds[part] + 1, 0,
                               std::string(model.names[model.parts[part].name]))
                  .first->second.count;
    std::vector<PartRow> rows;
    rows.reserve(byKind.size());
    for (auto& [kind, row] : byKind) rows.push_back(std::move(row));
    return rows;
}

std::string chooseTitle(const Settings& settings, const Model& model) {
    if (!settings.text("sheet.title").empty()) return settings.text("sheet.title");
    return model.title.empty() ? settings.text("model") : std::string(model.title.begin(), model.title.end());
}

class SheetMaker {
public:
    SheetMaker(Illustrator& illustrator, const Arrangement& arrangement, const Settings& settings, ivec2 size,
               const Font& font)
        : illustrator_(illustrator),
          model_(illustrator.model()),
          arrangement_(arrangement),
          settings_(settings),
          size_(size),
          paper_(measurePaper(settings)),
          pixelsPerMillimetre_(std::min(float(size.x) / paper_.x, float(size.y) / paper_.y)),
          corner_((vec2(size) - paper_ * pixelsPerMillimetre_) / 2.0f),
          unit_(findUnit(settings, model_.facts)),
          millimetresPerWorld_(unit_.millimetres * model_.facts.radius / arrangement.scale()),
          hasBorder_(settings.flag("sheet.border")),
          views_(listViews(settings)),
          lettering_(sheet_, font, corner_, pixelsPerMillimetre_) {
        const float outline = settings.number("lines.width") > 0 ? settings.number("lines.width") : 2.5f;
        sheet_.style = LineStyle(settings, settings.number("sheet.pen") * pixelsPerMillimetre_ / outline);
        // The paper's own lines have the widths of ISO 128, whatever the model's pen.
        sheet_.style[Pen::Note].width = std::max(0.2f * pixelsPerMillimetre_, 1.0f);
        sheet_.style[Pen::Frame].width = std::max(0.5f * pixelsPerMillimetre_, 1.0f);
        sheet_.paper = {ivec2(corner_ + 0.5f), size - ivec2(corner_ + 0.5f)};
    }

    Drawing make(bool wantsFills, const Progress& progress) && {
        if (settings_.flag("parts.numbers")) parts_ = listParts(model_, arrangement_);
        if (parts_.size() > mostListed) {
            sheet_.warnings.push_back("The list shows the first 100 of " + std::to_string(parts_.size()) +
                                      " kinds of part.");
            parts_.resize(mostListed);
        }
        const Bounds shown = measureBounds(model_, arrangement_);
        if (!shown.isEmpty()) {
            measureViews();
            layOut();
            for (size_t i = 0; i < views_.size(); ++i)
                drawView(i, wantsFills, [&](std::string_view stage, float done) {
                    progress(stage, (float(i) + done) / float(views_.size()));
                });
            if (settings_.flag("sheet.dimensions")) addDimensions(shown);
        }
        if (hasBorder_) {
            lettering_.addBorder(paper_);
            lettering_.addTitleBlock({paper_.x - sheetMargin, sheetMargin}, chooseTitle(settings_, model_),
                                     formatScale(scale_), unit_.name, settings_.is("sheet.angle", "third"));
        }
        lettering_.addPartList({paper_.x - sheetMargin, footHeight()}, parts_, rowsPerColumn());
        return std::move(sheet_);
    }

private:
    float footHeight() const { return sheetMargin + (hasBorder_ ? titleBlockSize.y : 0); }
    size_t rowsPerColumn() const {
        return size_t((paper_.y - footHeight() - sheetMargin) / partRowHeight) - 1;
    }

    View makeView(const SheetView& view, float pixelsPerUnit, vec2 center) const {
        View made(arrangement_.aim(view.camera), size_);
        made.pixelsPerUnit = pixelsPerUnit;
        made.center = center;
        return made;
    }

    /// The world's axis that runs across (0) or up (1) a view, if one does.
    static std::optional<int> findAxis(const SheetView& view, int direction) {
        const dvec3 along = glm::abs(dvec3(glm::transpose(view.camera.turn())[direction]));
        for (const int axis : {0, 1, 2})
            if (along[axis] > 1 - 1e-9) return axis;
        return {};
    }

    void measureViews() {
        std::array<bool, 3> isTaken{};
        for (SheetView& view : views_) {
            const Extent extent = measureExtent(model_, arrangement_, makeView(view, 1, vec2(0)));
            middles_.push_back((extent.low + extent.high) / 2.0f);
            view.size = dvec2(extent.high - extent.low) * millimetresPerWorld_;
            for (const int direction : {0, 1}) {
                const std::optional<int> axis = findAxis(view, direction);
                if (!settings_.flag("sheet.dimensions") || !axis || std::exchange(isTaken[*axis], true))
                    continue;
                dimensions_.push_back({&view, direction, *axis});
                view.before[1 - direction] += dimensionRoom;
            }
            if (!hasBorder_) view.before.y += figureLabelRoom;
        }
        if (parts_.empty()) return;
        views_.back().before += 4 * balloonRadius;
        views_.back().after += 4 * balloonRadius;
    }

    /// The list of parts takes a strip at the right or at the foot, and the pictorial view a corner or a
    /// column.
    void layOut() {
        const Extent whole{{sheetMargin, footHeight()}, paper_ - sheetMargin};
        const size_t columns = (parts_.size() + rowsPerColumn() - 1) / rowsPerColumn();
        const float listHeight =
            parts_.empty() ? 0 : partRowHeight * float(std::min(parts_.size(), rowsPerColumn()) + 1);
        const Extent rooms[] = {{whole.low + vec2(0, listHeight), whole.high},
                                {whole.low, whole.high - vec2(partListWidth * float(columns), 0)}};
        const ivec2 corner = views_.back().cell;
        ivec2 bestCell = corner;
        Extent room = rooms[0];
        double largest = 0;
        for (const ivec2 cell : {corner, ivec2(3, 0), ivec2(0, -2)}) {
            views_.back().cell = cell;
            for (const Extent& candidate : rooms) {
                const double scale = findLargestScale(views_, candidate);
                const bool isBetter =
                    cell == bestCell ? scale > largest : roundScaleDown(scale) > roundScaleDown(largest);
                if (isBetter) largest = scale, bestCell = cell, room = candidate;
            }
        }
        views_.back().cell = bestCell;
        scale_ =
            settings_.exact("sheet.scale") > 0 ? settings_.exact("sheet.scale") : roundScaleDown(largest);
        if (scale_ > largest * (1 + 1e-5))
            sheet_.warnings.push_back(
                "At a scale of " + formatScale(scale_) + " the views don't fit the paper. " +
                (largest > 0 ? formatScale(roundScaleDown(largest)) + " would." : "Take a larger one."));
        // Past this nothing of a view's border is on the paper, and pixels would lose their digits.
        constexpr double mostOverflow = 200;
        placeViews(views_, room, drawnScale_ = std::min(scale_, mostOverflow * std::max(largest, 1e-12)));
    }

    Extent boxOf(const SheetView& view) const {
        const vec2 half = dvec2(view.size) * drawnScale_ / 2.0;
        return {view.center - half, view.center + half};
    }

    void drawView(size_t index, bool wantsFills, const Progress& progress) {
        const SheetView& own = views_[index];
        const auto toPixels = [&](vec2 place) { return corner_ + place * pixelsPerMillimetre_; };
        const auto pixelsPerUnit = float(drawnScale_ * millimetresPerWorld_ * pixelsPerMillimetre_);
        const View view =
            makeView(own, pixelsPerUnit, toPixels(own.center) - middles_[index] * pixelsPerUnit);
        const Extent box = boxOf(own);
        const bool isPictorial = index + 1 == views_.size();
        Brief brief{settings_,
                    view,
                    sheet_.style,
                    0.2f * pixelsPerMillimetre_,
                    wantsFills,
                    isPictorial && !parts_.empty() ? balloonRadius * pixelsPerMillimetre_ : 0,
                    {toPixels(box.low - own.after), toPixels(box.high + own.after)}};
        // As in drafting, no view has hidden tangent edges, and an isometric one has no hidden lines at all.
        brief.style[Pen::HiddenTangent].width = 0;
        for (const Pen pen : paintingOrder)
            if (isHidden(pen) && isPictorial && index > 0) brief.style[pen].width = 0;
        sheet_.add(illustrator_.draw(arrangement_, brief, progress), vec2(0), std::string(own.name));
        sheet_.viewports.push_back(
            {arrangement_.aim(own.camera), view.center, pixelsPerUnit,
             Rect{toPixels(box.low - 2.0f), toPixels(box.high + 2.0f)}.within(sheet_.paper)});
        if (!hasBorder_)
            lettering_.write("FIG. " + std::to_string(index + 1),
                             {own.center.x, box.low.y - own.before.y + 1}, 5, Label::Anchor::Middle);
    }

    void addDimensions(const Bounds& shown) {
        const auto lengthOf = [&](int axis) {
            return formatLength(shown.size()[axis] * millimetresPerWorld_ / unit_.millimetres);
        };
        std::array<bool, 3> isDrawn{};
        for (const auto& [view, direction, axis] : dimensions_) {
            isDrawn[axis] = true;
            if (shown.size()[axis] > 0) lettering_.addDimension(boxOf(*view), direction, lengthOf(axis));
        }
        // A slanting view shows no true length, so those are given in words.
        constexpr std::string_view names[] = {"Width ", "Height ", "Depth "};
        std::string rest;
        for (const int axis : {0, 1, 2})
            if (!isDrawn[axis])
                rest.append(rest.empty() ? "" : ", ").append(names[axis]) +=
                    lengthOf(axis) + " " + std::string(unit_.name);
        if (rest.empty()) return;
        // Beside the title block where the paper is wide enough, and else above it.
        constexpr float padding = 4, widest = 100;
        const bool isBeside = paper_.x - 2 * (sheetMargin + padding) - titleBlockSize.x > widest;
        lettering_.write(
            rest,
            {sheetMargin + padding, isBeside && hasBorder_ ? sheetMargin + padding : footHeight() + 1.5f},
            3.6f, Label::Anchor::Start, widest);
    }

    struct Dimension {
        const SheetView* view;
        int direction, axis;
    };

    Illustrator& illustrator_;
    const Model& model_;
    const Arrangement& arrangement_;
    const Settings& settings_;
    ivec2 size_;
    vec2 paper_;
    float pixelsPerMillimetre_;
    vec2 corner_;
    Unit unit_;
    double millimetresPerWorld_;
    bool hasBorder_;
    std::vector<SheetView> views_;
    Drawing sheet_;
    Lettering lettering_;

    std::vector<PartRow> parts_;
    std::vector<vec2> middles_;  ///< Of the model in each view, in the world's units.
    std::vector<Dimension> dimensions_;
    double scale_ = 1, drawnScale_ = 1;
};

}  // namespace

Drawing drawSheet(Illustrator& illustrator, const Arrangement& arrangement, const Settings& settings,
                  ivec2 size, bool wantsFills, const Font& font, const Progress& progress) {
    return SheetMaker(illustrator, arrangement, settings, size, font).make(wantsFills, progress);
}

}  // namespace shadelab
