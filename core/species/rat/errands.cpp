#include "core/species/rat/errands.h"

#include <limits>

#include "core/sim/agent/refuge.h"
#include "core/sim/agent/species_set.h"
#include "core/sim/orders/orders.h"
#include "core/sim/orders/walking.h"
#include "core/sim/orders/wayfinder.h"
#include "core/sim/orders/zones.h"
#include "core/species/rat/motion.h"
#include "core/species/rat/reports.h"
#include "core/species/rat/routes.h"

namespace scurry {
namespace {

/// How many places a search for a way goes on from, when it is calm and when it has no time.
constexpr int kEffortOnATrip = 30'000;
constexpr int kEffortInFlight = 2000;
/// Each time drawn is within this share of its tuning value.
constexpr double kSpreadOfHabits = 0.4;
/// After finding no way it waits this long, and twice as long each further time.
constexpr Tick kTicksBeforeAnotherTrip = Tick{2} * kTickRate;
constexpr int kMostDoublings = 5;
constexpr int kUsualCompany = 4;
/// A threat this near drives it from its nest, or off its way there.
constexpr double kTooNearTheNest = 1;
constexpr Tick kTicksBeforeSlippingPast = kTickRate;
constexpr Tick kUntilDisturbed = std::numeric_limits<Tick>::max();

Tick draw_due(const RatTurn& turn, double seconds) {
    return turn.around.tick + 1 + ticks_in(seconds * turn.rat.random.between(1 - kSpreadOfHabits, 1 + kSpreadOfHabits));
}

bool is_for_it(const RatTurn& turn, const LaidZone& laid, ZoneUse use) {
    if (laid.zone->use != use) return false;
    return use != ZoneUse::nest ||
           laid.zone->kind == turn.around.species[turn.around.crowd.body(turn.rat.slot).species].kind;
}

template <class Test>
const LaidZone* find_zone(const RatTurn& turn, ZoneUse use, Test test) {
    for (const LaidZone& laid : turn.around.world.layout()->zones) {
        if (is_for_it(turn, laid, use) && test(laid)) return &laid;
    }
    return nullptr;
}

const LaidZone* zone_underfoot(const RatTurn& turn, ZoneUse use) {
    return find_zone(turn, use, [&turn](const LaidZone& laid) { return laid.holds(turn.rat.feet()); });
}

/// The one that it went to last, or else the nearest. Where it found no way there, any other.
const LaidZone* choose_zone(const RatTurn& turn, ZoneUse use, Habit& habit) {
    const LaidZone* best = nullptr;
    double least = kInfinity;
    for (const LaidZone& laid : turn.around.world.layout()->zones) {
        if (!is_for_it(turn, laid, use)) continue;
        const Vec3 middle{laid.bounds.centre(), turn.around.world.shell(laid.floor).elevation()};
        double cost = laid.name == habit.zone ? 0 : glm::distance(middle, turn.rat.feet());
        if (habit.failures > 0) cost = laid.name == habit.zone ? 1 : turn.rat.random.unit();
        if (cost >= least) continue;
        least = cost;
        best = &laid;
    }
    return best;
}

std::optional<Order> plan_trip(const RatTurn& turn, const LaidZone& zone, int effort) {
    Rat& rat = turn.rat;
    Wayfinder finder(turn.around.world, turn.around.doors, rat);
    const std::optional<Vec3> place = draw_place_in(zone, turn.around.world, finder.body(), rat.random);
    if (!place || (effort > kEffortInFlight && finder.is_shut_away(rat.feet(), *place))) return std::nullopt;
    Order order{.zone = zone.name,
                .goal = *place,
                .company = kUsualCompany,
                .path = finder.find(rat.feet(), *place, false, effort)};
    turn.around.lap(rat, "finding a way");
    if (!order.path.reaches) return std::nullopt;
    order.pace = rat.random.unit();
    order.line = rat.random.between(-1, 1);
    finder.keep_to_line(order.path, order.line);
    return order;
}

void drop_everything(const RatTurn& turn, RatState state) {
    Rat& rat = turn.rat;
    halt(rat);
    rat.cover = 0;
    rat.bump = {};
    rat.waits_until = 0;
    turn.become(state);
}

/// The state that lies under a bidding is not shown, so changing it is no event.
void settle(const RatTurn& turn) {
    Rat& rat = turn.rat;
    rat.state = static_cast<std::uint8_t>(RatState::rest);
    drop_everything(turn, RatState::rest);
    rat.rested_at = rat.pos;
}

void feed(const RatTurn& turn, Name food, Tick until) {
    bid(turn.rat, Bidding::feed, turn.around, {.zone = food, .waits_until = until});
    settle(turn);
    report_decision(turn, "began to feed at",
                    {until == kUntilDisturbed ? "it was told to stay there" : "it was hungry"}, food);
}

void enter_nest(const RatTurn& turn, const LaidZone& nest, bool in_flight) {
    Rat& rat = turn.rat;
    bid(rat, Bidding::nesting, turn.around,
        {.zone = nest.name, .hurry = in_flight, .waits_until = draw_due(turn, turn.tuning.nest_time)});
    settle(turn);
    if (nest.zone->takes_in) vanish(rat, turn.around);
    report_decision(turn, "went into its nest", {in_flight ? "it was afraid, and saw no cover" : "it had come home"},
                    nest.name);
}

void end_trip(const RatTurn& turn, bool in_flight) {
    const bool forages = turn.rat.bidding == Bidding::foraging;
    const LaidZone* zone = zone_underfoot(turn, forages ? ZoneUse::food : ZoneUse::nest);
    if (zone == nullptr) return release(turn.rat, turn.around);
    if (!forages) return enter_nest(turn, *zone, in_flight);
    feed(turn, zone->name, draw_due(turn, turn.tuning.feed_time));
}

bool start_trip(const RatTurn& turn, ZoneUse use, Habit& habit, double interval) {
    Rat& rat = turn.rat;
    if (turn.around.tick < habit.due) return false;
    const LaidZone* zone = choose_zone(turn, use, habit);
    std::optional<Order> order = zone != nullptr ? plan_trip(turn, *zone, kEffortOnATrip) : std::nullopt;
    if (!order) {
        habit.zone = zone != nullptr ? zone->name : 0;
        habit.due = turn.around.tick + (kTicksBeforeAnotherTrip << habit.failures);
        habit.failures = std::min(habit.failures + 1, kMostDoublings);
        return false;
    }
    // The interval starts again when it leaves the place, so this counts only where the trip is broken off.
    habit = {zone->name, draw_due(turn, interval / 4), 0};
    drop_everything(turn, RatState::explore);
    const Vec2 to{
        bid(rat, use == ZoneUse::food ? Bidding::foraging : Bidding::homing, turn.around, std::move(*order)).goal};
    turn.why.decided({use == ZoneUse::food ? "made for the food at" : "made for its nest",
                      use == ZoneUse::food ? "it was hungry" : "it had been away for long enough", to, zone->name});
    return true;
}

/// One that starts at food is hungry, and the nest that it starts in is its own.
void form_habits(const RatTurn& turn) {
    Rat& rat = turn.rat;
    const LaidZone* nest = zone_underfoot(turn, ZoneUse::nest);
    rat.memory.home = {nest != nullptr ? nest->name : 0,
                       draw_due(turn, turn.tuning.nest_interval / (nest != nullptr ? 1 : 2))};
    rat.memory.food.due = draw_due(turn, turn.tuning.feed_interval * rat.random.unit() / 2);
    if (const LaidZone* food = zone_underfoot(turn, ZoneUse::food); food != nullptr && rat.bidding == Bidding::none)
        feed(turn, food->name, draw_due(turn, turn.tuning.feed_time));
}

bool follow_habits(const RatTurn& turn) {
    Rat& rat = turn.rat;
    const Tick tick = turn.around.tick;
    const bool is_idle =
        rat.is_calm() && rat.segment.remaining <= 0 && rat.path.ahead().empty() && tick >= rat.waits_until;
    if (!is_idle || rat.fear > turn.tuning.calm || rat.remembers_fright(tick, turn.tuning)) return false;
    return start_trip(turn, ZoneUse::food, rat.memory.food, turn.tuning.feed_interval) ||
           start_trip(turn, ZoneUse::nest, rat.memory.home, turn.tuning.nest_interval);
}

bool is_threat_within(const Rat& rat, double range) {
    return rat.alarm > 0 && glm::distance(rat.feet(), rat.threat_place()) < range;
}

bool has_waited_enough(const RatTurn& turn, const Order& order) {
    const Rat& rat = turn.rat;
    if (order.hurry)
        return is_threat_within(rat, kTooNearTheNest) ||
               (rat.fear <= turn.tuning.calm && turn.around.tick >= order.waits_until);
    // One that arrived afraid stays until something frightens it again.
    if (rat.fear >= turn.tuning.afraid && rat.frightened_at >= order.since) return true;
    return rat.bidding != Bidding::stay && turn.around.tick >= order.waits_until;
}

bool wait_on(const RatTurn& turn) {
    Rat& rat = turn.rat;
    if (rat.bidding == Bidding::stay) {
        settle(turn);
        if (const LaidZone* food = zone_underfoot(turn, ZoneUse::food)) feed(turn, food->name, kUntilDisturbed);
    }
    const Bidding was = rat.bidding;
    if (has_waited_enough(turn, order_of(rat, turn.around))) {
        release(rat, turn.around);
    } else if (keeps_waiting(rat, turn.around)) {
        return true;
    }
    if (was == Bidding::feed) rat.memory.food.due = draw_due(turn, turn.tuning.feed_interval);
    if (was == Bidding::nesting) rat.memory.home.due = draw_due(turn, turn.tuning.nest_interval);
    return false;
}

void hop_along(const RatTurn& turn, Order& order, double speed) {
    Rat& rat = turn.rat;
    const std::optional<Vec3> landing = free_landing(rat, order, turn.probe);
    if (!landing) return;
    Path hop;
    hop.add(*landing, true);
    set_off(turn, {Vec2{*landing}, std::nullopt, hop}, speed, RatGoal::level);
    advance(turn);
    if (rat.aloft == Aloft::hopping) {
        ++order.path.next;
    } else {
        halt(rat);
        ++order.held_up;
    }
}

/// Someone who stands still in a narrow place does not stop it.
void slip_past_if_held_up(const RatTurn& turn, Order& order) {
    Rat& rat = turn.rat;
    if (rat.slips_past != 0 && order.path.ahead().empty()) rat.slips_past = 0;
    if (rat.slips_past != 0 || order.held_up < kTicksBeforeSlippingPast || order.path.ahead().empty()) return;
    const auto other =
        turn.probe.sweep_bodies(rat.pos, unit_or(order.path.ahead().front() - rat.pos, {1, 0}), rat.length);
    if (!other || !is_someone(turn.around.crowd, other->owner)) return;
    if (const std::optional<Route> between_feet = way_between_feet(turn)) {
        order.path.drop();
        order.path.add(turn.probe.place_at(between_feet->to));
    }
}

bool has_second_thoughts(const RatTurn& turn, const Order& order) {
    const Rat& rat = turn.rat;
    if (rat.bidding == Bidding::sent) return false;
    if (!order.hurry) return rat.fear >= turn.tuning.afraid;
    return is_threat_within(rat, kTooNearTheNest) &&
           !keeps_its_berth(turn, {Vec2{order.path.end}, std::nullopt, order.path});
}

bool travel(const RatTurn& turn) {
    Rat& rat = turn.rat;
    const RatTuning& tuning = turn.tuning;
    const Order& before = order_of(rat, turn.around);
    if (!before.has_set_off && rat.bidding == Bidding::sent) drop_everything(turn, RatState::explore);
    const bool hurries = before.hurry;
    if (has_second_thoughts(turn, before)) {
        release(rat, turn.around);
        return false;
    }
    const Headway headway = follow_order(rat, turn.around);
    if (headway != Headway::on_its_way) {
        halt(rat);
        if (headway == Headway::arrived && is_under_way(rat) && rat.bidding != Bidding::sent) end_trip(turn, hurries);
        return true;
    }
    Order& order = order_of(rat, turn.around);
    const Gait gait{hurries ? glm::mix(tuning.flee_speed_min, tuning.flee_speed_max, order.pace)
                            : pace_between(tuning.speed_min, tuning.speed_max, order),
                    (hurries ? tuning.hurried_turn_rate : tuning.turn_rate) * kTickSeconds, tuning.acceleration};
    if (keep_to_path(rat, order, turn.probe, Probe::kSkin / 2, turn.around))
        order.path.hops_next() ? hop_along(turn, order, gait.speed)
                               : walk_on(rat, order, turn.probe, gait, turn.around);
    slip_past_if_held_up(turn, order);
    return true;
}

}  // namespace

bool run_errand(const RatTurn& turn) {
    Rat& rat = turn.rat;
    const bool has_zones = !turn.around.world.layout()->zones.empty();
    if (has_zones && rat.memory.food.due == 0) form_habits(turn);
    if (rat.bidding == Bidding::none) return has_zones && follow_habits(turn);
    return is_under_way(rat) ? travel(turn) : wait_on(turn);
}

bool flee_to_nest(const RatTurn& turn) {
    Rat& rat = turn.rat;
    const LaidZone* nest = choose_zone(turn, ZoneUse::nest, rat.memory.home);
    if (nest == nullptr) return false;
    if (nest->holds(rat.feet()) && !is_threat_within(rat, kTooNearTheNest)) {
        enter_nest(turn, *nest, true);
        return true;
    }
    std::optional<Order> order = plan_trip(turn, *nest, kEffortInFlight);
    if (!order || glm::distance(order->goal, rat.threat_place()) < kTooNearTheNest ||
        !keeps_its_berth(turn, {Vec2{order->goal}, std::nullopt, order->path}))
        return false;
    order->hurry = true;
    drop_everything(turn, RatState::flee);
    const Vec2 to{bid(rat, Bidding::homing, turn.around, std::move(*order)).goal};
    turn.why.decided({"ran for its nest", "it was afraid, and saw no cover", to, nest->name});
    return true;
}

}  // namespace scurry
