// The light handle, the measure of a comparison, and the source of the shaders.

#include "core/json.h"
#include "core/probe/light_handle.h"
#include "state.h"

namespace shadelab::bridge {
namespace {

/// A mode with a scene of its own has its light in that scene's axes.
mat3 viewFromLight() {
    const Settings& settings = viewer().scene.settings;
    return findMode(settings.text("mode")).usesModel ? mat3(1) : mat3(View(settings, ivec2(1)).viewFromWorld);
}

}  // namespace

/// The unit vector from the origin toward the light, in view space.
EXPORT Json<"Vector"> describeLight() {
    return JsonWriter().vector(findLightDirection(viewer().scene.settings, viewFromLight()));
}

EXPORT void aimLightAlong(float x, float y, float z) {
    aimLight(viewer().scene.settings, viewFromLight(), {x, y, z});
}

/// Call only while two modes are compared.
EXPORT Json<"Difference"> measureDifference(int width, int height) {
    Renderer& renderer = viewer().renderer();
    gl::Target tile{GL_RGBA8};
    tile.cover({{0, 0}, {width, height}});
    const Frame frame = renderer.makeFrame(viewer().scene, {viewer().scene.settings, {width, height}}, tile);
    const Difference difference = Comparison().measure(renderer, frame);
    JsonWriter json;
    json.beginObject().key("largest").number(difference.largest).key("mean").number(difference.mean);
    json.key("share").number(difference.share).key("pixels").number(difference.pixels);
    return json.endObject();
}

/// The shaders of the last picture, in the order that they ran, each as its files' names and its whole text.
EXPORT Json<"Program[]"> describeShaders() {
    JsonWriter json;
    json.beginArray();
    for (const gl::ProgramRecipe& recipe : viewer().pictureRecipes()) {
        json.beginObject().key("vertexFiles").text(recipe.vertex).key("fragmentFiles").text(recipe.fragment);
        json.key("vertex").text(gl::assembleShader(recipe, GL_VERTEX_SHADER));
        json.key("fragment").text(gl::assembleShader(recipe, GL_FRAGMENT_SHADER)).endObject();
    }
    return json.endArray();
}

}  // namespace shadelab::bridge
