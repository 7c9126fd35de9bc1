#include "modes/probe_row.h"

#include "core/text.h"

namespace shadelab {

ProbeRow::ProbeRow(std::string_view names, size_t unnamed, ivec2 firstPixel) {
    if (!names.empty()) names_ = split(names, ' ');
    names_.resize(names_.size() + unnamed);
    target_.cover({firstPixel, firstPixel + ivec2(names_.size(), 1)});
    target_.clear(target_.area());
}

std::vector<Term> ProbeRow::read() const {
    std::vector<glm::uvec4> pixels(names_.size());
    glReadPixels(0, 0, GLsizei(pixels.size()), 1, GL_RGBA_INTEGER, GL_UNSIGNED_INT, pixels.data());
    std::vector<Term> terms;
    for (size_t i = 0; i < pixels.size() && pixels[0].a; ++i)
        terms.emplace_back(names_[i], glm::uintBitsToFloat(glm::uvec3(pixels[i])), pixels[i].a);
    return terms;
}

}  // namespace shadelab
