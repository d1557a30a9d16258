#include "core/sim/people/person.h"

#include "core/sim/refuge.h"

namespace scurry {
namespace {

constexpr double kPersonTurn = 7;
/// The navigation mesh cuts corners by up to this much, and shoulders give.
constexpr double kShoulderGive = 0.09;
constexpr double kPersonalGap = 0.1;
constexpr int kPatienceTicks = 50;
constexpr double kWanderRange = 9;
constexpr double kWorthTheWalk = 1;
constexpr Tick kTicksBeforeRetry = 30;

/// The indoor point that it makes for: in another room, if one of a few draws lands in one.
Vec2 draw_destination(Person& person, const Shell& shell) {
    const SpaceIndex here = shell.space_at(person.pos);
    const Vec2 low = glm::max(person.pos - kWanderRange, glm::min(shell.bounds().low, person.pos - 1.0));
    const Vec2 high = glm::min(person.pos + kWanderRange, glm::max(shell.bounds().high, person.pos + 1.0));
    Vec2 destination = person.pos;
    for (int draw = 0, indoors = 0; draw < 24 && indoors < 2; ++draw) {
        const double x = person.random.between(low.x, high.x);
        const Vec2 point{x, person.random.between(low.y, high.y)};
        const SpaceIndex space = shell.space_at(point);
        if (space == kNoSpace && shell.indoors(person.pos)) continue;
        destination = point;
        indoors += space == here ? 1 : 2;
    }
    return destination;
}

void choose_walk(Person& person, const PersonTuning& tuning, const Surroundings& around) {
    const Storey& storey = around.world.storey(person.floor);
    const Vec2 destination = draw_destination(person, storey.shell());
    person.found = around.navigator.path(storey, person.floor, person.pos, destination, person.radius, person.headroom);
    person.pace = tuning.speed * person.random.between(0.85, 1.1);
    if (person.ahead().empty() || glm::distance(person.ahead().back(), person.pos) < kWorthTheWalk) {
        person.drop_path();
        person.waits_until = around.tick + kTicksBeforeRetry;
        return;
    }
    around.report(person, PathReport{person.pos, person.ahead().back(), person.pace, "wandering"});
}

/// A wanderer steps round animals and other people, and treads on none.
std::optional<Vec2> free_direction(const Person& person, Probe probe, Vec2 wanted, double step) {
    probe.radius -= kShoulderGive;
    if (probe.sweep_solids(person.pos, wanted, step)) return std::nullopt;
    for (const double aside : {0, -45, 45, -80, 80}) {
        const Vec2 way = rotated(wanted, direction_of(aside));
        if (!probe.sweep_bodies(person.pos, way, step + kPersonalGap) && !probe.sweep_solids(person.pos, way, step))
            return way;
    }
    return std::nullopt;
}

void follow_path(Person& person, const Surroundings& around) {
    double stride = person.pace * kTickSeconds;
    const double before = person.travelled;
    while (stride > 0 && !person.ahead().empty()) {
        const Vec2 target = person.ahead().front();
        const double distance = glm::distance(person.pos, target);
        const double step = std::min(stride, distance);
        const Vec2 wanted = unit_or(target - person.pos, person.heading.forward);
        const std::optional<Vec2> way =
            person.orders ? wanted : free_direction(person, around.probe_for(person), wanted, step);
        if (way != wanted) ++person.ticks_held_up;
        if (!way) break;
        person.move_by(*way, step);
        stride -= step;
        if (way == wanted && step == distance) {
            ++person.next;
            person.ticks_held_up = 0;
        } else {
            person.heading.turn_toward(yaw_of(*way), kPersonTurn, around.tick);
            break;
        }
    }
    person.speed = (person.travelled - before) * kTickRate;
}

bool is_pushed_aside(Person& person, const Surroundings& around) {
    if (person.orders || person.just_placed) return false;
    if (person.shoved_by == 0 &&
        (around.changed_near(person, person.radius) || (person.wanders && around.tick == person.waits_until))) {
        person.shoved_by =
            around.probe_for(person).nearest_solid(person.pos, person.radius - kShoulderGive - kShoveDepth).owner;
    }
    if (person.shoved_by == 0) return false;
    person.drop_path();
    ease_aside(person, around);
    return true;
}

}  // namespace

void walk_about(Person& person, const PersonTuning& tuning, const Surroundings& around) {
    if (is_pushed_aside(person, around)) return;
    if (person.ahead().empty() && person.wanders && around.tick >= person.waits_until)
        choose_walk(person, tuning, around);
    if (!person.ahead().empty()) {
        follow_path(person, around);
        if (person.ahead().empty() || person.ticks_held_up > kPatienceTicks) {
            const double pause = person.ahead().empty() ? person.random.between(tuning.pause_min, tuning.pause_max) : 0;
            person.waits_until = around.tick + 1 + ticks_in(pause);
            person.drop_path();
        }
    } else if (!person.just_placed) {
        person.speed = move_toward(person.speed, 0, 0.2);
    }
    enter(person, person.ahead().empty() ? PersonState::stand : PersonState::walk, kPersonStates, around);
}

}  // namespace scurry
