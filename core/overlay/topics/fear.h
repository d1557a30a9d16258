#pragma once

#include "core/overlay/palette.h"
#include "core/overlay/topic.h"

namespace scurry::fear {

inline constexpr LegendEntry kNoticed{palette::kOrange, Glyph::thick_line, "Noticed"};
inline constexpr LegendEntry kUnnoticed{palette::kSky, Glyph::dashes, "Unnoticed"};
inline constexpr LegendEntry kOccluder{palette::kSky, Glyph::cross, "Occluder"};
inline constexpr LegendEntry kSound{palette::kYellow, Glyph::ring, "Sound"};
inline constexpr LegendEntry kFright{palette::kVermillion, Glyph::diamond, "Fright"};

void draw(const Focus& focus, DrawList& list);
Row summary(const Focus& focus);
Table table(const Focus& focus);
/// Every animal that knows fear, with its level and state.
Table levels(const Focus& focus);

/// The fear that it adds: "+0.30" for a sound, "+0.30/s" for a sight.
std::string amount_of(const StimulusNote& stimulus);
/// Whether it is on the animal's storey, or came through a stairwell or a hole.
inline bool is_within_ken(const StimulusNote& stimulus) {
    return stimulus.unnoticed != "on another floor";
}

}  // namespace scurry::fear
