// The exported functions of the module that runs in the worker (web/loader). It does one job at a time.
// Bytes come in through `resizeInput`.

#include <emscripten.h>

#include <new>
#include <utility>

#include "bridge/bridge.h"
#include "core/camera_moves.h"
#include "core/json.h"
#include "core/lines/finder.h"
#include "core/mesh/prepare.h"
#include "core/parcel.h"
#include "io/image/decode.h"
#include "io/image/shrink.h"
#include "io/importer.h"
#include "io/svg.h"

// clang-format off
EM_JS(void, sendProgress, (const char* stage, size_t length, float fraction), {
    Module['onProgress'](UTF8ToString(stage, length), fraction);
});
EM_JS_DEPS(progress, "$UTF8ToString");
EM_JS(void, throwOutOfMemory, (), { throw new RangeError('Out of memory'); });
// clang-format on

namespace shadelab::bridge {
namespace {

std::string input;
std::optional<Importer> importer;
std::vector<TextureSource>* textures = nullptr;
Image image;
std::optional<Preparation> preparation;
Model model;
std::optional<Settings> settings;
std::vector<std::span<std::byte>> arrays;  // What `arrayData` and `arraySize` give.

// The worker is ended after it, so nothing needs unwinding.
[[maybe_unused]] const std::new_handler firstHandler = std::set_new_handler(throwOutOfMemory);

void reportProgress(std::string_view stage, float fraction) {
    sendProgress(stage.data(), stage.size(), fraction);
}

std::string takeInput() {
    return std::exchange(input, {});
}

Json<"string[]"> listTexts(const Result<std::vector<std::string>>& texts) {
    if (!texts) return fail(texts.error());
    JsonWriter json;
    json.beginArray();
    for (const std::string& text : *texts) json.text(text);
    return json.endArray();
}

ModelOptions makeOptions(NormalSource normals, float crease, bool withEdges) {
    return {.normals = normals, .withEdges = withEdges, .creaseDegrees = crease};
}

}  // namespace

// ---- Bytes in and out

/// Keeps what the input already holds, and returns where it now is.
EXPORT char* resizeInput(size_t size) {
    input.resize_and_overwrite(size, [](char*, size_t all) { return all; });
    return input.data();
}

EXPORT size_t arrayCount() {
    return arrays.size();
}

EXPORT std::byte* arrayData(size_t index) {
    return arrays[index].data();
}

EXPORT size_t arraySize(size_t index) {
    return arrays[index].size();
}

/// Frees all that the last job left.
EXPORT void endJob() {
    takeInput();
    importer.reset();
    preparation.reset();
    image = {};
    model = {};
    settings.reset();
    arrays.clear();
}

EXPORT double inputLimit() {
    return mostInputBytes;
}

// ---- Images

/// Decodes the input. The value is false when that is the browser's job, and the input then stays.
EXPORT Json<"boolean"> readImage() {
    const Result<bool> isBrowsers = isForBrowser(input);
    if (!isBrowsers) return fail(isBrowsers.error());
    if (!*isBrowsers) {
        Result<Image> decoded = decodeImage(takeInput());
        if (!decoded) return fail(decoded.error());
        image = std::move(*decoded);
    }
    return JsonWriter().boolean(!*isBrowsers);
}

/// Makes room for an image that the browser decoded. The value is where to put its pixels.
EXPORT Json<"number"> reserveImage(int width, int height) {
    if (auto fits = checkImageSize(width, height); !fits) return fail(fits.error());
    image = {{width, height}, std::vector<Rgba8>(size_t(width) * height)};
    return JsonWriter().number(uintptr_t(image.pixels.data()));
}

/// The value is the image's size, and its pixels are the one array.
EXPORT Json<"Size"> fitImage(int longestSide) {
    image = shrinkToFit(std::move(image), longestSide);
    arrays = {std::as_writable_bytes(std::span(image.pixels))};
    return JsonWriter().vector(image.size);
}

// ---- Opening a model, in the steps of io/importer.h

/// The input is the start of the file.
EXPORT bool isTextFile(double fileSize) {
    return isText(takeInput(), uint64_t(fileSize));
}

EXPORT Json<"string[]"> openModel(const char* name) {
    return listTexts(importer.emplace().open(name, takeInput()));
}

EXPORT Status addBuffer(size_t index) {
    return importer->addBuffer(index, takeInput());
}

EXPORT Json<"string[]"> readGeometry() {
    return listTexts(importer->readGeometry(reportProgress));
}

EXPORT bool isObj() {
    return importer->format() == Format::Obj;
}

EXPORT bool isGltf() {
    return importer->format() == Format::Gltf;
}

EXPORT Status addLibrary(const char* path) {
    return importer->addLibrary(path, takeInput());
}

EXPORT Json<"TextureSource[]"> listTextures(bool hasAllLibraries, int longestSide) {
    textures = &importer->listTextures(hasAllLibraries, longestSide);
    JsonWriter json;
    json.beginArray();
    for (const TextureSource& texture : *textures) {
        json.beginObject().key("reference").text(texture.reference).key("referrer").text(texture.referrer);
        json.key("isEmbedded").boolean(texture.isEmbedded).endObject();
    }
    return json.endArray();
}

/// Makes an embedded texture's bytes the input, and the one array.
EXPORT void takeEmbeddedTexture(size_t index) {
    input = std::move((*textures)[index].bytes);
    arrays = {std::as_writable_bytes(std::span(input))};
}

/// The texture is the image last read.
EXPORT void addTexture(size_t index) {
    importer->addTexture(index, std::exchange(image, {}));
}

/// The value is the warnings. The arrays are a preview's, or none if the model needs no preview.
EXPORT Json<"string[]"> previewModel(NormalSource normals, float crease, bool withEdges) {
    Reading reading = importer->finish();
    importer.reset();
    takeInput();
    preparation.emplace(std::move(reading.mesh), reportProgress);
    arrays.clear();
    if (std::optional<Model> preview = preparation->makePreview(makeOptions(normals, crease, withEdges)))
        arrays = listArrays(model = std::move(*preview));
    return listTexts(std::move(reading.warnings));
}

/// The arrays are the model's.
EXPORT void finishModel(NormalSource normals, float crease, bool withEdges) {
    model = {};
    model = std::move(*preparation).finish(makeOptions(normals, crease, withEdges), reportProgress);
    arrays = listArrays(model);
}

// ---- Jobs on a model that the page sends back

EXPORT std::byte* reserveModelArray(size_t index, size_t bytes) {
    return reserveArray(model, index, bytes, bytes);
}

EXPORT void prepareModelAgain(NormalSource normals, float crease, bool withEdges) {
    model = prepareAgain(std::move(model), makeOptions(normals, crease, withEdges), reportProgress);
    arrays = listArrays(model);
}

/// `text` is the value as a link spells it.
EXPORT Status setSetting(const char* key, const char* text) {
    if (!settings) settings.emplace();
    return settings->parse(key, text);
}

/// Draws the model's lines under those settings, whose default mode has lines too.
EXPORT Text drawSvg(int width, int height, bool isCropped, const char* stamp) {
    if (ModelOptions options = model.facts.options; !options.withEdges) {
        options.withEdges = true;
        model = prepareAgain(std::move(model), options, [](std::string_view, float fraction) {
            reportProgress("Finding edges", fraction);
        });
    }
    const View view(*settings, {width, height});
    const Strokes strokes = drawLines(model, false, *settings, view, reportProgress).strokes;
    const Rect area = isCropped ? measureDrawing(*settings, view, model) : view.picture();
    return writeSvg(strokes, LineStyle(*settings, view.widthScale()), area, stamp);
}

}  // namespace shadelab::bridge
