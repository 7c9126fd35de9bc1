// The light handle, the measure of a comparison, and the source of the shaders.

#include "core/json.h"
#include "core/mesh/prepare.h"
#include "core/mesh/shapes.h"
#include "core/probe/light_handle.h"
#include "core/sides.h"
#include "core/user_uniforms.h"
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

/// The uniforms that the user's shader declares.
EXPORT Json<"Uniform[]"> describeUniforms() {
    const Settings& settings = viewer().scene.settings;
    JsonWriter json;
    json.beginArray();
    for (const UserUniform& uniform :
         listUniforms(settings.text("custom.source"), settings.text("custom.values"))) {
        json.beginObject()
            .key("name")
            .text(uniform.name)
            .key("type")
            .text(uniform.type)
            .key("value")
            .vector(uniform.value);
        if (uniform.range) json.key("range").vector(*uniform.range);
        json.endObject();
    }
    return json.endArray();
}

/// Where to copy the RGBA pixels that `shadelabImage` reads, top row first.
EXPORT Rgba8* replaceUserImage(int width, int height) {
    Scene& scene = viewer().scene;
    ++scene.userImageRevision;
    scene.userImage = {{width, height}, std::vector<Rgba8>(size_t(width) * height)};
    return scene.userImage.pixels.data();
}

/// The mode's shading of a built-in shape, alone on a transparent square: RGBA, bottom row first. The model
/// and the picture on screen stay as they are.
EXPORT Buffer drawSpecimen(const char* shape, int side) {
    struct Specimen {
        std::string shape;
        Model model;
    };
    static std::vector<Specimen> specimens;
    auto specimen = std::ranges::find(specimens, std::string_view(shape), &Specimen::shape);
    if (specimen == specimens.end())
        specimen = specimens.insert(specimen, {shape, prepareModel(makeShape(shape, 32), {})});

    const Scene& scene = viewer().scene;
    const Settings& settings = scene.settings;
    const ModeDescription* mode = &findMode(settings.text("mode"));
    Renderer& renderer = viewer().renderer();
    gl::Target target{GL_RGBA8};
    target.cover({ivec2(0), ivec2(side)});
    GpuModel gpuModel;
    renderer.mode(*mode).draw({scene, settings, specimen->model, gpuModel, View(settings, ivec2(side)),
                               renderer.graphics(), target, target.area(), true});
    std::string pixels(size_t(4) * side * side, 0);
    target.read(target.area(), reinterpret_cast<Rgba8*>(pixels.data()), side);
    if (const Result<> outcome = renderer.graphics().programs.takeOutcome(); !outcome)
        return fail(outcome.error());
    return pixels;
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
