#include "core/overlay/palette.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace scurry::palette {

Color ramp(double share) {
    constexpr std::array kStops{Color::hex(0x31688E), Color::hex(0x21918C), Color::hex(0x35B779), Color::hex(0x90D743),
                                Color::hex(0xFDE725)};
    const double place = std::clamp(share, 0.0, 1.0) * (kStops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), kStops.size() - 2);
    const auto mix = [&](std::uint8_t Color::* channel) {
        const double low = kStops[below].*channel;
        const double high = kStops[below + 1].*channel;
        return static_cast<std::uint8_t>(std::lround(std::lerp(low, high, place - static_cast<double>(below))));
    };
    return {mix(&Color::r), mix(&Color::g), mix(&Color::b)};
}

}  // namespace scurry::palette
