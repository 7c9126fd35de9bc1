// Drawings of the job's model under its settings.

#include "core/framing.h"
#include "core/modes.h"
#include "core/stamp.h"
#include "figure/layers.h"
#include "figure/print/pdf.h"
#include "figure/print/svg.h"
#include "state.h"

namespace shadelab::bridge {
namespace {

Font& font() {
    static Font instance;
    return instance;
}

Illustrator& illustrator() {
    Work& own = work();
    if (ModelOptions options = own.model.facts.options; !options.withEdges) {
        options.withEdges = true;
        own.model = prepareAgain(std::move(own.model), options,
                                 [](std::string_view, float) { reportProgress("Finding edges", 0); });
    }
    if (!own.illustrator) own.illustrator = std::make_unique<Illustrator>(own.model);
    return *own.illustrator;
}

}  // namespace

EXPORT void fitModel(int width, int height) {
    fitCamera(work().settings, {width, height}, work().model);
}

EXPORT bool lacksFont() {
    return !font().isLoaded() && needsFont(work().settings);
}

EXPORT void setFont(Bytes file) {
    font().load(std::string(file.text()));
}

/// What the viewer paints over a picture of this size.
EXPORT Buffer drawPainting(int width, int height) {
    const ivec2 size(width, height);
    Drawing drawing =
        drawFigure(illustrator(), work().settings, size, Medium::Picture, font(), reportProgress);
    work().warnings = drawing.warnings;
    Painting painting = layOutPainting(std::move(drawing), size, illustrator().guides(), font());
    painting.key = namePainting(work().settings, size);
    return packPainting(painting);
}

/// Draws the page that the functions below write.
EXPORT Status drawPage(int width, int height) {
    const Settings& settings = work().settings;
    if (!findMode(settings.text("mode")).usesModel)
        return fail("The " + settings.text("mode") +
                    " has no line drawing. Export it as a PNG, or pick another mode.");
    work().page = makePage(illustrator(), settings, {width, height}, font(), reportProgress);
    work().warnings = work().page.drawing.warnings;
    return {};
}

/// Of the last painting or page.
EXPORT Json<"string[]"> listWarnings() {
    JsonWriter json;
    json.beginArray();
    for (const std::string& warning : work().warnings) json.text(warning);
    return json.endArray();
}

EXPORT Text writeFigureStamp() {
    return writeStamp(work().settings);
}

EXPORT Buffer writePageAsSvg(const char* pictureUrl) {
    return writeSvg(work().page, writeStamp(work().settings), pictureUrl);
}

EXPORT Buffer writePagePaths() {
    return writePdfPaths(work().page);
}

EXPORT Json<"PdfPage"> describePage() {
    JsonWriter json;
    describePdfPage(json, work().page, font());
    return json;
}

}  // namespace shadelab::bridge
