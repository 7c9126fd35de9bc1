// The context, and the picture on screen.

#include "modes/custom/custom.h"
#include "state.h"

namespace shadelab::bridge {

EXPORT void attachContext(int samples, float anisotropy) {
    viewer().attach({.samples = samples, .anisotropy = anisotropy});
}

EXPORT void detachContext() {
    viewer().detach();
}

EXPORT bool isAnimated() {
    return viewer().isAnimated();
}

EXPORT void advance(double seconds) {
    viewer().advance(seconds);
}

/// True once the whole full mesh is on the GPU.
EXPORT bool uploadMesh(size_t bytes) {
    return viewer().renderer().graphics().model.mesh(viewer().scene.model, false).upload(bytes);
}

/// Fails, with the compiler's log, if the driver refuses one of the shaders.
EXPORT Status drawPicture(int width, int height, bool isDraft) {
    viewer().drawPicture({width, height}, isDraft);
    return viewer().renderer().graphics().programs.takeOutcome();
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
