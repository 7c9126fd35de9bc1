// Draws a link's picture with the page's own C++ and shaders, and times its frames.

#include <chrono>
#include <cstdio>

#include "app/viewer.h"
#include "context.h"
#include "core/camera_moves.h"
#include "core/link.h"
#include "core/numbers.h"
#include "core/text.h"
#include "figure/figure.h"
#include "figure/layers.h"
#include "files.h"

namespace shadelab::native {
namespace {

constexpr auto usage = "usage: shadelab-draw SITE OUTPUT.png WIDTHxHEIGHT FRAMES LINK [MODEL...]";

Result<> paint(Viewer& viewer, ivec2 size, const std::string& site) {
    const Settings& settings = viewer.scene.settings;
    const uint64_t key = namePainting(settings, size);
    if (key == 0) return {};
    Font font;
    if (needsFont(settings)) {
        const Result<std::string> file = readFile(site + "/arimo.ttf");
        if (!file) return fail(file.error());
        font.load(*file);
    }
    Illustrator illustrator(viewer.scene.model);
    Drawing drawing = drawFigure(illustrator, settings, size, Medium::Picture, font);
    Painting painting = layOutPainting(std::move(drawing), size, illustrator.guides(), font);
    painting.key = key;
    viewer.setPainting(std::move(painting), false);
    return {};
}

/// The median, in milliseconds, while the view turns.
double timeFrames(Viewer& viewer, ivec2 size, int count) {
    std::vector<double> times;
    for (int frame = 0; frame < count; ++frame) {
        spinCamera(viewer.scene.settings, 0.1);
        const auto start = std::chrono::steady_clock::now();
        viewer.drawPicture(size, false, true);
        glFinish();
        times.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

Result<> run(std::span<char* const> arguments) {
    if (arguments.size() < 5) return fail(usage);
    const std::string site = arguments[0];
    const auto sides = split(arguments[2], 'x');
    const ivec2 size(parseNumber(sides[0]).value_or(0), parseNumber(sides.back()).value_or(0));
    const int frames = int(parseNumber(arguments[3]).value_or(-1));
    if (size != glm::clamp(size, 1, 8192) || frames < 0) return fail(usage);

    Viewer viewer;
    const std::string_view link = arguments[4];
    if (const std::string skipped =
            describeSkipped(readLink(link.substr(link.find('#') + 1), viewer.scene.settings));
        !skipped.empty())
        return fail(skipped);
    if (findMode(viewer.scene.settings.text("mode")).usesModel) {
        Result<Model> model = loadModel(viewer.scene.settings, arguments.subspan(5), site);
        if (!model) return fail(model.error());
        viewer.setModel(std::move(*model));
        if (Result<> painted = paint(viewer, size, site); !painted) return painted;
    } else {
        if (Result<> loaded = loadFishImages(viewer.scene.fishImages, site); !loaded) return loaded;
        viewer.scene.swimmer.settle(viewer.scene.settings);
    }

    const Result<Device> device = createContext();
    if (!device) return fail(device.error());
    viewer.attach(*device);
    viewer.drawPicture(size, false, false);
    std::vector<Rgba8> pixels(size_t(size.x) * size.y);
    viewer.renderer().picture().read({ivec2(0), size}, pixels.data(), size.x);
    if (frames > 0)
        std::printf("%.2f ms a frame on %s\n", timeFrames(viewer, size, frames),
                    reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
    if (Result<> outcome = viewer.renderer().graphics().programs.takeOutcome(); !outcome) return outcome;
    if (const GLenum error = glGetError()) return fail("GL reported error " + std::to_string(error) + ".");
    return writePng(arguments[1], size, pixels);
}

}  // namespace
}  // namespace shadelab::native

// NOLINTNEXTLINE(bugprone-exception-escape): only a bug of ours throws, and that should end the program.
int main(int count, char** arguments) {
    const shadelab::Result<> outcome = shadelab::native::run({arguments + 1, size_t(count - 1)});
    if (!outcome) std::fprintf(stderr, "shadelab-draw: %s\n", outcome.error().c_str());
    return outcome ? 0 : 1;
}
