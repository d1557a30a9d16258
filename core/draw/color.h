#pragma once

#include <cstdint>

namespace scurry {

/// sRGB.
struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    static constexpr Color hex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb)};
    }
    constexpr Color with_opacity(double opacity) const { return {r, g, b, static_cast<std::uint8_t>(opacity * 255)}; }
    bool operator==(const Color&) const = default;
};

}  // namespace scurry
