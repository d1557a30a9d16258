#include "core/sim/orders/zones.h"

namespace scurry {
namespace {

constexpr int kDrawsInAZone = 24;

}  // namespace

std::optional<Hit> sweep_zones(std::span<const LaidZone> zones, Vec3 from, Vec2 direction, double length,
                               double radius) {
    std::optional<Hit> hit;
    const Vec2 start{from};
    const Bounds swept = Bounds::of(start, start + direction * length).grown(radius);
    for (const LaidZone& laid : zones) {
        if (!laid.bounds.overlaps(swept) || !laid.is_level_with(from.z) || laid.holds(from)) continue;
        Vec2 corner = laid.zone->polygon.back();
        for (const Vec2 next : laid.zone->polygon) {
            if (const auto touch = Footprint::capsule(corner, next, 0).sweep(start, direction, length, radius)) {
                hit = Hit{*touch, laid.name, Obstacle::bounds};
                length = touch->distance;
            }
            corner = next;
        }
    }
    return hit;
}

bool enters_any(std::span<const LaidZone> zones, Vec3 from, Vec3 to) {
    return std::ranges::any_of(zones, [&](const LaidZone& laid) { return laid.holds(to) && !laid.holds(from); });
}

bool KeepOutVeto::forbids(Vec3 from, Vec3 to) const {
    // A leg may also enter from above or below.
    const Vec2 run{to - from};
    return enters_any(zones_, from, to) || sweep_zones(zones_, from, unit_or(run, {1, 0}), glm::length(run), radius_);
}

std::optional<Vec2> draw_point_in(const LaidZone& zone, Random& random) {
    for (int draw = 0; draw < kDrawsInAZone; ++draw) {
        const double x = random.between(zone.bounds.low.x, zone.bounds.high.x);
        const Vec2 point{x, random.between(zone.bounds.low.y, zone.bounds.high.y)};
        if (contains(zone.zone->polygon, point)) return point;
    }
    return std::nullopt;
}

std::optional<Vec3> draw_place_in(const LaidZone& zone, const World& world, const Physique& body, Random& random) {
    for (int draw = 0; draw < kDrawsInAZone; ++draw) {
        const std::optional<Vec2> point = draw_point_in(zone, random);
        if (!point) break;
        const Vec3 place{*point, world.ground().standing_height(zone.floor, *point, body, zone.zone->z)};
        if (zone.holds(place) && world.ground().can_stand(place, body)) return place;
    }
    return std::nullopt;
}

}  // namespace scurry
