#include "core/world/routes/regions.h"

#include <algorithm>
#include <functional>
#include <queue>
#include <utility>

namespace scurry {

Waypoints::Waypoints(const World& world, const Traveller& traveller) : world_(world), traveller_(traveller) {
    network_.set_storeys(*world.layout());
    for (const auto& shell : world.layout()->shells) {
        for (const Area& building : shell->buildings()) buildings_.push_back(bounds_of(building.outline));
    }
}

Waypoint Waypoints::at(Vec3 place) const {
    const Ground ground = world_.ground();
    const Support support = ground.under(place, traveller_.body);
    return {place, support.tread(), ground.is_open(support)};
}

std::span<std::uint32_t> Waypoints::around(const Waypoint& waypoint) {
    near_.clear();
    network_.visit_near(world_.ground(), world_.solids(), traveller_, waypoint.at, [&](std::uint32_t index) {
        if (may_be_joined(waypoint, network_[index], traveller_.body)) near_.push_back(index);
    });
    return near_;
}

bool Waypoints::has_leg(const Waypoint& from, const Waypoint& to) const {
    return leg_between(world_.ground(), world_.solids(), traveller_, from, to) != Leg::none;
}

const Solid* Waypoints::wall_beside(const Waypoint& waypoint) const {
    const Physique& body = traveller_.body;
    const Solid* solid = world_.ground().obstacle_at(waypoint.at, 2 * body.radius, body, traveller_.passes());
    // No leg rises by twice its length.
    const bool is_tall = solid != nullptr && solid->top > waypoint.at.z + 2 * Network::kLongestLeg;
    return is_tall && solid->tread == Tread::none && solid->bottom <= waypoint.at.z ? solid : nullptr;
}

bool Waypoints::is_across(const Solid& wall, const Waypoint& from, const Waypoint& to) const {
    const Vec2 run{to.at - from.at};
    return from.at.z == to.at.z &&
           wall.footprint.sweep(Vec2{from.at}, unit_or(run, {1, 0}), glm::length(run), traveller_.body.radius);
}

bool Waypoints::is_in_range(Vec2 point, Vec2 start) const {
    constexpr double kFromStart = 30;
    constexpr double kFromBuildings = 3;
    const auto is_around = [point](const Bounds& building) { return building.grown(kFromBuildings).contains(point); };
    return Bounds::around(start, kFromStart).contains(point) || std::ranges::any_of(buildings_, is_around);
}

Regions::Regions(const World& world, const Traveller& traveller, std::optional<Bounds> window, Heights heights)
    : waypoints_(world, traveller), window_(window), heights_(heights) {}

template <class Wanted, class Joined>
std::optional<std::uint32_t> Regions::nearest(const Waypoint& place, Wanted wanted, Joined is_joined) {
    std::span<std::uint32_t> left = waypoints_.around(place);
    left = left.first(left.size() - std::ranges::remove_if(left, std::not_fn(wanted)).size());
    const auto distance = [&](std::uint32_t index) { return glm::distance(waypoints_[index].at, place.at); };
    // The first mostly does, so sorting them all would be a waste.
    for (; !left.empty(); left = left.subspan(1)) {
        std::iter_swap(left.begin(), std::ranges::min_element(left, {}, distance));
        if (is_joined(waypoints_[left.front()])) return left.front();
    }
    return std::nullopt;
}

std::optional<Regions::Region> Regions::explore(Vec3 place) {
    const Waypoint start = waypoints_.at(place);
    const std::optional<std::uint32_t> first = nearest(
        start, [this](std::uint32_t index) { return !window_ || window_->contains(Vec2{waypoints_[index].at}); },
        [&](const Waypoint& to) { return waypoints_.has_leg(start, to); });
    if (!first) return std::nullopt;
    if (region_of(*first) == kUnexplored) flood(*first);
    return region_of(*first);
}

std::optional<Regions::Region> Regions::find(Vec3 place) {
    const Waypoint end = waypoints_.at(place);
    const std::optional<std::uint32_t> last = nearest(
        end, [this](std::uint32_t index) { return region_of(index) != kUnexplored; },
        [&](const Waypoint& from) { return waypoints_.has_leg(from, end); });
    return last ? std::optional{region_of(*last)} : std::nullopt;
}

void Regions::flood(std::uint32_t first) {
    const Vec2 start{waypoints_[first].at};
    const auto is_inside = [&](Vec3 place) {
        if (place.z <= heights_.low || place.z >= heights_.high) return false;
        return window_ ? window_->contains(Vec2{place}) : waypoints_.is_in_range(Vec2{place}, start);
    };
    std::queue<std::uint32_t> open;
    const auto add = [&](std::uint32_t index) {
        regions_.resize(waypoints_.size(), kUnexplored);
        regions_[index] = count_;
        open.push(index);
    };
    for (add(first); !open.empty(); open.pop()) {
        const Waypoint from = waypoints_[open.front()];
        const Solid* wall = waypoints_.wall_beside(from);
        for (const std::uint32_t index : waypoints_.around(from)) {
            const Waypoint& to = waypoints_[index];
            if (region_of(index) != kUnexplored || (wall != nullptr && waypoints_.is_across(*wall, from, to))) continue;
            if (is_inside(to.at) && waypoints_.has_leg(from, to)) add(index);
        }
    }
    ++count_;
}

std::vector<Waypoint> Regions::places_in(Region region) const {
    std::vector<Waypoint> places;
    for (std::uint32_t index = 0; index < regions_.size(); ++index) {
        if (regions_[index] == region) places.push_back(waypoints_[index]);
    }
    return places;
}

Distances::Distances(const World& world, const Traveller& traveller, std::span<const Vec3> sources)
    : waypoints_(world, traveller) {
    using Entry = std::pair<double, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto try_leg = [&](const Stop& from, std::uint32_t index, Vec2 source) {
        const Waypoint& to = waypoints_[index];
        const double distance = from.distance + glm::distance(from.waypoint.at, to.at);
        if (distance >= reached_[index].distance - kFlush || !waypoints_.has_leg(from.waypoint, to)) return;
        reached_[index] = {distance, from, source};
        open.emplace(distance, index);
    };
    const auto go_on_from = [&](const Waypoint& waypoint, const Reached& here) {
        const std::span<const std::uint32_t> near = waypoints_.around(waypoint);
        reached_.resize(waypoints_.size());
        for (const std::uint32_t index : near) {
            const Vec3 to = waypoints_[index].at;
            if (reached_[index].distance <= here.distance || !waypoints_.is_in_range(Vec2{to}, here.source)) continue;
            // On the level it cuts the corner, or the way would zigzag along the lattice.
            if (here.before.waypoint.at.z == to.z) try_leg(here.before, index, here.source);
            try_leg({waypoint, here.distance}, index, here.source);
        }
    };
    for (const Vec3 source : sources) go_on_from(waypoints_.at(source), {0, {}, Vec2{source}});
    while (!open.empty()) {
        const auto [distance, index] = open.top();
        open.pop();
        // Copies, since baking moves both.
        if (distance <= reached_[index].distance) go_on_from(Waypoint{waypoints_[index]}, Reached{reached_[index]});
    }
}

std::optional<double> Distances::to(Vec3 place) {
    const Waypoint end = waypoints_.at(place);
    std::vector<Stop> ways;
    const auto offer = [&](const Stop& from) {
        ways.push_back({from.waypoint, from.distance + glm::distance(from.waypoint.at, place)});
    };
    for (const std::uint32_t index : waypoints_.around(end)) {
        if (index >= reached_.size() || reached_[index].distance == kInfinity) continue;
        offer({waypoints_[index], reached_[index].distance});
        // This cuts the last corner, and is the only straight way from a source.
        offer(reached_[index].before);
    }
    while (!ways.empty()) {
        const Stop best = std::ranges::min(ways, {}, &Stop::distance);
        if (waypoints_.has_leg(best.waypoint, end)) return best.distance;
        std::erase_if(ways, [&best](const Stop& way) { return way.waypoint.at == best.waypoint.at; });
    }
    return std::nullopt;
}

}  // namespace scurry
