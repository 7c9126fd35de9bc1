#pragma once

// Notes are what parts and sections add to a picture in every mode: the cut's outline and hatching, trails,
// ghosts' lines and balloons. They come in a Drawing, from the Illustrator.

#include "core/parts/arrangement.h"

namespace shadelab {

/// Whether there can be any.
inline bool needsNotes(const Settings& settings) {
    return !settings.is("section", "off") || settings.flag("parts.numbers") ||
           !settings.text("parts.ghost").empty() ||
           (settings.flag("parts.trails") && !settings.text("parts.move").empty());
}

/// In pixels, for a picture in which a width of 1 takes `widthScale`.
inline float measureBalloonRadius(float widthScale) {
    return std::max(13 * widthScale, 7.0f);
}

/// How far balloons stand out from the box round what is shown, if they have the room.
inline float measureBalloonMargin(const Settings& settings, float widthScale) {
    return settings.flag("parts.numbers") ? 4 * measureBalloonRadius(widthScale) : 0;
}

/// The strip at the right of the picture that a colour bar and its numbers take.
inline float measureBarRoom(float widthScale) {
    return 125 * std::max(widthScale, 0.55f);
}

}  // namespace shadelab
