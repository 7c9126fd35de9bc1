#include "figure/figure.h"

#include "core/drawing/painting.h"
#include "core/parts/notes.h"
#include "core/sides.h"
#include "figure/notes/color_bar.h"
#include "figure/sheet/sheet.h"

namespace shadelab {

bool needsFont(const Settings& settings) {
    return !settings.is("sheet", "off") || settings.flag("parts.numbers") || !settings.text("field").empty();
}

Drawing drawFigure(Illustrator& illustrator, const Settings& settings, ivec2 size, Medium medium,
                   const Font& font, const Progress& progress) {
    const Model& model = illustrator.model();
    const Arrangement arrangement = arrange(model, settings);
    const bool wantsFills = medium == Medium::Vectors && settings.is("export.fill", "flat");
    const std::optional<ShownField> field = findShownField(model, settings);
    Drawing drawing;
    if (settings.is("sheet", "off")) {
        const View view = arrangement.makeView(settings, size);
        const float scale = view.widthScale();
        // Lines alone show no values.
        const bool isColored = medium == Medium::Picture || settings.is("export.fill", "picture");
        const bool hasBar =
            field && settings.flag("field.bar") && isColored && !findMode(settings.text("mode")).isLinesOnly;
        const Brief brief{settings,
                          view,
                          choosePens(settings, scale, medium == Medium::Vectors || showsLines(settings)),
                          scale,
                          wantsFills,
                          settings.flag("parts.numbers") ? measureBalloonRadius(scale) : 0,
                          {vec2(0), vec2(size) - vec2(hasBar ? measureBarRoom(scale) : 0, 0)}};
        drawing = illustrator.draw(arrangement, brief, progress);
        if (hasBar) addColorBar(drawing, *field, settings.text("field"), settings, size);
    } else {
        drawing = drawSheet(illustrator, arrangement, settings, size, wantsFills, font, progress);
    }

    if (medium == Medium::Vectors)
        drawing.warnings.insert(drawing.warnings.end(), arrangement.unmatched.begin(),
                                arrangement.unmatched.end());
    if (!field && !settings.text("field").empty() && medium == Medium::Vectors)
        drawing.warnings.push_back("The model has no values called \"" + settings.text("field") + "\".");
    for (const Label& label : drawing.labels)
        if (!font.covers(label.text))
            drawing.warnings.push_back("The font lacks some letters of \"" + label.text +
                                       "\". It has Latin, Greek and Cyrillic.");
    return drawing;
}

Rect boundNotes(const Drawing& drawing, const Font& font) {
    Extent extent;
    const auto add = [&](const Fill& fill) {
        for (const std::vector<vec2>& ring : fill.rings)
            for (const vec2 point : ring) extent.add(point);
    };
    for (const Fill& fill : drawing.fills)
        if (fill.isNote) add(fill);
    for (const Label& label : drawing.labels) add(font.outline(label));
    if (extent.isEmpty()) return {};
    return Rect{ivec2(extent.low), ivec2(extent.high)}.grown(int(drawing.style[Pen::Note].width) + 2);
}

}  // namespace shadelab
