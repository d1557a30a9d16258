#pragma once

#include <string>
#include <vector>

#include "core/overlay/legend.h"
#include "core/replay/marks/mark_index.h"
#include "core/replay/viewpoint.h"

// What the timeline draws.
namespace scurry {

struct Stretch {
    TickRange ticks;
    std::string_view state;
};

struct Lane {
    std::vector<Stretch> stretches;
    std::vector<Mark> marks;
};

/// A lane for each actor, and last one for the whole run: its sounds, edits, other events and anomalies. Of what falls
/// within `grain` ticks, only the last state and the first mark of each kind are kept.
std::vector<Lane> lanes_of(const MarkIndex& mark_index, const std::vector<std::string>& actors, TickRange range,
                           Tick grain);

/// The longest part of those ticks that has no mark in the middle of the lane, where a word could stand.
TickRange clearest_part(const Lane& lane, TickRange ticks);

Color color_of_state(std::string_view state);
LegendEntry style_of(MarkKind kind);

}  // namespace scurry
