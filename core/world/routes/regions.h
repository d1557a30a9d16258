#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/world/world.h"

// Where a body can get to. These flood the waypoints that routes go by, over the legs that routes take, so they agree
// with what the animals do. Each is for a world that does not change meanwhile, and leaves that world's routes alone.
namespace scurry {

/// The waypoints of one traveller, baked as they are needed.
class Waypoints {
public:
    Waypoints(const World& world, const Traveller& traveller);

    std::size_t size() const { return network_.size(); }
    const Waypoint& operator[](std::uint32_t index) const { return network_[index]; }
    Waypoint at(Vec3 place) const;
    /// Those that a leg might join to that one. It lasts until the next call.
    std::span<std::uint32_t> around(const Waypoint& waypoint);
    bool has_leg(const Waypoint& from, const Waypoint& to) const;
    /// A tall wall right beside that one, or null. Testing a leg against it alone is quick, and rules out half of them.
    const Solid* wall_beside(const Waypoint& waypoint) const;
    bool is_across(const Solid& wall, const Waypoint& from, const Waypoint& to) const;
    /// The land has no end, so a flood goes only a short way from the buildings and from where it started.
    bool is_in_range(Vec2 point, Vec2 start) const;

private:
    const World& world_;
    Traveller traveller_;
    Network network_;
    std::vector<Bounds> buildings_;
    std::vector<std::uint32_t> near_;
};

/// The parts into which the building falls for a traveller, across storeys, steps, hops, holes and gaps. Only those
/// that are asked for are flooded.
class Regions {
public:
    using Region = std::uint32_t;

    /// With a `window`, no way leaves those bounds; nor does any leave the `heights`.
    Regions(const World& world, const Traveller& traveller, std::optional<Bounds> window = {}, Heights heights = {});

    /// The region that the traveller gets into from that place, flooded if it is new. None where it is hemmed in.
    std::optional<Region> explore(Vec3 place);
    /// The region from which it gets to that place, among those explored.
    std::optional<Region> find(Vec3 place);
    std::vector<Waypoint> places_in(Region region) const;

private:
    static constexpr Region kUnexplored = UINT32_MAX;

    Region region_of(std::uint32_t waypoint) const {
        return waypoint < regions_.size() ? regions_[waypoint] : kUnexplored;
    }
    /// Of the waypoints near that one that are `wanted`, the nearest that `is_joined`.
    template <class Wanted, class Joined>
    std::optional<std::uint32_t> nearest(const Waypoint& place, Wanted wanted, Joined is_joined);
    void flood(std::uint32_t first);

    Waypoints waypoints_;
    std::optional<Bounds> window_;
    Heights heights_;
    std::vector<Region> regions_;  ///< For each waypoint.
    Region count_ = 0;
};

/// How far a traveller has to go between any place and the nearest of some others.
class Distances {
public:
    Distances(const World& world, const Traveller& traveller, std::span<const Vec3> sources);

    /// None where there is no way.
    std::optional<double> to(Vec3 place);

private:
    struct Stop {
        Waypoint waypoint;
        double distance = kInfinity;
    };
    struct Reached {
        double distance = kInfinity;
        Stop before;
        Vec2 source{0};
    };

    Waypoints waypoints_;
    std::vector<Reached> reached_;  ///< For each waypoint.
};

}  // namespace scurry
