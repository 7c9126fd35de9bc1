// The inspector module's state and exported functions (see web/inspector/inspector.js). It draws on the
// viewer's WebGL context, and is lent the viewer's textures.

#include "bridge/bridge.h"
#include "core/fish/cylinder.h"
#include "core/json.h"
#include "inspector/window.h"

namespace shadelab::inspector {
namespace {

using bridge::Json;

struct Inspector {
    Inspector() {
        ImGui::CreateContext();
        ImGuiIO& io = ImGui::GetIO();
        io.IniFilename = nullptr;
        // Each event gets a frame of its own, however slow the picture is to draw.
        io.ConfigInputTrickleEventQueue = false;
    }

    Theme theme;
    Subject subject;
    Window window;
    LentTexture glyphs{.kind = Kind::Glyphs};
    std::optional<Painter> painter;
    std::optional<vec2> picturePointer;
};

Inspector& inspector() {
    static Inspector instance;
    return instance;
}

void writeBox(JsonWriter& json, const Box& box) {
    json.key("box").vector(vec4(box.low, box.size()));
}

/// Runs one frame of Dear ImGui, and describes its outcome. Without a painter nothing is drawn.
Json<"Layout"> runFrame(Painter* painter) {
    Inspector& self = inspector();
    ImGui::GetIO().DisplaySize = vec2(self.subject.pictureSize);
    ImGui::NewFrame();
    self.subject.pointer = self.picturePointer;
    Ui ui{self.theme, self.subject, painter};
    const Box box = self.window.show(ui);
    ImGui::Render();
    if (painter) painter->draw(*ImGui::GetDrawData(), self.subject.settings);

    JsonWriter json;
    writeBox(json.beginObject(), box);
    json.key("cursor").number(ImGui::GetMouseCursor());
    json.key("canScroll").boolean(ui.canScroll);
    json.key("readsPicture").boolean(self.subject.shows("toon"));
    json.key("changes").beginObject();
    if (ui.newProfile) json.key("fish.profile").text(*ui.newProfile);
    if (ui.isClosing) json.key("inspector").boolean(false);
    json.endObject();
    json.key("parts").beginArray();
    for (const Part& part : ui.parts) {
        json.beginObject().key("role").text(part.role).key("name").text(part.name).key("text").text(
            part.text);
        if (part.isOn) json.key("isOn").boolean(*part.isOn);
        writeBox(json, part.box);
        json.endObject();
    }
    return json.endArray().endObject();
}

/// Each quadrant of toon's pass views is the whole picture at half size.
vec2 locateInTextures(vec2 point) {
    const bool isHalved = inspector().subject.settings.text("toon.view").starts_with("pass");
    return isHalved ? glm::fract(2.0f * point) : point;
}

}  // namespace

// The page's look

EXPORT void beginTheme(float density, GLuint atlas, int atlasWidth, int atlasHeight, float lineHeight) {
    inspector().theme.begin(density, {atlasWidth, atlasHeight}, lineHeight);
    inspector().glyphs.id = atlas;
    ImGui::GetIO().Fonts->SetTexID(&inspector().glyphs);
}

EXPORT void setColor(Ink ink, uint32_t rgb) {
    inspector().theme.setColor(ink, rgb);
}

EXPORT void addGlyph(Face face, uint32_t codePoint, int x, int y, int width, int height, float offset,
                     float advance) {
    inspector().theme.addGlyph(face, codePoint, {{x, y}, {x + width, y + height}}, offset, advance);
}

EXPORT void finishTheme() {
    inspector().theme.finish();
}

// The subject

/// `text` is a value that the viewer has accepted, as a link spells it.
EXPORT bool setSetting(const char* key, const char* text) {
    return inspector().subject.settings.parse(key, text).has_value();
}

/// Forgets the textures, which are then lent afresh.
EXPORT void beginPicture(int width, int height, double frameMs, bool isDraft, uint32_t modelTriangles,
                         float red, float green, float blue) {
    Subject& subject = inspector().subject;
    subject.pictureSize = {width, height};
    subject.frameMs = frameMs;
    subject.isDraft = isDraft;
    subject.triangles = modelTriangles;
    subject.baseColor = {red, green, blue};
    subject.textures.clear();
    if (!subject.shows("fish")) return;
    static const size_t solid = makeSolidCylinder().indices.size() / 3;
    static const size_t wires = makeWireCylinder().indices.size() / 3;
    subject.triangles = subject.settings.is("fish.style", "solid") ? solid : wires;
}

/// In the canvas's pixels. A width of 0 puts the window back on the picture.
EXPORT void setDock(float width, float height) {
    inspector().subject.dock = width > 0 ? std::optional(vec2(width, height)) : std::nullopt;
}

EXPORT void lendTexture(const char* name, GLuint id, GLenum format, int width, int height,
                        uint32_t revision) {
    const Kind kind = format == GL_RGBA16I                ? Kind::Normal
                      : format == GL_DEPTH_COMPONENT32F   ? Kind::Depth
                      : format == GL_R32UI                ? Kind::Laplacian
                      : format == GL_R16F                 ? Kind::Table
                      : inspector().subject.shows("fish") ? Kind::Image
                                                          : Kind::Color;
    inspector().subject.textures.push_back({name, kind, id, {width, height}, revision});
}

// Input, in the canvas's pixels from its top left

EXPORT void movePointer(float x, float y, bool isDown, bool isTouch) {
    ImGuiIO& io = ImGui::GetIO();
    io.AddMouseSourceEvent(isTouch ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
    io.AddMousePosEvent(x, y);
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, isDown);
    inspector().picturePointer.reset();
}

EXPORT void removePointer() {
    movePointer(-FLT_MAX, -FLT_MAX, false, false);
}

EXPORT void scrollBy(float pixels) {
    constexpr float linesPerNotch = 5;  // Dear ImGui's.
    const float notch = linesPerNotch * inspector().theme.font(Face::Text)->FontSize;
    ImGui::GetIO().AddMouseWheelEvent(0, -pixels / notch);
}

EXPORT void pointAtPicture(float x, float y, bool isClick) {
    removePointer();
    Inspector& self = inspector();
    const vec2 point = (glm::floor(vec2(x, y)) + 0.5f) / vec2(self.subject.pictureSize);
    self.picturePointer = locateInTextures({point.x, 1 - point.y});
    if (isClick && self.subject.shows("toon")) self.subject.pin = self.picturePointer;
}

// Frames

EXPORT Json<"Layout"> handleInput() {
    return runFrame(nullptr);
}

EXPORT Json<"Layout"> draw() {
    // The window takes its size from the frame before, and its body from the one before that.
    for (int i = 0; i < 2; ++i) runFrame(nullptr);
    std::optional<Painter>& painter = inspector().painter;
    return runFrame(painter ? &*painter : &painter.emplace());
}

/// Deletes its GL objects, which the next `draw` makes again.
EXPORT void release() {
    inspector().painter.reset();
}

}  // namespace shadelab::inspector
