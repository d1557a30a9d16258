#include "core/sim/agent/probe.h"

#include "core/sim/orders/zones.h"

namespace scurry {

namespace {

/// A slanted line passes far from much that lies in its bounds.
bool comes_near(const Bounds& bounds, Vec2 from, Vec2 direction, double length, double reach) {
    const Vec2 middle = unrotated(bounds.centre() - from, direction);
    const Vec2 half = bounds.size() / 2.0;
    const Vec2 spread = magnitudes(direction);
    const double ahead = middle.x - glm::dot(half, spread) - length;
    return std::max(ahead, std::abs(middle.y) - half.x * spread.y - half.y * spread.x) <= reach + kFlush;
}

}  // namespace

Traveller traveller_of(const Agent& agent) {
    // A route counts on a little of the give in a person's shoulders, and leaves the rest for stepping round others.
    constexpr double kGiveOnARoute = 0.03;
    // In radii. A longer body bends round a corner, for which it needs its berth.
    constexpr double kLongBody = 10;
    Traveller traveller{agent.physique(), agent.is_person};
    if (agent.length > kLongBody * agent.radius) traveller.body.radius = agent.berth;
    traveller.body.radius += agent.is_person ? -kGiveOnARoute : Probe::kSkin;
    return traveller;
}

double Probe::height_on_slope(Vec2 point) const {
    Vec3 nearest = agent.feet();
    for (const Vec3 place : drape) {
        if (length_squared(Vec2{place} - point) < length_squared(Vec2{nearest} - point)) nearest = place;
    }
    if (world.solids().is_level({point, nearest.z}, foot)) return nearest.z;
    // Where the only ground is within a step of its own height, the way there does not matter.
    constexpr double kLookedAbove = 1;
    const Ground ground = world.ground();
    if (length_squared(Vec2{nearest} - point) > square(2 * radius)) {
        const double highest = ground.floor_under({point, nearest.z + kLookedAbove}, *this).z;
        if (std::abs(highest - nearest.z) <= step) return ground.under({point, highest}, *this).z;
    }
    return ground.carry(nearest, point, *this);
}

std::optional<Hit> Probe::sweep_solids(Vec2 from, Vec2 direction, double length) const {
    if (agent.absent || agent.aloft != Aloft::no || ignores_drops)
        return world.solids().sweep({from, agent.z}, direction, length, aloft(), passes());
    const Vec3 start = place_at(from);
    const std::optional<Hit> solid = world.ground().walk(start, direction, length, *this, passes()).hit;
    if (keep_outs().empty()) return solid;
    const std::optional<Hit> zone =
        sweep_zones(keep_outs(), start, direction, solid ? solid->distance : length, radius);
    return zone ? zone : solid;
}

std::optional<Hit> Probe::sweep_bodies(Vec2 from, Vec2 direction, double length) const {
    std::optional<Hit> hit;
    const Bounds swept = Bounds::of(from, from + direction * length).grown(berth);
    const auto test = [&](Grid::Item slot) {
        const Body& body = crowd.body(slot);
        if (!body.bounds.overlaps(swept) || body.name == agent.name) [[likely]]
            return;
        if (!comes_near(body.bounds, from, direction, length, berth)) return;
        Heights heights = heights_among_others(from);
        // Its next step may take it a stair up or down at once, and an animal is too low to have met those who are
        // there.
        if (strides_stairs() && !agent.is_person) heights = {heights.low - stair, heights.high + stair};
        if (!minds(body, heights)) return;
        const auto touch = sweep_chain(crowd.chain_of(body), body.radius + berth, from, direction, length);
        if (!touch) return;
        hit = Hit{*touch, body.name, Obstacle::actor};
        length = touch->distance;
    };
    if (length + berth <= Crowd::kReach) {
        std::ranges::for_each(crowd.grid().at(from), test);
    } else {
        crowd.grid().walk(from, direction, length, test);
    }
    return hit;
}

std::optional<Hit> Probe::sweep(Vec2 from, Vec2 direction, double length, double foresight) const {
    const std::optional<Hit> solid = sweep_solids(from, direction, length);
    if (foresight <= 0) return solid;
    const std::optional<Hit> body =
        sweep_bodies(from, direction, std::min(solid ? solid->distance : length, foresight));
    return body ? body : solid;
}

std::optional<Hit> Probe::sweep_to(Vec2 from, Vec2 to, double foresight) const {
    return sweep(from, unit_or(to - from, {1, 0}), glm::distance(from, to), foresight);
}

double Probe::free_run(Vec2 from, Vec2 direction, double length, double foresight) const {
    const std::optional<Hit> hit = sweep(from, direction, length, foresight);
    return hit ? hit->distance : length;
}

Nearest Probe::nearest_solid(Vec2 point, double reach, Obstacle last_kind) const {
    const Solid* nearest = nullptr;
    double distance = reach;
    const double z = height_at(point);
    world.solids().visit(point, reach, heights_at(z), [&](const Solid& solid) {
        if (solid.kind > last_kind || !is_stopped_by(solid, z) || passes()(solid)) return;
        const double away = solid.footprint.distance(point) + (radius - radius_against(solid, z));
        if (away >= distance) return;
        distance = away;
        nearest = &solid;
    });
    if (nearest == nullptr) return {};
    return {distance, nearest->footprint.normal(point), nearest->owner, nearest->kind};
}

Nearest Probe::nearest_body(Vec2 point, bool only_frightening) const {
    Nearest nearest;
    const Heights heights = heights_among_others(point);
    for (const Grid::Item slot : crowd.grid().at(point)) {
        const Body& body = crowd.body(slot);
        if (!body.bounds.grown(Crowd::kReach).contains(point) || !minds(body, heights)) continue;
        if (only_frightening && !body.frightening) continue;
        const Vec2 away = point - nearest_on_chain(crowd.chain_of(body), point);
        const double distance = glm::length(away) - body.radius;
        if (distance < nearest.distance) nearest = {distance, unit_or(away, {1, 0}), body.name, Obstacle::actor};
    }
    return nearest;
}

bool Probe::is_borne(Vec2 point) const {
    const Vec3 place = place_at(point);
    return world.solids().is_level(place, foot) || world.ground().under(place, *this).z >= place.z - stair;
}

bool Probe::fits_at(Vec2 point, double spare) const {
    bool fits = is_borne(point) && nearest_solid(point, radius + spare).owner == 0;
    if (fits) visit_bodies(point, berth + spare, [&fits](const Footprint& /*link*/) { fits = false; });
    return fits;
}

}  // namespace scurry
