#include "core/sim/orders/walking.h"

#include <array>

#include "core/sim/orders/orders.h"
#include "core/sim/orders/wayfinder.h"
#include "core/sim/orders/zones.h"

namespace scurry {
namespace {

constexpr double kGapInAQueue = 0.06;
/// It makes no headway while it faces further than this from where it is going.
constexpr double kFacesItsWay = 55;
/// In degrees, toward the side that it has turned to already.
constexpr auto kSwerves = std::to_array<double>({20, 40, -20, 60, -40, 80, -60, -80});
constexpr auto kOtherLandings = std::to_array<double>({0, 0.09, -0.09, 0.18, -0.18, 0.27, -0.27});
constexpr double kLongestHopOnAnErrand = 0.45;
constexpr Tick kTicksLostToABadLeg = 30;
/// From this near a corner it looks whether it can cut it.
constexpr double kNearACorner = 0.35;
constexpr Tick kTicksBetweenCuts = 3;
constexpr Tick kTicksBetweenLooksAhead = 8;
constexpr double kShortOfADoor = 0.25;
/// Whoever has no way at all steps aside after this long, and then by chance, so that two do not do so at once.
constexpr Tick kLeastWaitInAQueue = 14;
constexpr double kChanceToStepAside = 0.06;
/// So does one that keeps swerving and gets nowhere, this often.
constexpr Tick kTicksOfDithering = 100;
/// In a press nobody has its usual room, and all would wait for it.
constexpr Tick kTicksBeforePressing = 45;
constexpr double kShareOfRoomInAPress = 0.55;
constexpr double kLongestStepAside = 0.4;
constexpr int kWaysToStepAside = 8;
constexpr double kSlowestOnAnErrand = 0.35;

/// The next search may find the same leg again, where it only just fits, so each failure uses up patience.
void lose_way(Order& order) {
    order.held_up += kTicksLostToABadLeg;
    order.path.drop();
}

/// Whether that is a door which will soon be out of its way.
bool will_open(const Hit& hit, const Agent& agent, const Surroundings& around) {
    const int door = hit.kind == Obstacle::door ? around.world.layout()->door(hit.owner) : -1;
    if (door < 0) return false;
    const Swing& swing = around.doors[static_cast<std::size_t>(door)];
    return is_opening(swing) || (agent.is_person && !swing.open);
}

bool can_hop_to(const Probe& probe, Vec3 to) {
    return glm::distance(probe.agent.pos, Vec2{to}) <= kLongestHopOnAnErrand &&
           std::abs(to.z - probe.agent.z) > probe.step && probe.world.ground().can_hop(probe.agent.feet(), to, probe);
}

/// One that is sent may enter a keep-out, but does not where its path goes round.
bool strays_into_keep_out(const Order& order, const Probe& probe, Vec3 to) {
    return !order.crosses_keep_outs && !probe.agent.is_person &&
           KeepOutVeto(probe.world.layout()->keep_outs, probe.radius).forbids(probe.agent.feet(), to);
}

bool can_cut_corner(const Agent& agent, const Order& order, const Probe& probe) {
    const Path& path = order.path;
    if (path.ahead().size() < 2 || path.hops_next() || glm::distance(agent.pos, path.ahead().front()) > kNearACorner)
        return false;
    const Vec3 to = path.place(path.next + 1U);
    if (strays_into_keep_out(order, probe, to)) return false;
    if (path.hops_to(path.next + 1U)) return can_hop_to(probe, to);
    return !probe.sweep_to(agent.pos, Vec2{to}, 0) &&
           std::abs(probe.world.ground().carry(agent.feet(), Vec2{to}, probe) - to.z) <= probe.step;
}

void wait_in_queue(Agent& agent, Order& order, const Probe& probe) {
    agent.speed = 0;
    if (++order.stopped > kLeastWaitInAQueue && agent.random.chance(kChanceToStepAside))
        step_aside(agent, order, probe);
}

std::optional<Vec2> swerve(const Agent& agent, const Order& order, const Probe& probe, Vec2 wanted, double look) {
    const double side = cross(wanted, agent.heading.forward) > 0 ? 1 : -1;
    for (const double degrees : kSwerves) {
        const Vec2 way = rotated(wanted, direction_of(side * degrees));
        if (!probe.sweep_bodies(agent.pos, way, look) && !probe.sweep_solids(agent.pos, way, look / 2) &&
            !strays_into_keep_out(order, probe, {agent.pos + way * look, agent.z}))
            return way;
    }
    return std::nullopt;
}

/// None where it has to wait. `step` is the longest that it may take.
std::optional<Vec2> way_among_others(Agent& agent, Order& order, const Probe& probe, Vec2 wanted, double step) {
    // Looking twice as far as it steps lets a swerve check the solids for half of that.
    const double look = std::max(
        step + room_before(agent) * (order.held_up > kTicksBeforePressing ? kShareOfRoomInAPress : 1), 2 * step);
    if (!probe.sweep_bodies(agent.pos, wanted, look)) return wanted;
    if (++order.held_up % kTicksOfDithering == 0) {
        step_aside(agent, order, probe);
        return std::nullopt;
    }
    return swerve(agent, order, probe, wanted, look);
}

}  // namespace

double pace_between(double slowest, double fastest, const Order& order) {
    return glm::mix(slowest, fastest,
                    order.hurry ? (3 + order.pace) / 4 : glm::mix(kSlowestOnAnErrand, 1.0, order.pace));
}

double room_before(const Agent& agent) {
    return std::min(agent.length / 2 - agent.radius, kNearACorner / 2) + kGapInAQueue;
}

bool keep_to_path(const Agent& agent, Order& order, const Probe& probe, double near, const Surroundings& around) {
    Path& path = order.path;
    if (path.ahead().empty() || path.hops_next()) return !path.ahead().empty();
    if (glm::distance(agent.pos, path.ahead().front()) <= near ||
        (agent.is_turn(around.tick, kTicksBetweenCuts) && can_cut_corner(agent, order, probe))) {
        ++path.next;
    } else if (agent.is_turn(around.tick, kTicksBetweenLooksAhead)) {
        const std::optional<Hit> hit = probe.sweep_to(agent.pos, path.ahead().front(), 0);
        if (hit && !will_open(*hit, agent, around)) lose_way(order);
    }
    return !path.ahead().empty();
}

void walk_on(Agent& agent, Order& order, const Probe& probe, const Gait& gait, const Surroundings& around) {
    const Vec2 to = order.path.ahead().front();
    const Vec2 wanted = unit_or(to - agent.pos, agent.heading.forward);
    const double distance = glm::distance(agent.pos, to);
    const double fastest = std::min(gait.speed, agent.speed + gait.acceleration * kTickSeconds);
    const double longest = std::min(fastest * kTickSeconds, distance);
    const auto solid = probe.sweep_solids(agent.pos, wanted, std::min(distance, longest + kShortOfADoor));
    if (solid) {
        agent.speed = 0;
        ++order.held_up;
        if (!will_open(*solid, agent, around)) lose_way(order);
        return;
    }
    const std::optional<Vec2> way = way_among_others(agent, order, probe, wanted, longest);
    if (!way) return wait_in_queue(agent, order, probe);
    order.stopped = 0;
    agent.heading.turn_toward(yaw_of(*way), gait.turn, around.tick);
    const double facing = positive_part(1 - square(wrap_degrees(yaw_of(*way) - agent.heading.yaw) / kFacesItsWay));
    const double speed = std::min(fastest, gait.speed * facing);
    agent.move_by(*way, std::min(speed * kTickSeconds, distance));
    // The last step to a corner is a short one, which must not cost it its pace beyond.
    agent.speed = speed;
}

std::optional<Vec3> free_landing(Agent& agent, Order& order, const Probe& probe) {
    const Vec3 meant = order.path.place(order.path.next);
    if (!can_hop_to(probe, meant)) {
        lose_way(order);
        return std::nullopt;
    }
    const Vec3 aside{left_of(unit_or(Vec2{meant} - agent.pos, {1, 0})) * (order.line < 0 ? -1.0 : 1.0), 0};
    for (const double offset : kOtherLandings) {
        const Vec3 to = meant + aside * offset;
        if (meets_another(probe.world, probe.crowd, agent, agent.feet(), to, kGapInAQueue)) continue;
        if (offset != 0 && (!probe.world.ground().can_stand(to, probe) || !can_hop_to(probe, to))) continue;
        order.stopped = 0;
        return to;
    }
    ++order.held_up;
    wait_in_queue(agent, order, probe);
    return std::nullopt;
}

void step_aside(Agent& agent, Order& order, const Probe& probe) {
    const double look = kLongestStepAside + room_before(agent);
    // The line that it kept to is where the others are.
    order.line = agent.random.between(-1, 1);
    const double first = agent.random.between(0, 360);
    double best = 0;
    for (int i = 0; i < kWaysToStepAside; ++i) {
        const Vec2 way = direction_of(first + 360.0 * i / kWaysToStepAside);
        const double run = probe.free_run(agent.pos, way, look, look) - kShareOfRoomInAPress * room_before(agent);
        if (run <= best) continue;
        best = run;
        order.path.drop();
        order.path.add(probe.place_at(agent.pos + way * run));
        order.stopped = 0;
    }
}

bool obey_on_foot(Agent& agent, const Probe& probe, const Gait& gait, const Surroundings& around) {
    if (agent.bidding == Bidding::none || (!is_under_way(agent) && !keeps_waiting(agent, around))) return false;
    if (!is_under_way(agent) || follow_order(agent, around) != Headway::on_its_way) {
        agent.speed = 0;
    } else if (Order& order = order_of(agent, around); keep_to_path(agent, order, probe, Probe::kSkin / 2, around)) {
        if (!order.path.hops_next()) walk_on(agent, order, probe, gait, around);
    }
    return true;
}

}  // namespace scurry
