#include "core/fish/swim.h"

#include <cmath>

namespace shadelab {

// Both start steeply, so that a slow fish is seen to swim.
float findAmplitude(float speed) {
    return speed * (2.2f - 0.6f * speed);
}

float findBeat(float speed) {
    return speed * (2.4f - 0.4f * speed);
}

float Swimmer::speed(const Settings& settings) const {
    const float wanted = settings.number("fish.speed");
    return settings.flag("paused") ? wanted : easedSpeed_.value_or(wanted);
}

bool Swimmer::isMoving(const Settings& settings) const {
    return !settings.flag("paused") && (settings.number("fish.speed") > 0 || speed(settings) > 0);
}

void Swimmer::advance(Settings& settings, double seconds) {
    if (settings.flag("paused")) return;
    // The gap decays exponentially, and also at a steady rate so that it closes within half a second.
    constexpr double timeConstant = 0.2;
    constexpr double overshoot = 0.1;
    const double wanted = settings.number("fish.speed");
    const double gap = speed(settings) - wanted;
    const double left = (std::abs(gap) + overshoot) * std::exp(-seconds / timeConstant) - overshoot;
    easedSpeed_ = float(wanted + std::copysign(std::max(left, 0.0), gap));
    if (*easedSpeed_ == 0) return;
    settings.adjust("fish.phase",
                    std::fmod(settings.exact("fish.phase") + findBeat(*easedSpeed_) * seconds, 1.0));
}

}  // namespace shadelab
