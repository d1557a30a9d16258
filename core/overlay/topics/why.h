#pragma once

#include "core/explain/survey.h"
#include "core/explain/why_not.h"
#include "core/overlay/palette.h"
#include "core/overlay/pen.h"
#include "core/overlay/table.h"

// The tables of the Why dock, and what it and its tools draw.
namespace scurry::why {

inline constexpr LegendEntry kChosen{palette::kYellow, Glyph::diamond, "Chosen"};
inline constexpr LegendEntry kOption{palette::kSky, Glyph::dot, "Option"};
inline constexpr LegendEntry kRuledOut{palette::kGrey, Glyph::cross, "Ruled out"};
inline constexpr LegendEntry kThreat{palette::kVermillion, Glyph::ring, "Threat"};
inline constexpr LegendEntry kInTheWay{palette::kVermillion, Glyph::thick_line, "In the way"};

NameOf names_in(const Snapshot& snapshot);
LegendEntry mark_of(const Candidate& candidate);

Table considered(const Snapshot& snapshot, const Explanation& explanation);
Table sensed(const Snapshot& snapshot, const Explanation& explanation);
Table drawn(const Explanation& explanation);
/// The sentence, and a line for each candidate.
std::string as_text(const Snapshot& snapshot, const Explanation& explanation);
std::string sentence_of(const Snapshot& snapshot, const SegmentTest& test);

void draw(const Pen& storey, const Explanation& explanation);
void draw(const Pen& storey, const Snapshot& snapshot, const Explanation& explanation, const WhyNot& answer);
void draw(const Pen& storey, const Snapshot& snapshot, const SegmentTest& test);
void draw(const Pen& pen, const Reach& reach);
void draw_ground_for_people(const Pen& pen, const std::vector<GroundPatch>& patches);

}  // namespace scurry::why
