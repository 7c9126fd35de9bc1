#pragma once

// The page's share of a PDF. web/loader/pdf.js makes the document round it, with the font and the picture.

#include "core/json.h"
#include "figure/print/page.h"

namespace shadelab {

/// A content stream (ISO 32000-1, section 8) of the fills and strokes.
std::string writePdfPaths(const Page& page);

/// The rest, in points: see PdfPage in web/bridge/shapes/figure.d.ts.
void describePdfPage(JsonWriter& json, const Page& page, const Font& font);

}  // namespace shadelab
