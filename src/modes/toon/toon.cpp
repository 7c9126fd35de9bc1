#include "core/toon_outline.h"
#include "modes/equation.h"
#include "modes/probe_row.h"
#include "modes/toon/edge_search.h"
#include "modes/toon/textures.h"

namespace shadelab {
namespace {

constexpr int longestStair = 12;  // Pixels that antialiasing follows a band's border each way.
constexpr int probeReach = 32;    // Pixels that the probe looks for an edge, at the least.

Equation makePlain() {
    return {.file = "toon_plain.glsl", .terms = "diffuse"};
}

/// The lit colour, before the outline.
Equation makeBands(const Frame& frame) {
    const Settings& settings = frame.settings;
    return addShadows(frame, {.file = "toon_bands.glsl",
                              .terms = "band q diffuse highlight",
                              .takesShadows = true,
                              .setUniforms = [&](gl::Program& program) {
                                  program.set("bands", settings.number("toon.bands"))
                                      .set("ambient", settings.number("toon.ambient"));
                                  setHighlightUniforms(settings, program, settings.flag("toon.highlight"));
                              }});
}

bool hasOutline(const Frame& frame) {
    return frame.settings.flag("toon.outline");
}

class Toon : public ModelMode {
public:
    void draw(const Frame& frame) override {
        if (frame.settings.is("toon.view", "final")) {
            drawFinal(frame);
        } else if (frame.settings.is("toon.view", "plain")) {
            drawEquation(frame, makePlain());
        } else {
            drawQuadrants(frame);
        }
    }

    std::vector<NamedTexture> listTextures() const override {
        const gl::Target& surfaces = textures_.surfaces();
        if (surfaces.area().isEmpty()) return {};
        return {{"color", &surfaces.texture(0)},
                {"normal", &surfaces.texture(1)},
                {"depth", &surfaces.texture(2)},
                {"laplacian", &textures_.laplacian().texture()}};
    }

private:
    Explanation read(const Frame& frame, const MeshPoint& point) override {
        if (frame.settings.is("toon.view", "plain")) return explainPoint(frame, makePlain(), point);
        // The passes run on textures of their own, and leave the picture's as they are.
        const auto explanation =
            point.isHidden ? std::nullopt : Toon().readPixel(frame, point.surface.position);
        return explanation ? *explanation : explainPoint(frame, makeBands(frame), point);
    }

    /// Runs the passes for the pixel that shows `position`. Nothing if that pixel's centre misses the model.
    std::optional<Explanation> readPixel(const Frame& whole, vec3 position) {
        // The nudge settles a point on the border of two pixels as the page would: right and down.
        const ivec2 low = glm::floor(whole.view.project(position) + vec2(0.01f, -0.01f));
        const Rect pixel = Rect{low, low + 1}.within(whole.view.picture());
        if (pixel.isEmpty()) return std::nullopt;
        gl::Target output{GL_RGBA8};
        output.cover(pixel);
        const Frame frame{whole.scene, whole.settings, whole.model, whole.gpuModel,
                          whole.view,  whole.graphics, output,      pixel};
        const ToonOutline outline(frame.settings, frame.view);
        drawFinal(frame, probeReach);

        enum Column { Depth, Laplacian, Distance, Fade, Normal, Light, ToViewer, Color };
        const ProbeRow row("depth laplacian edgeDistance fade", Color - Fade, low);
        useShading(frame, outline, row.target(), {.fragment = "toon_probe.frag"}, hasOutline(frame));
        row.target().bind(row.target().area());
        gl::fillTarget();
        const std::vector<Term> texel = row.read();
        if (texel.empty() || texel[Depth].value.x >= 0.99f) return std::nullopt;

        Explanation explanation = explainSurface(
            frame, makeBands(frame),
            {position, texel[Normal].value, texel[Light].value, texel[ToViewer].value, texel[Color].value});
        explanation.setTotal(explanation.total * texel[Fade].value);
        explanation.terms.insert(explanation.terms.end(), &texel[Depth], &texel[Normal]);
        explanation.details.emplace_back("reach", float(std::max(outline.reach(), probeReach)));
        explanation.details.emplace_back("radius", outline.radius);
        explanation.details.emplace_back("fadeWidth", outline.fadeWidth);

        // Where bands meet, antialiasing blends the pixel with its neighbours. A 255th is only rounding.
        Rgba8 color;
        output.read(pixel, &color, 1);
        const vec3 change = vec3(color) / 255.0f - explanation.color();
        if (glm::any(glm::greaterThan(glm::abs(change), vec3(1 / 255.0f)))) explanation.smoothing = change;
        return explanation;
    }

