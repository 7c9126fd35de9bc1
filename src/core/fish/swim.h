#pragma once

#include <optional>

#include "core/settings.h"

namespace shadelab {

/// How far the tip of the tail swings to each side, in cylinder radii.
float findAmplitude(float speed);

/// Cycles a second.
float findBeat(float speed);

/// The one thing about swimming that the settings don't hold: the speed as it catches up with `fish.speed`.
class Swimmer {
public:
    /// The speed to draw. While paused it is the setting itself.
    float speed(const Settings& settings) const;

    bool isMoving(const Settings& settings) const;

    /// Adds the beat to `fish.phase`, which therefore never jumps when the beat changes.
    void advance(Settings& settings, double seconds);

    /// Catches up at once, as when swimming resumes after the speed was changed during a pause.
    void settle(const Settings& settings) { easedSpeed_ = settings.number("fish.speed"); }

private:
    std::optional<float> easedSpeed_;
};

}  // namespace shadelab
