#include "figure/font.h"

#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

namespace shadelab {
namespace {

std::vector<int> decodeUtf8(std::string_view text) {
    std::vector<int> letters;
    for (const char byte : text) {
        const int lead = std::countl_one(uint8_t(byte));
        if (lead == 1 && !letters.empty())
            letters.back() = (letters.back() & 0xffff) << 6 | (byte & 0x3f);
        else
            letters.push_back(uint8_t(byte) & 0x7f >> lead);
    }
    return letters;
}

vec2 findDirection(const Label& label) {
    return {std::cos(glm::radians(label.degrees)), std::sin(glm::radians(label.degrees))};
}

}  // namespace

Font::Font() : info_(std::make_unique<stbtt_fontinfo>()) {}
Font::~Font() = default;

void Font::load(std::string file) {
    file_ = std::move(file);
    if (!stbtt_InitFont(info_.get(), reinterpret_cast<const uint8_t*>(file_.data()), 0)) file_.clear();
}

float Font::advanceOf(int letter) const {
    constexpr float usualAdvance = 0.56f;
    if (!isLoaded()) return usualAdvance;
    int advance = 0;
    stbtt_GetCodepointHMetrics(info_.get(), letter, &advance, nullptr);
    return float(advance) * stbtt_ScaleForMappingEmToPixels(info_.get(), 1);
}

float Font::measure(std::string_view text) const {
    float width = 0;
    for (const int letter : decodeUtf8(text)) width += advanceOf(letter);
    return width;
}

bool Font::covers(std::string_view text) const {
    return !isLoaded() || std::ranges::all_of(decodeUtf8(text), [&](int letter) {
        return stbtt_FindGlyphIndex(info_.get(), letter) != 0;
    });
}

vec2 Font::findStart(const Label& label) const {
    return label.position -
           findDirection(label) * (measure(label.text) * label.size * float(label.anchor) / 2);
}

Fill Font::outline(const Label& label) const {
    constexpr int stepsPerCurve = 5;
    Fill fill{.color = label.color, .group = label.group, .isNote = true};
    if (!isLoaded()) return fill;
    const vec2 along = findDirection(label) * label.size;
    const glm::mat2 turn =
        glm::mat2(along, vec2(-along.y, along.x)) * stbtt_ScaleForMappingEmToPixels(info_.get(), 1);
    vec2 pen = findStart(label);
    for (const int letter : decodeUtf8(label.text)) {
        stbtt_vertex* vertices = nullptr;
        const int count = stbtt_GetCodepointShape(info_.get(), letter, &vertices);
        for (const stbtt_vertex& vertex : std::span(vertices, size_t(count))) {
            if (vertex.type == STBTT_vmove) fill.rings.emplace_back();
            std::vector<vec2>& ring = fill.rings.back();
            const vec2 to = pen + turn * vec2(vertex.x, vertex.y);
            if (vertex.type == STBTT_vcurve) {
                const vec2 from = ring.back(), control = pen + turn * vec2(vertex.cx, vertex.cy);
                for (int step = 1; step < stepsPerCurve; ++step) {
                    const float t = float(step) / stepsPerCurve;
                    ring.push_back(glm::mix(glm::mix(from, control, t), glm::mix(control, to, t), t));
                }
            }
            ring.push_back(to);
        }
        stbtt_FreeShape(info_.get(), vertices);
        pen += along * advanceOf(letter);
    }
    return fill;
}

}  // namespace shadelab
