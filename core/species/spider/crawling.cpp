#include "core/species/spider/crawling.h"

#include "core/sim/agent/footing.h"
#include "core/sim/agent/refuge.h"

namespace scurry {
namespace {

constexpr double kLooseGrip = 0.003;
constexpr double kFurthestWayOut = 3;
/// It sets off once it has less than this left to turn.
constexpr double kTurnWhileRunning = 12;
/// The share of the way to its stance that the body goes in a tick.
constexpr double kBodyEasing = 0.3;
constexpr int kWaysOut = 16;
constexpr double kLeastWayOutStep = 0.002;
/// Unit vectors that agree less than this are opposite.
constexpr double kOpposite = -0.7;
/// The sine of the steepest climb that still has a direction on the plan.
constexpr double kSteepClimb = 0.7;

/// How far that way it is clear again. Only the intruder may be passed through, or with `forces` any furniture.
std::optional<double> way_out_along(const SpiderTurn& turn, Vec3 way, double limit, bool forces) {
    const Spider& spider = turn.spider;
    Probe fixtures = turn.probe;
    fixtures.ignored = spider.shoved_by;
    fixtures.ignores_objects = true;
    if (way.z == 0) {
        const auto wall =
            turn.around.world.solids().sweep(spider.hold.at, Vec2{way}, limit, fixtures.aloft(), fixtures.passes());
        if (wall) limit = wall->distance;
        const auto animal = !forces && spider.hold.height() < kAloft
                                ? fixtures.sweep_bodies(spider.pos, Vec2{way}, limit)
                                : std::nullopt;
        if (animal) limit = animal->distance;
    }
    SpiderTurn past_intruder = turn;
    past_intruder.probe.ignored = spider.shoved_by;
    for (double distance = 0; distance < limit;) {
        const Vec3 at = spider.hold.at + way * distance;
        const Facing facing = nearest_facing(turn, at, spider.hold.normal);
        if (facing.gap > -1e-6) return distance;
        if (!forces && nearest_facing(past_intruder, at, spider.hold.normal).gap < -Probe::kSkin) break;
        distance += std::clamp(-facing.gap, kLeastWayOutStep, spider.radius);
    }
    return std::nullopt;
}

void ease_aside_aloft(const SpiderTurn& turn) {
    Spider& spider = turn.spider;
    const Vec2 wall = turn.probe.nearest_solid(spider.pos, 2 * spider.radius, Obstacle::wall).normal;
    double nearest = kFurthestWayOut;
    std::optional<Vec3> best;
    for (const bool forces : {false, true}) {
        for (int i = 0; i <= kWaysOut; ++i) {
            const Vec3 way = i < kWaysOut ? Vec3{rotated(wall, direction_of(360.0 / kWaysOut * i)), 0} : kSkyward;
            const std::optional<double> distance = way_out_along(turn, way, nearest, forces);
            if (!distance) continue;
            nearest = *distance;
            best = way;
        }
        if (best) break;
    }
    if (!best) return;
    const double step = std::min(nearest, shove_speed(nearest) * kTickSeconds);
    spider.hold.at += *best * step;
    spider.hold.floor = floor_beneath(turn.probe, spider.hold.at);
    spider.speed = step * kTickRate;
    if (step == nearest) spider.shoved_by = 0;
}

void ease_aside_on_floor(const SpiderTurn& turn) {
    Spider& spider = turn.spider;
    const Vec3 from = spider.feet();
    ease_aside(spider, turn.around);
    spider.hold.at = {spider.pos, turn.around.world.ground().carry(from, spider.pos, turn.probe)};
    const double beneath = floor_beneath(turn.probe, spider.hold.at);
    spider.hold.floor = beneath < spider.hold.at.z - kLowStep ? beneath : spider.hold.at.z;
}

void get_clear(const SpiderTurn& turn) {
    Spider& spider = turn.spider;
    spider.to_run = spider.to_turn = 0;
    const bool was_on_floor = spider.is_on_floor();
    was_on_floor ? ease_aside_on_floor(turn) : ease_aside_aloft(turn);
    // What it held may be out of reach by now. If not, it lands at once.
    if (spider.shoved_by == 0 && !(was_on_floor && spider.is_on_floor()))
        start_drop(turn, "it had been pushed off its hold");
}

void notice_intruder(const SpiderTurn& turn, Name intruder, Vec2 normal) {
    Spider& spider = turn.spider;
    if (intruder == spider.shoved_by) return;
    spider.shoved_by = intruder;
    turn.around.report(spider, Contact{spider.pos - normal * spider.radius, normal, intruder, normal});
    turn.why.decided({.did = "slid aside", .because = "it was pushed by", .cause = intruder});
}

void feel_for_changes(const SpiderTurn& turn) {
    Spider& spider = turn.spider;
    if (spider.just_placed || turn.around.changed_near(spider, spider.length)) {
        const Facing facing = nearest_facing(turn, spider.hold.at, spider.hold.normal);
        spider.hold.floor = facing.floor;
        // A rug that is slid under it lifts it.
        if (facing.solid == nullptr && facing.gap < kLooseGrip && spider.hold.on == 0) spider.hold.at.z = facing.floor;
        if (facing.solid != nullptr && facing.gap < -Probe::kSkin)
            return notice_intruder(turn, facing.owner(), Vec2{facing.normal});
        if (facing.gap > kLooseGrip && spider.shoved_by == 0 && spider.mode() != SpiderState::drop)
            start_drop(turn, "it had lost its hold on", spider.hold.on);
    }
    if (!spider.is_on_floor()) return;
    // Animals keep out of each other's way, so once it is under way only a person can come onto it.
    const Nearest body = turn.probe.nearest_body(spider.pos, !spider.just_placed && spider.mode() != SpiderState::drop);
    if (body.distance < spider.radius - kShoveDepth) notice_intruder(turn, body.owner, body.normal);
}

void fall(const SpiderTurn& turn) {
    Spider& spider = turn.spider;
    Foothold& hold = spider.hold;
    const double landing = landing_below(turn);
    hold.floor = floor_beneath(turn.probe, hold.at);
    if (hold.at.z <= landing) {
        hold.at.z = landing;
        if (landing == hold.floor) hold.on = 0;
        spider.speed = 0;
        spider.waits_until = turn.around.tick + ticks_in(turn.tuning.rest_min);
        turn.become(SpiderState::rest);
        return;
    }
    spider.speed = std::min(spider.speed + kGravity * kTickSeconds, turn.tuning.drop_speed);
    hold.at.z = std::max(landing, hold.at.z - spider.speed * kTickSeconds);
    hold.on = landing == hold.floor ? 0 : nearest_facing(turn, {spider.pos, landing}, kSkyward).owner();
}

/// Part of the way from one unit vector to another. Where they are opposite it goes round by `aside`.
Vec3 eased_toward(Vec3 from, Vec3 to, Vec3 aside) {
    return glm::normalize(glm::mix(from, glm::dot(from, to) < kOpposite ? aside : to, kBodyEasing));
}

}  // namespace

std::optional<Stride> crawl(const SpiderTurn& turn) {
    Spider& spider = turn.spider;
    Foothold& hold = spider.hold;
    if (spider.to_turn != 0) {
        const double most = turn.tuning.turn_rate * kTickSeconds;
        const double swing = std::clamp(spider.to_turn, -most, most);
        hold.way = glm::normalize(hold.turned(hold.way, swing));
        spider.to_turn -= swing;
        // Its feet step round as it turns.
        spider.travelled += to_radians(std::abs(swing)) * spider.radius;
    }
    const bool runs = std::abs(spider.to_turn) < kTurnWhileRunning;
    const bool sets_off = spider.speed == 0;
    const double pace = spider.pace * (spider.is_on_floor() ? 1 : turn.tuning.climb_speed);
    spider.speed = runs ? std::min(pace, spider.speed + turn.tuning.acceleration * kTickSeconds) : 0;
    if (!runs) return std::nullopt;

    const bool mounts = turn.around.tick < spider.climbs_until;
    double step = spider.speed * kTickSeconds;
    Stride stride = stride_from(turn, hold, step, mounts);
    // In a crevice a short step can fail where the long one with which it felt its way did not.
    if (!stride.hold && sets_off && !spider.is_on_floor()) {
        step = feeling_stride(spider);
        stride = stride_from(turn, hold, step, true);
    }
    if (!stride.hold) {
        spider.speed = 0;
        return spider.to_turn == 0 ? std::optional{stride} : std::nullopt;
    }
    if (hold.on != 0 && stride.hold->on == 0) spider.climbs_until = 0;
    hold = *stride.hold;
    spider.to_run -= step;
    spider.travelled += step;
    return std::nullopt;
}

void start_drop(const SpiderTurn& turn, std::string_view because, Name cause) {
    Spider& spider = turn.spider;
    turn.become(SpiderState::drop);
    spider.hold = {spider.hold.at, kSkyward, {spider.heading.forward, 0}, spider.hold.on, false, spider.hold.floor};
    spider.to_run = spider.to_turn = spider.speed = 0;
    spider.climbs_until = 0;
    turn.why.fact({"height", spider.hold.height(), "m"});
    turn.why.decided({.did = "dropped", .because = because, .cause = cause});
}

bool regain_footing(const SpiderTurn& turn) {
    feel_for_changes(turn);
    if (turn.spider.shoved_by != 0) {
        get_clear(turn);
    } else if (turn.spider.mode() == SpiderState::drop) {
        fall(turn);
    } else {
        return false;
    }
    return true;
}

void carry_body(const SpiderTurn& turn) {
    Spider& spider = turn.spider;
    const Foothold& hold = spider.hold;
    spider.pos = Vec2{hold.at};
    if (spider.z != hold.at.z) take_height(spider, hold.at.z, turn.around);
    spider.absent = hold.height() >= kAloft;

    const Vec3 side = glm::cross(spider.up, spider.forward);
    const Vec3 stance = spider.mode() == SpiderState::drop ? kSkyward : stance_of(turn);
    spider.up = eased_toward(spider.up, stance, side);
    const auto flattened = [&](Vec3 way) { return way - spider.up * glm::dot(way, spider.up); };
    const Vec3 forward = flattened(spider.forward + 2.0 * kBodyEasing * flattened(hold.way));
    spider.forward = glm::normalize(glm::length(forward) > 1e-6 ? forward : glm::cross(side, spider.up));
    if (std::abs(hold.way.z) < kSteepClimb)
        spider.circled +=
            spider.heading.turn_toward(yaw_of(Vec2{hold.way}), turn.tuning.turn_rate * kTickSeconds, turn.around.tick);
    turn.around.crowd.update(spider, {&spider.pos, 1});
}

}  // namespace scurry
