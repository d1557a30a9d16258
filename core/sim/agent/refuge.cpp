#include "core/sim/agent/refuge.h"

namespace scurry {
namespace {

constexpr int kRefugeDirections = 24;
constexpr double kFurthestRefuge = 4;
constexpr double kRoomToMove = 0.25;
constexpr double kSlowestShove = 1;
constexpr double kFastestShove = 4.2;
constexpr double kShoveSeconds = 0.25;
constexpr Tick kTicksToWait = 20;
constexpr int kWaysToMoveOn = 8;
/// The search for room goes this much further than it lacks, so that it ends.
constexpr double kRoomOvershoot = 0.004;

/// A pocket that just holds it would be a trap.
bool can_move_on(const Probe& probe, Vec2 point) {
    const Vec2 wall = probe.nearest_solid(point, 2 * probe.radius).normal;
    for (int i = 0; i < kWaysToMoveOn; ++i) {
        if (!probe.sweep_solids(point, rotated(wall, direction_of(360.0 / kWaysToMoveOn * i)), kRoomToMove))
            return true;
    }
    return false;
}

std::optional<double> first_room_along(const Probe& probe, Vec2 from, Vec2 direction, double limit) {
    for (double distance = 0; distance < limit;) {
        const Vec2 point = from + direction * distance;
        const double lacking = std::max(probe.radius - probe.nearest_solid(point, probe.radius).distance,
                                        probe.berth - probe.nearest_body(point).distance);
        if (lacking <= 0 && can_move_on(probe, point)) return distance;
        distance += lacking > 0 ? lacking + kRoomOvershoot : probe.radius;
    }
    return std::nullopt;
}

std::optional<Refuge> nearest_refuge(const Probe& strict, const Probe& passage, Vec2 from, Vec2 facing,
                                     double foresight) {
    std::optional<Refuge> best;
    for (int i = 0; i < kRefugeDirections; ++i) {
        const Vec2 direction = rotated(facing, direction_of(360.0 * i / kRefugeDirections));
        const double limit = passage.free_run(from, direction, best ? best->distance : kFurthestRefuge, foresight);
        if (const auto distance = first_room_along(strict, from, direction, limit)) best = Refuge{direction, *distance};
    }
    return best;
}

/// Whoever is in its way is being pushed too, and has mostly gone by then.
bool has_time_to_wait(const Surroundings& around, Name intruder) {
    const int index = around.world.layout()->furnishing(intruder);
    const Tick moved_at = index < 0 ? 0 : around.placements[static_cast<std::size_t>(index)].moved_at;
    return moved_at > 0 && around.tick - moved_at < kTicksToWait;
}

}  // namespace

bool is_someone(const Crowd& crowd, Name name) {
    return std::ranges::any_of(crowd.threats(), [&](std::uint32_t slot) { return crowd.body(slot).name == name; });
}

Nearest intruder_on(const Agent& agent, const Surroundings& around) {
    if (agent.just_placed || around.changed_near(agent, agent.length)) {
        const Nearest solid = around.probe_for(agent).nearest_solid(agent.pos, agent.radius - kShoveDepth);
        if (solid.owner != 0) return solid;
    }
    // Animals keep out of each other's way, so once it is under way only a person can come onto it.
    if (!agent.just_placed && !around.crowd.is_touched_by_threat(agent)) return {};
    const Nearest body = around.probe_for(agent).nearest_body(agent.pos, !agent.just_placed);
    return body.distance < agent.radius - kShoveDepth ? body : Nearest{};
}

std::optional<Refuge> find_refuge(Probe probe, Vec2 from, Name intruder, Vec2 facing) {
    probe.ignored = 0;
    Probe passage = probe;
    passage.ignored = intruder;
    // Along the nearest wall is the way out of a squeeze, and no other direction may fit.
    const Nearest wall = passage.nearest_solid(from, 2 * probe.radius);
    if (wall.owner != 0) facing = wall.normal;
    if (const auto refuge = nearest_refuge(probe, passage, from, facing, kFurthestRefuge)) return refuge;
    // There is room between someone's feet to wait for a way, which is better than going through another animal.
    if (is_someone(probe.crowd, intruder)) return std::nullopt;
    if (auto refuge = nearest_refuge(probe, passage, from, facing, 0)) {
        refuge->crosses_another = true;
        return refuge;
    }
    passage.ignores_objects = true;
    if (const auto refuge = nearest_refuge(probe, passage, from, facing, 0)) return refuge;
    probe.ignores_drops = passage.ignores_drops = true;
    return nearest_refuge(probe, passage, from, facing, 0);
}

double shove_speed(double distance) {
    return std::clamp(distance / kShoveSeconds, kSlowestShove, kFastestShove);
}

void ease_aside(Agent& agent, const Surroundings& around) {
    const auto refuge = find_refuge(around.probe_for(agent), agent.pos, agent.shoved_by, agent.heading.forward);
    if (!refuge || (refuge->crosses_another && has_time_to_wait(around, agent.shoved_by))) {
        agent.speed = 0;
        return;
    }
    const double step = std::min(refuge->distance, shove_speed(refuge->distance) * kTickSeconds);
    agent.move_by(refuge->direction, step);
    if (step == refuge->distance) agent.shoved_by = 0;
}

}  // namespace scurry
