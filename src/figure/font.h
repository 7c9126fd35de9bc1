#pragma once

#include <memory>

#include "core/drawing/drawing.h"

struct stbtt_fontinfo;

namespace shadelab {

/// The one font of all figures. Until it has been given its file, text is measured roughly and has no shape.
class Font {
public:
    Font();
    ~Font();

    /// A TrueType file of our own: the reader trusts it.
    void load(std::string file);
    bool isLoaded() const { return !file_.empty(); }

    /// In ems.
    float measure(std::string_view text) const;
    bool covers(std::string_view text) const;
    /// Where a label's first letter stands.
    vec2 findStart(const Label& label) const;
    /// A label's letters, for painters that have no text.
    Fill outline(const Label& label) const;

private:
    float advanceOf(int letter) const;

    std::string file_;
    std::unique_ptr<stbtt_fontinfo> info_;
};

}  // namespace shadelab
