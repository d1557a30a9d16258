#include "core/species/rat/motion.h"

#include "core/sim/agent/footing.h"
#include "core/sim/agent/refuge.h"
#include "core/species/rat/reports.h"
#include "core/species/rat/routes.h"

namespace scurry {
namespace {

/// It makes no headway while it faces further than this from where it is going.
constexpr double kTurnBeforeRunning = 50;
constexpr double kShuffleShare = 0.35;
/// The tangent of 12°, within which it faces a thing well enough.
constexpr double kFacingSlope = 0.2126;
/// It hops once it would make this share of its speed toward where it lands.
constexpr double kAimToHop = 0.6;
/// By this much a hop clears the higher of its two ends.
constexpr double kHopClearance = 0.025;
constexpr double kHopSeconds = 0.18;
/// On stairs there is often no way round the one in front, who soon moves on.
constexpr Tick kTicksInQueue = 24;

double turn_each_tick(const RatTurn& turn) {
    const Rat& rat = turn.rat;
    const bool hurried = (!rat.is_calm() && rat.mode() != RatState::hidden) || rat.is_dodging();
    return std::max(turn.tuning.turn_rate, hurried ? turn.tuning.hurried_turn_rate : 0) * kTickSeconds;
}

void begin_segment(const RatTurn& turn) {
    Rat& rat = turn.rat;
    Segment& segment = rat.segment;
    segment.hops = rat.path.hops_next();
    segment.waited = 0;
    const Vec2 to = rat.path.points[rat.path.next++];
    segment.direction = unit_or(to - rat.pos, rat.heading.forward);
    segment.yaw = yaw_of(segment.direction);
    segment.remaining = glm::distance(rat.pos, to);
    // Under cover that is being nudged, or in a pocket, an about-turn for each few centimetres would add up to a
    // pirouette.
    const bool is_confined = segment.goal == RatGoal::hide || segment.goal == RatGoal::way_out;
    segment.shuffles = is_confined && rat.path.ahead().empty() && segment.remaining < rat.length / 2;
    turn.around.report(rat, PathReport{rat.pos, to, segment.speed, words_for(segment.goal)});
}

/// What has moved into the rest of the route since it was planned.
std::optional<Hit> new_solid_ahead(const RatTurn& turn) {
    const Rat& rat = turn.rat;
    if (rat.segment.hops || !turn.around.changed_near(rat, rat.segment.remaining + rat.length)) return std::nullopt;
    return turn.probe.sweep_solids(rat.pos, rat.segment.direction, rat.segment.remaining);
}

Advance stop_at(const RatTurn& turn, const Hit& hit) {
    Rat& rat = turn.rat;
    rat.bump = {hit.owner, rat.pos + rat.segment.direction * hit.distance - hit.normal * rat.radius, hit.normal};
    halt(rat);
    return Advance::blocked;
}

/// Returns whether there is a further segment.
bool has_further(const RatTurn& turn) {
    Path& path = turn.rat.path;
    if (!path.ahead().empty() || !path.is_cut) return !path.ahead().empty();
    const std::optional<Route> rest = plan_route(turn, {path.end}, Effort::far, turn.probe.keeps_storey);
    path.drop();
    if (rest && rest->path) path = *rest->path;
    return !path.ahead().empty();
}

/// A saved state may have a rat hop with no path.
Vec3 landing_of(const Rat& rat) {
    return rat.path.next > 0 ? rat.path.place(rat.path.next - 1U) : rat.feet();
}

Advance take_off(const RatTurn& turn) {
    Rat& rat = turn.rat;
    const Vec3 to = landing_of(rat);
    const Ground ground = turn.around.world.ground();
    // Its route has settled whether it may leave its storey, perhaps only in this turn.
    Physique body = turn.probe;
    body.keeps_storey = false;
    if (!ground.can_hop(rat.feet(), to, body))
        return stop_at(turn, {{0, -rat.segment.direction}, ground.under(to, turn.probe).owner, Obstacle::edge});
    rat.aloft = Aloft::hopping;
    rat.rising = std::sqrt(2 * kGravity * (std::max(to.z - rat.z, 0.0) + kHopClearance));
    rat.speed = rat.segment.remaining / kHopSeconds;
    hop_on(turn);
    return Advance::under_way;
}

/// For another animal that is in its way.
Advance wait_or_stop(const RatTurn& turn, const Hit& hit) {
    Rat& rat = turn.rat;
    if (rat.path.hops == 0 || ++rat.segment.waited > kTicksInQueue) return stop_at(turn, hit);
    rat.speed = 0;
    return Advance::under_way;
}

}  // namespace

void set_off(const RatTurn& turn, const Route& route, double speed, RatGoal goal) {
    Rat& rat = turn.rat;
    rat.segment = {.speed = speed, .goal = goal};
    if (goal != RatGoal::feet) rat.slips_past = 0;
    rat.path = route.path.value_or(Path{});
    if (!route.path) {
        if (route.via) rat.path.add({*route.via, rat.z});
        rat.path.add({route.to, rat.z});
    }
    begin_segment(turn);
    if (rat.bump.with != 0)
        turn.around.report(rat, Contact{rat.bump.point, rat.bump.normal, rat.bump.with, rat.segment.direction});
    rat.bump = {};
}

void run_along(const RatTurn& turn, const Route& route, RatState state, RatGoal goal) {
    const RatTuning& tuning = turn.tuning;
    turn.become(state);
    set_off(turn, route,
            turn.why.between(turn.rat.random, "speed", tuning.flee_speed_min, tuning.flee_speed_max, "m/s"), goal);
}

void halt(Rat& rat) {
    rat.segment.remaining = 0;
    rat.path.drop();
    rat.slips_past = 0;
    rat.speed = 0;
}

void hold_on(const RatTurn& turn) {
    if (turn.rat.segment.remaining > 0 && new_solid_ahead(turn)) halt(turn.rat);
}

Advance advance(const RatTurn& turn) {
    Rat& rat = turn.rat;
    Segment& segment = rat.segment;
    if (segment.remaining <= 0) {
        if (!has_further(turn)) return Advance::arrived;
        begin_segment(turn);
        const auto hit =
            segment.hops ? std::nullopt : turn.probe.sweep_solids(rat.pos, segment.direction, segment.remaining);
        if (hit) return stop_at(turn, *hit);
    }
    if (const auto hit = new_solid_ahead(turn)) return stop_at(turn, *hit);

    if (!segment.shuffles) rat.heading.turn_toward(segment.yaw, turn_each_tick(turn), turn.around.tick);
    const double facing = 1 - std::abs(wrap_degrees(segment.yaw - rat.heading.yaw)) / kTurnBeforeRunning;
    if (segment.hops) {
        rat.speed = 0;
        if (facing < kAimToHop) return Advance::under_way;
        const auto hit = turn.probe.sweep_bodies(rat.pos, segment.direction, segment.remaining);
        return hit ? wait_or_stop(turn, *hit) : take_off(turn);
    }
    const double aim = segment.shuffles ? std::max(facing, kShuffleShare) : facing;
    const double speed =
        std::min(segment.speed * std::max(aim, 0.0), rat.speed + turn.tuning.acceleration * kTickSeconds);
    const double step = std::min(speed * kTickSeconds, segment.remaining);
    const double look = std::min(step + rat.length / 2 + turn.tuning.dodge_gap, segment.remaining);
    if (step > 0) {
        if (const auto hit = turn.probe.sweep_bodies(rat.pos, segment.direction, look)) return wait_or_stop(turn, *hit);
    }
    rat.move_by(segment.direction, step);
    // The last step of a segment is a short one, which must not cost it its pace on the next.
    rat.speed = speed;
    segment.remaining -= step;
    return Advance::under_way;
}

void hop_on(const RatTurn& turn) {
    Rat& rat = turn.rat;
    Segment& segment = rat.segment;
    const double speed = rat.speed;
    if (rat.heading.turned_at != turn.around.tick)
        rat.heading.turn_toward(segment.yaw, turn_each_tick(turn), turn.around.tick);
    // It gets no further than the face of a step, or the nose of an open tread, until it has risen above that.
    Probe rising = turn.probe;
    rising.headroom += positive_part(landing_of(rat).z - rat.z);
    const double step =
        rising.free_run(rat.pos, segment.direction, std::min(speed * kTickSeconds, segment.remaining), kInfinity);
    rat.move_by(segment.direction, step);
    rat.speed = speed;
    segment.remaining -= step;
    if (!rise_or_fall(rat, rat.radius, kGravity, turn.around) || (step > kFlush && segment.remaining > 0)) return;
    rat.aloft = Aloft::no;
    rat.holds_pose = segment.hops = false;
    rat.speed = std::min(speed, segment.speed);
    if (segment.remaining > 0) halt(rat);
    follow_ground(rat, rat.pos, turn.around);
}

void face(const RatTurn& turn, Vec2 point) {
    Rat& rat = turn.rat;
    const Vec2 seen = unrotated(point - rat.pos, rat.heading.forward);
    const bool is_turning = rat.heading.turned_at == turn.around.tick - 1;
    if (!is_turning && std::abs(seen.y) <= kFacingSlope * seen.x) return;
    turn_by(turn, yaw_of(unit_or(seen, {1, 0})));
}

double turn_by(const RatTurn& turn, double angle) {
    return turn.rat.heading.turn_toward(turn.rat.heading.yaw + angle, turn_each_tick(turn), turn.around.tick);
}

bool give_way(const RatTurn& turn) {
    Rat& rat = turn.rat;
    if (rat.shoved_by == 0 && !may_be_intruded_on(rat, turn.around)) return false;
    const Nearest intruder = intruder_on(rat, turn.around);
    if (intruder.owner != 0 && intruder.owner != rat.shoved_by && intruder.owner != rat.slips_past) {
        turn.around.report(rat, Contact{rat.pos - intruder.normal * intruder.distance, intruder.normal, intruder.owner,
                                        intruder.normal});
        rat.shoved_by = intruder.owner;
        halt(rat);
        turn.why.fact({"depth of the overlap with", rat.radius - intruder.distance, "m", {}, intruder.owner});
        report_decision(turn, "slid aside", {"it was pushed by", intruder.owner}, 0, rat.cover != 0);
    }
    if (rat.shoved_by == 0) return false;
    halt(rat);
    rat.waits_until = 0;
    ease_aside(rat, turn.around);
    return true;
}

}  // namespace scurry
