// Drawings of the job's model under its settings.

#include "core/camera_moves.h"
#include "core/lines/finder.h"
#include "core/modes.h"
#include "core/stamp.h"
#include "io/svg.h"
#include "state.h"

namespace shadelab::bridge {

EXPORT void fitModel(int width, int height) {
    fitCamera(work().settings, View(work().settings, {width, height}), work().model);
}

EXPORT Text drawSvg(int width, int height) {
    const Settings& settings = work().settings;
    Model& model = work().model;
    if (!findMode(settings.text("mode")).usesModel)
        return fail("The " + settings.text("mode") + " has no line drawing. Export it as a PNG, or pick another mode.");
    if (ModelOptions options = model.facts.options; !options.withEdges) {
        options.withEdges = true;
        model = prepareAgain(std::move(model), options,
                             [](std::string_view, float fraction) { reportProgress("Finding edges", fraction); });
    }
    const View view(settings, {width, height});
    const Strokes strokes = drawLines(model, false, settings, view, reportProgress).strokes;
    const Rect area = settings.flag("export.crop") ? measureDrawing(settings, view, model) : view.picture();
    return writeSvg(strokes, LineStyle(settings, view.widthScale()), area, writeStamp(settings));
}

}  // namespace shadelab::bridge
