#include "core/species/people/person.h"

#include <array>
#include <cmath>

#include "core/sim/agent/footing.h"
#include "core/sim/agent/refuge.h"
#include "core/sim/orders/orders.h"
#include "core/sim/orders/walking.h"
#include "core/species/people/doorman.h"

namespace scurry {
namespace {

constexpr double kPersonTurn = 7;
/// Shoulders give this much.
constexpr double kShoulderGive = 0.09;
/// How many places a search for a route goes on from, at least and for each metre to its goal.
constexpr double kLeastEffort = 600;
constexpr double kEffortPerMetre = 120;
/// A stroll may end anywhere, so it is not worth a slow tick.
constexpr double kShareOfEffortOnAStroll = 0.25;
constexpr double kPersonalGap = 0.1;
constexpr int kPatienceTicks = 50;
constexpr int kWalksBeforeSqueezing = 2;
constexpr double kStepBack = 0.45;
constexpr double kWanderRange = 9;
constexpr double kWorthTheWalk = 1;
constexpr Tick kTicksBeforeRetry = 30;
/// And up to as long again, so that they do not all look for a route in one tick.
constexpr Tick kPauseAfterPlacing = kTickRate;
/// A move shorter than this is a step, as when it is dragged; a longer one is a jump.
constexpr double kLongestStep = 0.5;
/// It is content to get this near to where it was wandering.
constexpr double kNearEnough = 0.6;
constexpr double kOffTheStairs = 1.2;
constexpr int kDestinationDraws = 24;
constexpr int kIndoorDraws = 2;
/// As shares of the usual pace.
constexpr double kSlowestStroll = 0.85;
constexpr double kBriskestStroll = 1.1;
constexpr double kHurriedStroll = 2;
/// In m/s each tick, for the legs of one who has stopped.
constexpr double kSlowingDown = 0.2;
/// The share of its radius by which it may overlap something and still count as fitting.
constexpr double kSqueezeShare = 0.4;
/// In degrees, in the order in which they are tried.
constexpr auto kWaysToStepBack = std::to_array<double>({0, -30, 30, -60, 60, -90, 90, -120, 120, -150, 150, 180});
constexpr auto kWaysToStepRound = std::to_array<double>({0, -45, 45, -80, 80});
constexpr double kShortStepBack = kStepBack / 3;
/// A driven body that goes further in a tick was put there.
constexpr double kLongestDrive = 2;
/// A game's frames and the ticks do not keep step, so a driven body's speed is a running mean.
constexpr double kSpeedSmoothing = 0.15;
constexpr double kSlowestDrive = 0.02;

/// The indoor point that it makes for: clear of furniture and in another room, if one of a few draws is.
Vec2 draw_destination(Person& person, const Probe& probe) {
    const SpaceIndex here = probe.space_at(person.pos);
    const Bounds& building = probe.world.solids().extent();
    const Vec2 low = glm::max(person.pos - kWanderRange, glm::min(building.low, person.pos - 1.0));
    const Vec2 high = glm::min(person.pos + kWanderRange, glm::max(building.high, person.pos + 1.0));
    Vec2 destination = person.pos;
    for (int draw = 0, indoors = 0; draw < kDestinationDraws && indoors < kIndoorDraws; ++draw) {
        const double x = person.random.between(low.x, high.x);
        const Vec2 point{x, person.random.between(low.y, high.y)};
        const SpaceIndex space = probe.space_at(point);
        if (space == kNoSpace && probe.indoors(person.pos)) continue;
        destination = point;
        if (probe.world.ground().obstacle_at({point, person.z}, person.radius, probe) != nullptr) continue;
        indoors += space == here ? 1 : 2;
    }
    return destination;
}

/// Returns whether it drew some stairs from this storey, and has a path to their far end.
bool head_for_stairs(Person& person, const PersonTuning& tuning, const Surroundings& around) {
    const std::span<const StairEnd> all = around.probe_for(person).stairs();
    if (all.empty() || !person.random.chance(tuning.stairs_share)) return false;
    const StairEnd& drawn = all[static_cast<std::size_t>(person.random.below(static_cast<int>(all.size())))];
    const Goal landing{drawn.far + Vec3{drawn.onward * kOffTheStairs, 0}, kNearEnough};
    head_for(person, landing, false, around);
    return std::abs(person.path.end.z - drawn.far.z) <= landing.height_slack;
}

/// People who wait for each other in a passage would wait for good, so after a while they brush past.
bool brushes_past(const Person& person, const Crowd& crowd, Name other) {
    return person.walks_abandoned >= kWalksBeforeSqueezing &&
           std::ranges::any_of(crowd.threats(), [&](std::uint32_t slot) {
               const Body& body = crowd.body(slot);
               return body.name == other && !body.prey;
           });
}

/// Whoever it is brushing past must not hide an animal beyond them.
Probe probe_on_foot(const Person& person, const Surroundings& around) {
    Probe probe = around.probe_for(person);
    probe.radius -= kShoulderGive;
    if (person.walks_abandoned < kWalksBeforeSqueezing) return probe;
    const Name nearest = probe.nearest_body(person.pos, true).owner;
    if (brushes_past(person, probe.crowd, nearest)) probe.ignored = nearest;
    return probe;
}

/// An animal that keeps it from walking may be pinned by it in turn, so it backs off. Returns whether it found a way.
bool make_room(Person& person, const Surroundings& around) {
    if (person.walks_abandoned < kWalksBeforeSqueezing) return false;
    const Probe probe = probe_on_foot(person, around);
    const Nearest beside = probe.nearest_body(person.pos);
    if (beside.distance > person.radius + kPersonalGap) return false;
    for (const double length : {kStepBack, kShortStepBack}) {
        for (const double aside : kWaysToStepBack) {
            const Vec2 way = rotated(beside.normal, direction_of(aside));
            const std::optional<Hit> body = probe.sweep_bodies(person.pos, way, length + kPersonalGap);
            if ((body && !brushes_past(person, probe.crowd, body->owner)) ||
                probe.sweep_solids(person.pos, way, length))
                continue;
            person.drop_path();
            person.path.add({person.pos + way * length, person.z});
            return true;
        }
    }
    return false;
}

void choose_walk(Person& person, const PersonTuning& tuning, const Surroundings& around) {
    if (make_room(person, around)) return;
    const bool takes_stairs = head_for_stairs(person, tuning, around);
    if (!takes_stairs) {
        const Vec2 destination = draw_destination(person, around.probe_for(person));
        head_for(person, {{destination, person.z}, kNearEnough, kInfinity}, true, around, kShareOfEffortOnAStroll);
    }
    person.pace = tuning.speed * person.random.between(kSlowestStroll, kBriskestStroll);
    if (person.ahead().empty() ||
        (!person.on_stairs && glm::distance(person.path.end, person.feet()) < kWorthTheWalk)) {
        person.drop_path();
        person.waits_until = around.tick + kTicksBeforeRetry;
        person.walks_abandoned = std::min(person.walks_abandoned + 1, kWalksBeforeSqueezing);
        return;
    }
    around.report(person, PathReport{person.pos, Vec2{person.path.end}, person.pace,
                                     takes_stairs ? "to the stairs" : "wandering"});
}

/// A wanderer steps round animals and other people, and treads on none.
std::optional<Vec2> free_direction(const Person& person, const Probe& probe, Vec2 wanted, double step) {
    if (probe.sweep_solids(person.pos, wanted, step)) return std::nullopt;
    for (const double aside : kWaysToStepRound) {
        const Vec2 way = rotated(wanted, direction_of(aside));
        const std::optional<Hit> body = probe.sweep_bodies(person.pos, way, step + kPersonalGap);
        if ((!body || brushes_past(person, probe.crowd, body->owner)) && !probe.sweep_solids(person.pos, way, step))
            return way;
    }
    return std::nullopt;
}

/// A script's walk goes through whatever is in its way, but never out over nothing.
std::optional<Vec2> ordered_direction(const Person& person, Vec2 wanted, double step, const Surroundings& around) {
    const Probe probe = around.probe_for(person);
    const Vec3 next = probe.place_at(person.pos + wanted * step);
    if (person.ghost || around.world.solids().is_level(next, probe.foot)) return wanted;
    return around.world.ground().under(next, probe).z >= next.z - probe.stair ? std::optional{wanted} : std::nullopt;
}

void pass_waypoint(Person& person, const Surroundings& around) {
    person.ticks_held_up = 0;
    if (person.orders) {
        ++person.orders_done;
    } else if (++person.path.next == person.path.count && person.path.is_cut) {
        head_for(person, {person.path.end}, false, around);
    }
}

void follow_path(Person& person, const PersonTuning& tuning, const Surroundings& around) {
    // A script's walk keeps its time, whether or not the door is open by then.
    const bool waits =
        !(person.ghost && person.orders) && open_doors_ahead(person, person.ahead(), around) && !person.orders;
    double stride =
        waits ? 0 : person.pace * (person.on_stairs && !person.orders ? tuning.stairs_pace : 1) * kTickSeconds;
    const double before = person.travelled;
    while (stride > 0 && !person.ahead().empty()) {
        const Vec2 target = person.ahead().front();
        const double distance = glm::distance(person.pos, target);
        const double step = std::min(stride, distance);
        const Vec2 wanted = unit_or(target - person.pos, person.heading.forward);
        const std::optional<Vec2> way = person.orders
                                            ? ordered_direction(person, wanted, step, around)
                                            : free_direction(person, probe_on_foot(person, around), wanted, step);
        if (way != wanted) ++person.ticks_held_up;
        if (!way) break;
        person.move_by(*way, step);
        stride -= step;
        if (way == wanted && step == distance) {
            pass_waypoint(person, around);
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

void end_walk(Person& person, const PersonTuning& tuning, const Surroundings& around) {
    const bool arrived = person.ahead().empty();
    person.walks_abandoned = arrived ? 0 : std::min(person.walks_abandoned + 1, kWalksBeforeSqueezing);
    person.drop_path();
    const double pause = arrived ? person.random.between(tuning.pause_min, tuning.pause_max) : 0;
    person.waits_until = around.tick + 1 + ticks_in(pause);
}

/// Returns whether an order took its turn.
bool does_as_bidden(Person& person, const PersonTuning& tuning, const Surroundings& around) {
    if (person.bidding == Bidding::stay && person.is_walking()) release(person, around);
    if (person.bidding == Bidding::none) return false;
    const Order& order = order_of(person, around);
    if (!order.has_set_off && is_under_way(person)) person.drop_path();
    if (open_doors_ahead(person, order.path.ahead(), around)) {
        person.speed = 0;
        return true;
    }
    const double pace =
        tuning.speed * pace_between(kSlowestStroll, order.hurry ? kHurriedStroll : kBriskestStroll, order);
    Probe probe = around.probe_for(person);
    probe.radius -= kShoulderGive;
    return obey_on_foot(person, probe, {pace * (person.on_stairs ? tuning.stairs_pace : 1), kPersonTurn, kInfinity},
                        around);
}

}  // namespace

void Person::describe(FieldVisitor& visit) {
    Agent::describe(visit);
    std::vector<Vec2> ordered = orders ? *orders : std::vector<Vec2>{};
    visit("orders", ordered)("orders_done", orders_done).require("orders_done", orders_done <= ordered.size());
    if (!orders && !ordered.empty()) orders = std::make_shared<const std::vector<Vec2>>(std::move(ordered));
    visit("wanders", wanders)("pace", pace)("waits_until", waits_until)("ticks_held_up", ticks_held_up);
    visit("walks_abandoned", walks_abandoned)("path", path)("on_stairs", on_stairs)("ghost", ghost);
    visit("stepped_at", stepped_at)("stood_at", stood_at);
}

void size_up(Person& person, const PersonTuning& tuning, const Actor& actor) {
    person.pos = actor.pose.pos;
    person.radius = person.berth = tuning.radius;
    person.length = 2 * tuning.radius;
    person.height = tuning.height;
    person.headroom = tuning.height * kStoop;
    person.wanders = !actor.still;
    person.strides_stairs = person.is_person = true;
}

bool set_down(Person& person, const PersonTuning& tuning, const Pose& pose, const Probe& probe) {
    const double distance = glm::distance(person.pos, pose.pos);
    person.drop_path();
    person.shoved_by = 0;
    if (distance < kLongestStep) {
        person.travelled += distance;
        person.speed = std::min(distance * kTickRate, 2 * tuning.speed);
    }
    person.pos = person.stood_at = pose.pos;
    person.heading = Heading::facing(pose.yaw);
    return probe.fits_at(person.pos, -kSqueezeShare * person.radius);
}

void give_orders(Person& person, const Walk& order) {
    person.drop_path();
    person.orders = std::make_shared<const std::vector<Vec2>>(order.path);
    person.pace = order.speed;
    person.wanders = false;
}

Intent intent_of(const Person& person) {
    if (person.ahead().empty()) return {};
    Intent intent{.ahead = {person.pos}};
    std::ranges::copy(person.ahead(), std::back_inserter(intent.ahead));
    return intent;
}

void head_for(Person& person, const Goal& goal, bool keeps_storey, const Surroundings& around, double share_of_effort) {
    person.drop_path();
    Traveller traveller = traveller_of(person);
    traveller.body.keeps_storey = keeps_storey;
    const Vec3 from = {person.pos, around.world.ground().under(person.feet(), traveller.body).z};
    const auto effort =
        static_cast<int>(share_of_effort * (kLeastEffort + kEffortPerMetre * glm::distance(from, goal.at)));
    person.path = around.world.route({traveller, from, goal, kInfinity, effort});
}

void walk_about(Person& person, const PersonTuning& tuning, const Surroundings& around) {
    if (person.just_placed)
        person.waits_until = around.tick + kPauseAfterPlacing + static_cast<Tick>(person.looks % kPauseAfterPlacing);
    if (drops(person, around)) return;
    if (is_pushed_aside(person, around) || does_as_bidden(person, tuning, around)) return;
    if (person.ahead().empty() && person.wanders && around.tick >= person.waits_until)
        choose_walk(person, tuning, around);
    if (!person.ahead().empty()) {
        follow_path(person, tuning, around);
        if (person.ahead().empty() || person.ticks_held_up > kPatienceTicks) end_walk(person, tuning, around);
    } else if (!person.just_placed) {
        person.speed = move_toward(person.speed, 0, kSlowingDown);
    }
}

void be_driven(Person& person, const PersonTuning& tuning, const Surroundings& around) {
    if (person.bidding != Bidding::none) give_up(person, "a game drives it", 0, around);
    const double moved = glm::distance(person.stood_at, person.pos);
    const double walked = moved < kLongestDrive ? moved : 0;
    const double speed = glm::mix(person.speed, walked * kTickRate, kSpeedSmoothing);
    person.drop_path();
    person.travelled += walked;
    person.speed = walked > 0 || speed > kSlowestDrive ? speed : 0;
    // Twice the usual pace is nearly three times as loud, as the player's run is.
    const double haste = person.speed / tuning.speed;
    const double volume = tuning.step_volume * haste * std::sqrt(haste) * person.menace;
    const double ground = around.world.ground().under({person.pos, person.z + kLowStep}, person.physique()).z;
    end_turn(person, person.pos, tuning, person.z - ground < kHighStep ? std::min(volume, 1.0) : 0, around);
}

void end_turn(Person& person, Vec2 from, const PersonTuning& tuning, double step_volume, const Surroundings& around) {
    if (!person.ghost && !person.driven) keep_footing(person, from, around);
    const World& world = around.world;
    person.on_stairs = !world.solids().is_level(person.feet(), person.radius) &&
                       world.ground().under(person.feet(), person.physique()).tread() == Tread::stairs;
    if (person.travelled - person.stepped_at >= tuning.stride) {
        person.stepped_at = person.travelled;
        if (step_volume > 0 && !person.ghost) around.make_sound(person, step_volume, Noise::footstep);
    }
    person.just_placed = false;
    person.stood_at = person.pos;
    person.absent = person.ghost;
    around.crowd.update(person, {&person.pos, 1});
}

}  // namespace scurry