    void drawFinal(const Frame& frame, int leastReach = 0) {
        // The textures reach past the tile by as far as all the filters together can see.
        const ToonOutline outline(frame.settings, frame.view);
        const int reach = std::max(outline.reach(), leastReach);
        const int margin = 1 + EdgeSearch::smoothingRadius + reach + longestStair;
        const Rect area = frame.tile().grown(margin).within(frame.view.picture());
        const Rect bounds = boundModel(frame);
        textures_.drawSurfaces(frame, area, bounds);
        textures_.drawLaplacian(frame, bounds);
        if (hasOutline(frame)) search_.run(frame, textures_, bounds, reach);

        const Rect inked = bounds.grown(int(outline.radius) + 2);
        frame.output.wipe(frame.region, frame.background());
        if (!frame.settings.flag("antialias"))
            return shade(frame, outline, frame.output, inked.within(frame.region));

        // It needs no clearing: smoothing stops at the first pixel off the model, which is in a marked block.
        unsmoothed_.cover(area);
        shade(frame, outline, unsmoothed_, inked);
        gl::Program& program =
            frame.graphics.programs.use({.vertex = "toon_blocks.vert", .fragment = "toon_smooth.frag"});
        program.set("pictureTexture", unsmoothed_.texture(0)).set("toneTexture", unsmoothed_.texture(1));
        program.set("texelFromPixel", frame.tile().low - area.low).set("longestStair", longestStair);
        inkedBlocks(frame).fill(program, frame.output, inked.within(frame.region), Blocks::Mark::Model);
    }

    const Blocks& inkedBlocks(const Frame& frame) const {
        return hasOutline(frame) ? search_.nearBlocks() : textures_.modelBlocks();
    }

    /// Pass 3.
    void shade(const Frame& frame, const ToonOutline& outline, const gl::Target& target,
               const Rect& part) const {
        const auto fill = [&](Blocks::Mark mark) {
            const gl::ProgramRecipe recipe{.vertex = "toon_blocks.vert", .fragment = "toon.frag"};
            gl::Program& program = useShading(frame, outline, target, recipe, mark == Blocks::Mark::Edge);
            inkedBlocks(frame).fill(program, target, part, mark, mark);
        };
        if (hasOutline(frame)) fill(Blocks::Mark::Edge);
        fill(Blocks::Mark::Model);
    }

    gl::Program& useShading(const Frame& frame, const ToonOutline& outline, const gl::Target& target,
                            gl::ProgramRecipe recipe, bool searches) const {
        const Settings& settings = frame.settings;
        const ivec2 firstTexel = textures_.surfaces().area().low;
        const Equation bands = makeBands(frame);
        recipe.fragment = bands.file + " " + recipe.fragment;
        recipe.defines = bands.defines + (searches ? "" : " NO_OUTLINE");
        gl::Program& program = frame.graphics.programs.use(recipe);
        program.set("sceneReach", frame.view.reach);
        program.set("laplacianTexture", textures_.laplacian().texture());
        textures_.bindSurfaces(frame, program);
        if (searches)
            search_.bindRows(program);
        else
            program.set("rowTexture",
                        textures_.surfaces().texture(1));  // Never read, but it must be of its kind.
        setLightUniforms(frame, program);
        bands.setUniforms(program);
        program.set("texelFromPixel", target.area().low - firstTexel);
        program.set("planeFromTexel",
                    vec3(vec2(firstTexel) + 0.5f - frame.view.center, 1) / frame.view.pixelsPerUnit);
        program.set("radius", outline.radius).set("fadeWidth", outline.fadeWidth);
        program.set("antialias", settings.flag("antialias")).set("background", frame.background());
        return program;
    }

    /// Quadrants count from the lower left, as toon_texture.glsl numbers the textures.
    void drawQuadrants(const Frame& frame) {
        constexpr int laplacianQuadrant = 1;
        const Rect picture = frame.view.picture(), bounds = boundModel(frame);
        const ivec2 cuts[] = {ivec2(0), picture.high / 2, picture.high};
        Rect held;
        for (int quadrant = 0; quadrant < 4; ++quadrant) {
            const int column = quadrant % 2;
            const int row = quadrant / 2;
            const Rect whole{{cuts[column].x, cuts[row].y}, {cuts[column + 1].x, cuts[row + 1].y}};
            const Rect part = whole.within(frame.region);
            if (part.isEmpty()) continue;

            // On screen every quadrant shows the same area, so the passes run once.
            const Rect inTile = whole.within(frame.tile()).moved(-whole.low);
            const Rect area = Rect{2 * inTile.low, 2 * inTile.high}.grown(3).within(picture);
            if (std::exchange(held, area) != area) {
                textures_.drawSurfaces(frame, area, bounds);
                if (frame.settings.is("toon.view", "pass2")) textures_.drawLaplacian(frame, bounds);
            }

            const bool isLaplacian = quadrant == laplacianQuadrant;
            const vec2 scale =
                vec2(isLaplacian ? textures_.laplacianPicture() : picture.high) / vec2(whole.size());
            const vec2 firstTexel = (isLaplacian ? textures_.laplacian() : textures_.surfaces()).area().low;
            frame.output.bind(part);
            gl::Program& program = frame.graphics.programs.use({.fragment = "toon_quadrant.frag"});
            textures_.bindSurfaces(frame, program);
            program.set("laplacianTexture", textures_.laplacian().texture()).set("quadrant", quadrant);
            program.set("texelFromPixel",
                        vec4(scale, vec2(frame.tile().low - whole.low) * scale - firstTexel));
            program.set("threshold", frame.settings.number("toon.threshold"))
                .set("background", frame.background());
            gl::fillTarget();
        }
    }

    ToonTextures textures_;
    EdgeSearch search_;
    gl::Target unsmoothed_{GL_RGBA8, GL_R8};
};

}  // namespace

extern const ModeKind toonKind = {createMode<Toon>};

}  // namespace shadelab
