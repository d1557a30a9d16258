#pragma once

#include "core/overlay/palette.h"
#include "core/overlay/topic.h"

namespace scurry::hiding {

inline constexpr LegendEntry kScored{palette::kGreen, Glyph::ramp, "Score, low to high"};
inline constexpr LegendEntry kWinner{palette::kYellow, Glyph::diamond, "Winner"};
inline constexpr LegendEntry kRuledOut{palette::kGrey, Glyph::cross, "Ruled out"};
inline constexpr LegendEntry kThreat{palette::kVermillion, Glyph::ring, "Threat"};
inline constexpr LegendEntry kCover{palette::kSky, Glyph::patch, "Cover"};
inline constexpr LegendEntry kTooLow{palette::kPurple, Glyph::dashes, "Too low"};

void draw(const Focus& focus, DrawList& list);
Row summary(const Focus& focus);
Table table(const Focus& focus);
/// The cover and the gap of a piece of furniture.
Row shelter_row(const Snapshot& snapshot, const Shelter& shelter);

/// A candidate's mark. Its colour ranks it among the scores of its own decision.
LegendEntry mark_of(const HidingDecision& decision, const HidingNote& candidate);

}  // namespace scurry::hiding
