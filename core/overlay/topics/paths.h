#pragma once

#include "core/overlay/palette.h"
#include "core/overlay/topic.h"
#include "core/sim/agent/species.h"
#include "core/species/loaded.h"

namespace scurry::paths {

inline constexpr LegendEntry kCurrent{palette::kSky, Glyph::thick_line, "Current"};
inline constexpr LegendEntry kGoal{palette::kSky, Glyph::ring, "Goal"};
inline constexpr LegendEntry kTrail{palette::kBlue, Glyph::line, "Trail"};
inline constexpr LegendEntry kRejected{palette::kPurple, Glyph::dashes, "Rejected"};
inline constexpr LegendEntry kBlocker{palette::kPurple, Glyph::cross, "Blocker"};
inline constexpr LegendEntry kHeading{palette::kYellow, Glyph::arrow, "Heading"};
inline constexpr LegendEntry kSine{palette::kOrange, Glyph::wave, "Sine path"};
inline constexpr LegendEntry kSegments{palette::kWhite, Glyph::dot, "Segments"};

void draw(const Focus& focus, DrawList& list);
Row summary(const Focus& focus);
Table table(const Focus& focus);

inline bool slithers(const ActorView& actor) {
    return look_of(actor.kind).build == Build::serpent;
}
/// The tip of the arrow that shows which way a serpent's head points.
inline Vec2 heading_tip(const ActorView& actor) {
    return actor.pose.to_world({0.25, 0});
}

/// Whether it has finished with its latest path, and waits.
inline bool is_done(const ActorView& actor) {
    const Conduct conduct = conduct_of(actor.state, actor.kind);
    return conduct == Conduct::resting || conduct == Conduct::waiting || conduct == Conduct::hiding;
}

}  // namespace scurry::paths
