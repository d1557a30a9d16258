#include "core/species/spider/footing.h"
#include "core/sim/orders/zones.h"

namespace scurry {
namespace {

/// Less than the probe's skin, so that its radius itself is always kept.
constexpr double kFootingSlack = 0.0005;
constexpr double kSlenderHalfWidth = 0.1;
/// Normals that agree better than this belong to one surface that curves.
constexpr double kSameFace = 0.7;
/// It crosses an edge at least this squarely, so that it is soon clear of it.
constexpr double kLeastCrossing = 0.5;
/// More than a spider moves in a tick, and than the radius of any.
constexpr double kListSlack = 0.25;
/// Less of its way than this along a surface gives no direction.
constexpr double kLeastAlong = 0.1;
/// In radii.
constexpr double kFacingLook = 3;
/// In lengths.
constexpr double kLegReach = 0.6;
/// By how well the way to a surface agrees with the one that it holds: its feet reach no further round than the first,
/// and beyond the second it is that same surface.
constexpr double kFurthestRound = -0.3;
constexpr double kHeldSurface = 0.5;

bool has_a_top(const Solid& solid) {
    return solid.kind == Obstacle::object || solid.tread == Tread::ground || solid.tread == Tread::stairs;
}

Facing facing_of(const SpiderTurn& turn, const Solid& solid, Vec3 at, double floor) {
    const double beside = solid.footprint.distance(Vec2{at}) - turn.probe.radius;
    if (has_a_top(solid)) {
        const double above = at.z - solid.top;
        const double below = solid.bottom - turn.spider.height - at.z;
        // What leaves it no room beneath has no underside.
        const bool hangs = below > above && solid.bottom >= floor + turn.spider.height;
        if (hangs && below > beside) return {below, -kSkyward, &solid, floor};
        if (above > beside) return {above, kSkyward, &solid, floor};
    }
    return {beside, {solid.footprint.normal(Vec2{at}), 0}, &solid, floor};
}

/// Doors swing, and the fence across an outer door is not there to be felt.
bool can_hold(const SpiderTurn& turn, const Facing& facing, double z) {
    if (facing.solid == nullptr || has_a_top(*facing.solid)) return true;
    return facing.solid->kind == Obstacle::wall && z + turn.spider.length / 2 < facing.solid->top;
}

Vec3 way_onto(const Foothold& from, Vec3 normal) {
    const double across = glm::dot(from.way, normal);
    const Vec3 along = from.way - normal * across;
    if (glm::dot(normal, from.normal) > kSameFace)
        return glm::length(along) > kLeastAlong ? glm::normalize(along) : from.way;
    const Vec3 edge = glm::normalize(glm::cross(from.normal, normal));
    // Into a corner it goes on away from the old surface, and over an edge it goes on behind it.
    const Vec3 onward = glm::cross(normal, edge) * (across < 0 ? 1.0 : -1.0);
    return glm::normalize(edge * glm::dot(from.way, edge) + onward * std::max(std::abs(across), kLeastCrossing));
}

std::optional<Stride> spider_in_the_way(const SpiderTurn& turn, Vec3 from, Vec3 to) {
    const Spider& spider = turn.spider;
    const double reach = spider.radius + kListSlack;
    auto entry = std::ranges::lower_bound(turn.west_to_east, to.x - reach, {}, &SpiderEntry::x);
    for (; entry != turn.west_to_east.end() && entry->x < to.x + reach; ++entry) {
        const Spider& other = turn.herd[entry->index];
        const Vec3 apart = to - other.hold.at;
        if (&other == &spider || apart.z > other.height || -apart.z > spider.height) continue;
        if (length_squared(Vec2{apart}) < square(spider.berth + other.berth) && glm::dot(to - from, apart) < 0)
            return Stride{std::nullopt, other.name, glm::normalize(from - other.hold.at)};
    }
    return std::nullopt;
}

std::optional<Stride> body_in_the_way(const SpiderTurn& turn, const Foothold& from, Vec3 to, double floor) {
    if (to.z - floor < kAloft) {
        const Nearest body = turn.probe.nearest_body(Vec2{to});
        // It may draw away from one on its own floor, but not come onto a floor beside one, from above or over an edge.
        if (body.distance < turn.probe.berth &&
            (from.height() >= kAloft || glm::dot(Vec2{to - from.at}, body.normal) < 0))
            return Stride{std::nullopt, body.owner, {body.normal, 0}};
    }
    return to.z > floor ? spider_in_the_way(turn, from.at, to) : std::nullopt;
}

}  // namespace

double floor_beneath(const Probe& probe, Vec3 at) {
    if (probe.world.solids().is_level(at, probe.foot)) return at.z;
    const Ground ground = probe.world.ground();
    return ground.under({Vec2{at}, ground.floor_under(at, probe).z}, probe).z;
}

Facing nearest_facing(const SpiderTurn& turn, Vec3 at, Vec3 normal) {
    const auto rank = [normal](const Facing& facing) { return facing.gap - 1e-6 * glm::dot(facing.normal, normal); };
    const Spider& spider = turn.spider;
    const Probe& probe = turn.probe;
    const double floor = floor_beneath(probe, at);
    Facing nearest{at.z - floor, kSkyward, nullptr, floor};
    // Aloft it feels for the next hold above. On the floor it passes under whatever clears its back, as a probe does.
    const Heights felt{floor, at.z + (at.z > floor ? 2 : 1) * spider.height};
    probe.world.solids().visit(Vec2{at}, kFacingLook * spider.radius, felt, [&](const Solid& solid) {
        const bool is_stepped_on = solid.top <= floor + std::max(probe.rise_onto(solid), kStepOver);
        if (is_stepped_on || (solid.owner == probe.ignored && solid.kind > Obstacle::wall)) return;
        const Facing facing = facing_of(turn, solid, at, floor);
        if (rank(facing) < rank(nearest)) nearest = facing;
    });
    return nearest;
}

Stride stride_from(const SpiderTurn& turn, const Foothold& from, double length, bool mounts) {
    Vec3 ahead = from.at + from.way * length;
    if (from.on == 0) {
        const double floor = floor_beneath(turn.probe, ahead);
        if (floor >= ahead.z - kLowStep) ahead.z = floor;
    }
    Facing facing = nearest_facing(turn, ahead, from.normal);
    // One that has come down in a corner may start a hair inside a side, and is free to walk on along it.
    if (from.on == 0 && facing.solid != nullptr && facing.gap > -2 * Probe::kSkin &&
        facing.gap >= facing_of(turn, *facing.solid, from.at, from.floor).gap - 1e-9 && ahead.z == facing.floor)
        facing = {0, kSkyward, nullptr, facing.floor};
    Vec3 at = ahead - facing.normal * facing.gap;
    if (facing.solid == nullptr) at.z = facing.floor;
    const bool leaves_floor = from.on == 0 && facing.solid != nullptr;
    if ((leaves_floor && !mounts) || !can_hold(turn, facing, at.z) || std::abs(facing.gap) > 2 * length ||
        glm::dot(facing.normal, from.normal) < -kSameFace)
        return {std::nullopt, facing.owner(), facing.normal};
    const double floor = at == ahead || facing.solid == nullptr ? facing.floor : floor_beneath(turn.probe, at);
    if (at.z > from.at.z && at.z - floor + turn.spider.height > turn.tuning.climb_highest)
        return {std::nullopt, 0, -kSkyward};
    if (std::abs(facing.gap) > 1e-9) {
        const Facing other = nearest_facing(turn, at, facing.normal);
        if (other.gap < -kFootingSlack || at.z < floor) return {std::nullopt, other.owner(), other.normal};
    }
    if (turn.spider.bidding != Bidding::sent &&
        KeepOutVeto(turn.probe.world.layout()->keep_outs, 0).forbids(from.at, at))
        return {std::nullopt, kBounds, -from.way};
    if (const auto stop = body_in_the_way(turn, from, at, floor)) return *stop;

    const Footprint* shape = facing.solid != nullptr ? &facing.solid->footprint : nullptr;
    const bool slender =
        shape != nullptr && std::max(shape->half.x, shape->half.y) + shape->rounding < kSlenderHalfWidth;
    return {Foothold{at, facing.normal, way_onto(from, facing.normal), facing.owner(), slender, floor}};
}

double landing_below(const SpiderTurn& turn) {
    const Vec3 at = turn.spider.hold.at;
    const Vec3 from{Vec2{at}, at.z + kFootingSlack - kStepOver};
    const Shaft shaft =
        turn.around.world.ground().shaft_at(from, turn.probe.radius - kFootingSlack, turn.spider.height);
    const double floor = floor_beneath(turn.probe, at);
    const Solid* top = shaft.floor.solid;
    const bool is_perch =
        top != nullptr && has_a_top(*top) && top->top > floor + std::max(turn.probe.rise_onto(*top), kStepOver);
    return is_perch ? top->top : floor;
}

Vec3 stance_of(const SpiderTurn& turn) {
    const Spider& spider = turn.spider;
    const Vec3 middle = spider.hold.at + kSkyward * spider.radius;
    const double legs = kLegReach * spider.length;
    // The nearest of the surface that it holds, and of any other. Each is given as the offset from it.
    Vec3 held = spider.hold.normal * legs;
    Vec3 other = held;
    const auto reach_for = [&](Vec3 offset) {
        const double distance = glm::length(offset);
        const double agreement = glm::dot(offset, spider.hold.normal);
        if (distance < 1e-6 || agreement < kFurthestRound * distance) return;
        Vec3& nearest = agreement > kHeldSurface * distance ? held : other;
        if (distance < glm::length(nearest)) nearest = offset;
    };
    reach_for(kSkyward * (middle.z - spider.hold.floor));
    turn.around.world.solids().visit(Vec2{middle}, legs, {spider.hold.floor + kStepOver, middle.z + legs},
                                     [&](const Solid& solid) {
                                         const double beside = std::max(solid.footprint.distance(Vec2{middle}), 0.0);
                                         if (beside > legs || solid.kind == Obstacle::bounds) return;
                                         reach_for({solid.footprint.normal(Vec2{middle}) * beside,
                                                    middle.z - std::clamp(middle.z, solid.bottom, solid.top)});
                                     });
    const auto pull = [legs](Vec3 offset) { return offset * (legs / glm::length(offset) - 1); };
    return glm::normalize(pull(held) + pull(other) + spider.hold.normal * 1e-4);
}

}  // namespace scurry
