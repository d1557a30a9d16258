#pragma once

#include <array>
#include <span>

#include "core/world/solids/physique.h"

namespace scurry {

/// Who wants a route.
struct Traveller {
    Physique body;
    bool opens_doors = false;  ///< To such a one, every door stands open.

    Passes passes() const { return {.doors = opens_doors}; }
    bool operator==(const Traveller&) const = default;
};

struct Goal {
    Vec3 at{0};
    /// At 0 it is that very place. Otherwise any open ground will do that is this near on the plan, and within
    /// `height_slack` of its height.
    double within = 0;
    double height_slack = 0.45;
};

/// Rules out legs that the traveller's body could take.
class LegVeto {
public:
    virtual ~LegVeto() = default;
    virtual bool forbids(Vec3 from, Vec3 to) const = 0;
};

struct RouteRequest {
    Traveller traveller;
    Vec3 from{0};
    Goal goal;
    double longest = kInfinity;
    int effort = INT32_MAX;  ///< How many places the search may go on from.
    const LegVeto* veto = nullptr;
};

/// The first legs of a route. It has a fixed size, so that following one allocates nothing.
struct Path {
    static constexpr std::size_t kMostLegs = 8;

    std::uint8_t count = 0;
    std::uint8_t next = 0;
    std::uint8_t hops = 0;     ///< A bit for each point that is reached by a hop.
    bool reaches = false;      ///< Otherwise it ends as near to its goal as the search got.
    bool is_hopeless = false;  ///< The search ran out of places before it ran out of effort.
    bool is_cut = false;       ///< The way from its last point to `end` is still to be asked for.
    Vec3 end{0};
    std::array<Vec2, kMostLegs> points{};
    std::array<double, kMostLegs> heights{};

    void add(Vec3 place, bool by_hop = false) {
        hops |= static_cast<std::uint8_t>(static_cast<unsigned>(by_hop) << count);
        points[count] = Vec2{place};
        heights[count++] = place.z;
        if (!is_cut) end = place;
    }
    std::span<const Vec2> ahead() const {
        return std::span{points}.subspan(next, static_cast<std::size_t>(count - next));
    }
    Vec3 place(std::size_t point) const { return {points[point], heights[point]}; }
    bool hops_to(std::size_t point) const { return ((static_cast<unsigned>(hops) >> point) & 1U) != 0; }
    bool hops_next() const { return hops_to(next); }
    void drop() {
        count = next = hops = 0;
        is_cut = false;
    }

    template <class Visit>
    void describe(Visit& visit) {
        visit.first("heights", heights, count).first("points", points, count);
        visit("next", next)("hops", hops)("reaches", reaches)("is_hopeless", is_hopeless)("is_cut", is_cut)("end", end);
        visit.require("next", next <= count);
    }
};

}  // namespace scurry
