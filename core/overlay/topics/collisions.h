#pragma once

#include "core/overlay/palette.h"
#include "core/overlay/topic.h"

namespace scurry::collisions {

inline constexpr LegendEntry kContact{palette::kVermillion, Glyph::dot, "Contact"};
inline constexpr LegendEntry kNormal{palette::kYellow, Glyph::thick_line, "Normal"};
inline constexpr LegendEntry kChosen{palette::kSky, Glyph::arrow, "Direction chosen"};
inline constexpr LegendEntry kGrown{palette::kGreen, Glyph::patch, "Grown shapes"};
inline constexpr LegendEntry kSolid{palette::kGrey, Glyph::line, "True shapes"};
inline constexpr LegendEntry kBody{palette::kWhite, Glyph::ring, "Its radius"};

/// At the height of the ground on the animal's side of it, and not on top of the step that it met.
inline Vec3 place_of(const ContactNote& contact, const Relief& relief) {
    constexpr double kClearOfIt = 0.01;
    return {contact.point, relief.at(contact.point + contact.normal * kClearOfIt).z};
}

void draw(const Focus& focus, DrawList& list);
Row summary(const Focus& focus);
Table table(const Focus& focus);

}  // namespace scurry::collisions
