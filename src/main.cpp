// The viewer module: its state, and the exported functions that draw. The rest are in exports/.

#include "exports/bridge.h"
#include "modes/custom/custom.h"

namespace shadelab {

Viewer& viewer() {
    static Viewer instance;
    return instance;
}

const char* reply(std::string text) {
    static std::string kept;
    kept = std::move(text);
    return kept.c_str();
}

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

EXPORT void drawPicture(int width, int height, bool isDraft) {
    viewer().drawPicture({width, height}, isDraft);
}

EXPORT void present() {
    viewer().present();
}

/// The compiler's log, or "" if the shader compiles.
EXPORT const char* checkShader(const char* source) {
    // A line break keeps even empty text from passing for a program that has no user code.
    const gl::ProgramRecipe recipe = makeCustomRecipe(*source ? source : "\n");
    return replyError(viewer().renderer().graphics().programs.get(recipe).status());
}

}  // namespace shadelab
