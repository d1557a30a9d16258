#include "core/sim/orders/wayfinder.h"

#include <algorithm>
#include <array>

#include "core/level/lookup.h"
#include "core/sim/agent/probe.h"
#include "core/sim/orders/zones.h"

namespace scurry {
namespace {

constexpr int kRingsAroundAGoal = 10;
constexpr double kBetweenRings = 0.05;
constexpr int kPlacesOnARing = 16;
constexpr double kWidestLine = 0.3;
constexpr double kDetourSpan = 0.9;
constexpr double kLongestDetourRoundOthers = 3;
constexpr int kEffortOnADetour = 150;
constexpr int kEffortNearby = 120;
constexpr int kEffortInAPocket = 1500;
constexpr std::size_t kMostPointsOfAWay = 4096;
constexpr std::string_view kBlockedBy = "the way is blocked by";

}  // namespace

bool meets_another(const World& world, const Crowd& others, Agent stand_in, Vec3 from, Vec3 to, double beyond) {
    const Vec2 run{to - from};
    return std::ranges::any_of(std::array{from.z, to.z}, [&](double z) {
        stand_in.z = z;
        return Probe(world, others, stand_in)
            .sweep_bodies(Vec2{from}, unit_or(run, {1, 0}), glm::length(run) + beyond)
            .has_value();
    });
}

Wayfinder::Wayfinder(const World& world, std::span<const Swing> doors, const Agent& agent)
    : world_(world), doors_(doors), agent_(agent), traveller_(traveller_of(agent)), passes_all_doors_(agent.is_person) {
    // One that hops keeps to its storey only by choice.
    traveller_.body.keeps_storey = agent.keeps_storey && !agent.hops;
    traveller_.opens_doors = passes_all_doors_ || std::ranges::any_of(doors, is_opening);
}

Vec3 Wayfinder::place_for(const Via& via) const {
    const std::size_t floor = index_by_id(world_.layout()->level->floors, via.floor).value_or(agent_.floor);
    const Vec3 meant{via.pos, world_.ground().standing_height(floor, via.pos, body(), via.z)};
    if (can_stand(meant)) return meant;
    const Vec3 over{0, 0, kLowStep};
    const bool is_in_a_wall = world_.shell(floor).space_at(via.pos) == kNoSpace;
    for (int ring = 1; ring <= kRingsAroundAGoal; ++ring) {
        for (int i = 0; i < kPlacesOnARing; ++i) {
            const Vec2 point = via.pos + direction_of(360.0 * i / kPlacesOnARing) * (kBetweenRings * ring);
            const Vec3 place{point, world_.ground().standing_height(floor, point, body(), via.z)};
            if (can_stand(place) && world_.spaces().indoors(place) == world_.spaces().indoors(agent_.feet()) &&
                (is_in_a_wall || world_.solids().wall_across(meant + over, place + over) == nullptr))
                return place;
        }
    }
    return meant;
}

Path Wayfinder::find(Vec3 from, Vec3 to, bool crosses_keep_outs, int effort) {
    keep_outs_ = {};
    if (!crosses_keep_outs && !agent_.is_person) keep_outs_ = world_.layout()->keep_outs;
    return world_.route({traveller_, from, {to}, kInfinity, effort, this});
}

Path Wayfinder::find_with_care(Vec3 from, Vec3 to, bool crosses_keep_outs) {
    const Path near = find(from, to, crosses_keep_outs, kEffortNearby);
    if (near.reaches || near.is_hopeless) return near;
    if (!can_stand(to) || is_out_of_bounds(from, to) || is_shut_away(from, to)) return near;
    return find(from, to, crosses_keep_outs);
}

bool Wayfinder::is_out_of_bounds(Vec3 from, Vec3 to) const {
    if (enters_any(keep_outs_, from, to)) return true;
    const std::size_t here = world_.ground().storey_at(from);
    const std::size_t there = world_.ground().storey_at(to);
    if (here != there) return body().keeps_storey;
    return world_.shell(here).indoors(Vec2{from}) && !world_.shell(here).indoors(Vec2{to});
}

bool Wayfinder::is_shut_away(Vec3 from, Vec3 to) {
    const Path back = find(to, from, true, kEffortInAPocket);
    const double missed_by = glm::distance(back.count > 0 ? back.end : to, from);
    return back.is_hopeless && missed_by > Network::kLongestLeg;
}

std::vector<Vec3> Wayfinder::whole(Path path) const {
    std::vector<Vec3> points;
    while (true) {
        for (std::size_t i = 0; i < path.count; ++i) points.push_back(path.place(i));
        if (!path.is_cut || points.size() > kMostPointsOfAWay) return points;
        path = world_.route({traveller_, points.back(), {path.end}, kInfinity, INT32_MAX, this});
    }
}

void Wayfinder::keep_to_line(Path& path, double line) const {
    Vec3 before = agent_.feet();
    for (std::size_t i = 0; i + 1 < path.count; ++i) {
        const Vec3 corner = path.place(i);
        const Vec3 next = path.place(i + 1);
        const auto leg_to = [&path](std::size_t point) { return path.hops_to(point) ? Leg::hop : Leg::walk; };
        const Vec3 aside{left_of(unit_or(Vec2{next - before}, {1, 0})) * (kWidestLine * line), 0};
        // A corner has room on one side only, but a flight of stairs is kept to on the same side all the way.
        for (const double share : {1.0, 0.5, 0.25, -0.7, -0.3}) {
            if (share < 0 && leg_to(i) == Leg::hop) break;
            const Vec3 moved = corner + aside * share;
            if (!can_stand(moved) || leg(before, moved) != leg_to(i) || leg(moved, next) != leg_to(i + 1)) continue;
            path.points[i] = Vec2{moved};
            break;
        }
        before = path.place(i);
    }
}

std::optional<Path> Wayfinder::detour(const Path& path, const Crowd& others) {
    std::size_t beyond = 0;
    while (beyond + 1 < path.count && glm::distance(path.place(beyond), agent_.feet()) < kDetourSpan) ++beyond;
    const Vec3 to = path.place(beyond);
    others_ = &others;
    const Path round = world_.route({traveller_,
                                     agent_.feet(),
                                     {to},
                                     glm::distance(to, agent_.feet()) + kLongestDetourRoundOthers,
                                     kEffortOnADetour,
                                     this});
    others_ = nullptr;
    return round.reaches && round.count > 0 ? std::optional{round} : std::nullopt;
}

Hindrance Wayfinder::what_stops(Vec3 from, Vec3 nearest, Vec3 to) const {
    const Ground ground = world_.ground();
    if (body().keeps_storey && ground.storey_at(from) != ground.storey_at(to))
        return {"it keeps to its storey", 0, nearest};
    if (const Solid* solid = ground.obstacle_at(to, body().radius, body(), traveller_.passes()))
        return {"that place is taken up by", solid->owner, to};
    if (!can_stand(to)) return {"there is nothing to stand on there", 0, to};

    Wayfinder doorman = *this;
    doorman.passes_all_doors_ = doorman.traveller_.opens_doors = true;
    const bool are_all_open = std::ranges::all_of(doors_, [](const Swing& door) { return door.open; });
    if (const Path through = are_all_open ? Path{} : doorman.find_with_care(from, to, true); through.reaches) {
        for (const Vec3 point : doorman.whole(through)) {
            if (const std::optional<Hindrance> door = door_across(from, point)) return *door;
            from = point;
        }
    }
    const Vec2 run{to - nearest};
    const auto hit = ground.walk(nearest, unit_or(run, {1, 0}), glm::length(run), body(), traveller_.passes()).hit;
    if (hit && hit->kind != Obstacle::edge && std::abs(to.z - nearest.z) < 1)
        return {kBlockedBy, hit->owner, nearest + Vec3{unit_or(run, {1, 0}) * hit->distance, 0}};
    if (std::abs(to.z - nearest.z) <= body().step) return {"a drop is in the way", 0, nearest};
    return {to.z > nearest.z ? "it has no way up there" : "it has no way down there", 0, nearest};
}

bool Wayfinder::forbids(Vec3 from, Vec3 to) const {
    if (others_ != nullptr && glm::distance(from, agent_.feet()) < kDetourSpan &&
        meets_another(world_, *others_, agent_, from, to))
        return true;
    if (traveller_.opens_doors && !passes_all_doors_ && door_across(from, to)) return true;
    return !keep_outs_.empty() && KeepOutVeto(keep_outs_, body().radius).forbids(from, to);
}

std::optional<Hindrance> Wayfinder::door_across(Vec3 from, Vec3 to) const {
    const Vec2 way = unit_or(Vec2{to - from}, {1, 0});
    const double length = glm::length(Vec2{to - from});
    std::optional<Hindrance> found;
    world_.solids().visit_along(
        Vec2{from}, way, length, body().radius, body().heights_at(from.z), [&](const Solid& solid) {
            const int door = solid.kind == Obstacle::door ? world_.layout()->door(solid.owner) : -1;
            if (door < 0 || is_opening(doors_[static_cast<std::size_t>(door)]) || !body().is_stopped_by(solid, from.z))
                return;
            if (const auto touch = solid.footprint.sweep(Vec2{from}, way, length, body().radius))
                found = Hindrance{kBlockedBy, solid.owner, from + Vec3{way * touch->distance, 0}};
        });
    return found;
}

Leg Wayfinder::leg(Vec3 from, Vec3 to) const {
    if (forbids(from, to)) return Leg::none;
    const Ground ground = world_.ground();
    return leg_between(ground, world_.solids(), traveller_, {from, ground.under(from, body()).tread()},
                       {to, ground.under(to, body()).tread()});
}

}  // namespace scurry
