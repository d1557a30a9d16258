#pragma once

#include "core/draw/color.h"

// Okabe and Ito's colours, which stay apart under the common kinds of colour blindness, and two neutrals.
namespace scurry::palette {

inline constexpr Color kOrange = Color::hex(0xE69F00);
inline constexpr Color kSky = Color::hex(0x56B4E9);
inline constexpr Color kBlue = Color::hex(0x0072B2);
inline constexpr Color kGreen = Color::hex(0x009E73);
inline constexpr Color kYellow = Color::hex(0xF0E442);
inline constexpr Color kVermillion = Color::hex(0xD55E00);
inline constexpr Color kPurple = Color::hex(0xCC79A7);
inline constexpr Color kWhite = Color::hex(0xFFFFFF);
inline constexpr Color kGrey = Color::hex(0xB4B4B4);

/// From blue at 0 to yellow at 1, ever lighter: viridis without the end that is lost on a dark floor.
Color ramp(double share);

}  // namespace scurry::palette
