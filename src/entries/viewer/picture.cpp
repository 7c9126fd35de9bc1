// The context, and the picture on screen.

#include "core/sides.h"
#include "gl/shader_files.h"
#include "modes/custom/custom.h"
#include "state.h"

namespace shadelab::bridge {
namespace {

bool hasShadows(const Settings& settings) {
    return settings.flag("shadows") || settings.number("occlusion") > 0 || settings.number("ground") > 0;
}

}  // namespace

EXPORT void attachContext(int samples, float anisotropy) {
    viewer().attach({.samples = samples, .anisotropy = anisotropy});
}

EXPORT void detachContext() {
    viewer().detach();
}

/// Whether the settings call for shaders.txt, and it hasn't been added.
EXPORT bool lacksShaders() {
    bool isLacking = false;
    forEachSide(viewer().scene.settings, [&](const ModeDescription& mode, const Settings& settings) {
        isLacking |=
            gl::lacksShaderFolder(mode.name) || (hasShadows(settings) && gl::lacksShaderFolder("light"));
    });
    return isLacking;
}

EXPORT void addShaders(Bytes joined) {
    gl::addShaderFiles(joined.text());
}

EXPORT bool isAnimated() {
    return viewer().isAnimated();
}

EXPORT void advance(double seconds) {
    viewer().advance(seconds);
}

/// True once the whole full mesh is on the GPU, with its edges if they are asked for and lines are drawn.
EXPORT bool uploadMesh(size_t bytes, bool withEdges) {
    const Scene& scene = viewer().scene;
    GpuModel& gpu = viewer().renderer().gpuModel();
    if (!gpu.mesh(scene.model, false).upload(bytes)) return false;
    return !withEdges || !chooseModelOptions(scene.settings).withEdges ||
           gpu.liveLines.edges(scene.model.full.edges, false).upload(bytes);
}

/// Fails, with the compiler's log, if the driver refuses one of the shaders. `step` is a Step.
EXPORT Status drawPicture(int width, int height, bool isDraft, bool isMoving, int step) {
    viewer().drawPicture({width, height}, isDraft, isMoving, Step(step));
    return viewer().renderer().graphics().programs.takeOutcome();
}

/// Whether a picture at rest is better than one that moves, its lines aside.
EXPORT bool gainsFromRest() {
    bool gains = false;
    forEachSide(viewer().scene.settings, [&](const ModeDescription& mode, const Settings& own) {
        gains |= mode.usesModel && hasShadows(own);
    });
    return gains;
}

/// Whether a picture of this size has exact lines or notes, and the viewer doesn't hold them.
EXPORT bool lacksPainting(int width, int height, bool isForImage) {
    const Scene& scene = viewer().scene;
    const uint64_t key = namePainting(scene.settings, {width, height});
    if (isForImage && key != 0 && key == scene.screenPainting.key)
        viewer().setPainting(scene.screenPainting, true);
    return key != 0 && key != (isForImage ? scene.imagePainting : scene.screenPainting).key;
}

EXPORT void setPainting(Bytes packed, bool isForImage) {
    viewer().setPainting(unpackPainting(packed.span()), isForImage);
}

EXPORT void present() {
    viewer().present();
}

/// The compiler's log, or "" if the shader compiles.
EXPORT Text checkShader(const char* source) {
    // A line break keeps even empty text from passing for a program that has no user code.
    const gl::ProgramRecipe recipe = makeCustomRecipe(*source ? source : "\n");
    const Result<> status = viewer().renderer().graphics().programs.get(recipe).status();
    return status ? std::string() : status.error();
}

}  // namespace shadelab::bridge
