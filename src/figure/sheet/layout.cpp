#include "figure/sheet/layout.h"

#include <map>

namespace shadelab {
namespace {

/// Farther apart, the eye can't carry a feature from one view to the next.
constexpr float leastGap = 5, widestGap = 35;

/// A column or a row.
struct Track {
    float size = 0, before = 0, after = 0, center = 0;
};

std::map<int, Track> listTracks(std::span<const SheetView> views, int axis) {
    std::map<int, Track> tracks;
    for (const SheetView& view : views) {
        Track& track = tracks[view.cell[axis]];
        track = {std::max(track.size, view.size[axis]), std::max(track.before, view.before[axis]),
                 std::max(track.after, view.after[axis])};
    }
    return tracks;
}

}  // namespace

double findLargestScale(std::span<const SheetView> views, const Extent& room) {
    double largest = INFINITY;
    for (const int axis : {0, 1}) {
        double free = room.high[axis] - room.low[axis] - leastGap, size = 1e-30;
        for (const auto& [cell, track] : listTracks(views, axis)) {
            free -= track.before + track.after + leastGap;
            size += track.size;
        }
        largest = std::min(largest, std::max(free, 0.0) / size);
    }
    return largest;
}

void placeViews(std::span<SheetView> views, const Extent& room, double scale) {
    for (const int axis : {0, 1}) {
        std::map<int, Track> tracks = listTracks(views, axis);
        float free = room.high[axis] - room.low[axis];
        for (const auto& [cell, track] : tracks)
            free -= track.before + float(scale * track.size) + track.after;
        // Views never overlap. If they don't fit, they run off the paper.
        const auto count = float(tracks.size());
        const float gap = std::clamp(free / (count + 1), leastGap, widestGap);
        float at = room.low[axis] + (free - gap * (count - 1)) / 2;
        for (auto& [cell, track] : tracks) {
            track.center = at + track.before + float(scale * track.size) / 2;
            at += track.before + float(scale * track.size) + track.after + gap;
        }
        for (SheetView& view : views) view.center[axis] = tracks[view.cell[axis]].center;
    }
}

double roundScaleDown(double most) {
    most = std::clamp(most, 1e-12, 1e12) * (1 + 1e-6);
    const double power = std::pow(10.0, std::floor(std::log10(most)));
    return power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
}

}  // namespace shadelab
