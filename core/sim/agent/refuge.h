#pragma once

#include "core/sim/agent/surroundings.h"

// Getting out from under whatever has been moved onto an agent.
namespace scurry {

/// How much of an overlap counts as being shoved.
inline constexpr double kShoveDepth = 0.002;

struct Refuge {
    Vec2 direction{1, 0};
    double distance = 0;
    bool crosses_another = false;
};

/// Whether that is a person, a zombie or a player.
bool is_someone(const Crowd& crowd, Name name);

/// False for nearly everyone in nearly every tick, and much quicker than `intruder_on`.
inline bool may_be_intruded_on(const Agent& agent, const Surroundings& around) {
    return agent.just_placed || around.changed_near(agent, agent.length) || around.crowd.is_touched_by_threat(agent);
}

/// What overlaps the disc of an agent that only ever moves where it is free to; no owner for nothing.
Nearest intruder_on(const Agent& agent, const Surroundings& around);

/// The nearest place with room to move on from, in a straight line that passes only through `intruder`. Where there is
/// none, and the intruder is a thing, it may pass through animals and other furniture too, and at last over a drop, but
/// never through a wall.
std::optional<Refuge> find_refuge(Probe probe, Vec2 from, Name intruder, Vec2 facing);

/// The pace that covers the distance well within a second, and never looks like a jump.
double shove_speed(double distance);

/// Takes one tick's step toward a refuge, for an agent that is `shoved_by` something. Clears that once it is there.
void ease_aside(Agent& agent, const Surroundings& around);

}  // namespace scurry
