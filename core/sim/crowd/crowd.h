#pragma once

#include <span>
#include <vector>

#include "core/base/prefetch.h"
#include "core/sim/agent/vicinity.h"
#include "core/world/world.h"

namespace scurry {

/// An animal or person as others meet it: a chain of points with a radius. A sweep reads one cache line of it.
struct alignas(64) Body {
    Bounds bounds;
    Name name = 0;
    std::uint32_t first_point = 0;
    std::uint32_t point_count = 0;
    bool frightening = false;
    bool dreaded = false;       ///< An animal that some species fears.
    std::uint16_t species = 0;  ///< Its place in the run's set.
    float low = 0;              ///< The heights at which others meet it. See `Crowd::heights_of`.
    float high = 0;
    double radius = 0;
    Grid::Cells cells;
    Grid::Cells threat_cells;  ///< In the grid of the frightening, or in that of the dreaded.
    std::uint32_t floor = 0;
    bool still = true;    ///< Only for those that are frightening.
    bool absent = false;  ///< See `Agent::absent`. Only `threats` and `body` give such a one.
    /// Set whenever somebody frightening is near, and cleared only by `is_touched_by_threat`.
    bool may_be_trodden = true;
    bool prey = false;  ///< Animals and zombies bite it: a living player.
    double z = 0;
    double height = 0;
    double menace = 1;

    bool is_within(Heights heights) const { return low < heights.high && high > heights.low; }
};

/// What a body is to the others. The fields are those of `Body`.
struct Repute {
    std::size_t species = 0;
    bool frightening = false;
    bool dreaded = false;
};

/// The nearest point of a chain, which may be a single point.
Vec2 nearest_on_chain(std::span<const Vec2> chain, Vec2 point);
/// Moves a disc against a chain; `reach` is the sum of their radii. `link` gets the index of the link that it touched.
std::optional<Touch> sweep_chain(std::span<const Vec2> chain, double reach, Vec2 from, Vec2 direction, double length,
                                 std::size_t* link = nullptr);

/// Where everyone is, indexed for queries. Like the world, it is a cache of what the state holds.
class Crowd {
public:
    /// A body is offered to any query whose point comes this near it.
    static constexpr double kReach = 0.35;

    /// Even a small body counts as a hop high, so that animals keep clear of each other from one step to the next.
    static Heights heights_of(double z, double height) { return {z, z + std::max(height, kHighStep + kLowStep)}; }

    explicit Crowd(const World& world);
    /// Whether one made for that world would have the same cells.
    bool has_grids_for(const World& world) const;
    /// In a time that goes by the bodies, however large the grids.
    void clear();

    /// Returns its slot. An agent's chain always has the same number of points.
    std::uint32_t add(const Agent& agent, const Repute& repute, std::span<const Vec2> chain);
    void move(std::uint32_t slot, std::span<const Vec2> chain);
    /// Follows the agent's height alone.
    void lift(const Agent& agent) { lift(agent, agent.slot); }
    /// A move that also follows the agent's height, size and absence.
    void update(const Agent& agent, std::span<const Vec2> chain) { update(agent, agent.slot, chain); }
    void set_prey(std::uint32_t slot, bool prey);

    /// The nearest that can be bitten and whose surface is within `reach` of the agent's middle, or null. Walls and
    /// floors do not count.
    const Body* prey_near(const Agent& agent, double reach) const;

    const Body& body(std::uint32_t slot) const { return bodies_[slot]; }
    std::span<const Vec2> chain_of(const Body& body) const {
        return {points_.data() + body.first_point, body.point_count};
    }
    Vicinity& vicinity(const Agent& agent) { return vicinities_[agent.slot]; }
    void prefetch_slot(std::size_t slot) const {
        prefetch(bodies_[slot]);
        prefetch(vicinities_[slot]);
    }
    /// What an agent's turn reads is a chain of lookups. Each of these starts fetching one link, and needs the last.
    void prefetch_cell(const Agent& agent) const {
        grid_.prefetch_cell(agent.pos);
        prefetch(points_[bodies_[agent.slot].first_point]);
        vicinities_[agent.slot].prefetch_nearest();
    }
    void prefetch_neighbours(const Agent& agent) const {
        if (const auto near = grid_.at(agent.pos); !near.empty()) prefetch(near.front());
    }
    /// The solids there have changed.
    void forget_solids_in(const Bounds& area);
    void forget_solids();
    /// The slots of the bodies at every height.
    const Grid& grid() const { return grid_; }
    /// The slots of every frightening body.
    std::span<const std::uint32_t> threats() const { return threats_; }

    template <class Visit>
    void visit_threats(const Bounds& bounds, Heights heights, Visit visit) const {
        threat_grid_.visit_once(
            bounds, [this](Grid::Item slot) { return bodies_[slot].bounds; },
            [&](Grid::Item slot) {
                if (bodies_[slot].is_within(heights)) visit(bodies_[slot]);
            });
    }

    bool has_dreaded() const { return has_dreaded_; }
    template <class Visit>
    void visit_dreaded(const Bounds& bounds, Heights heights, Visit visit) const {
        dreaded_grid_.visit_once(
            bounds, [this](Grid::Item slot) { return bodies_[slot].bounds; },
            [&](Grid::Item slot) {
                if (bodies_[slot].is_within(heights)) visit(bodies_[slot]);
            });
    }

    /// Whether the bounds of somebody frightening overlap the agent's.
    bool is_touched_by_threat(const Agent& agent) {
        Body& own = bodies_[agent.slot];
        if (!own.may_be_trodden) return false;
        own.may_be_trodden = false;
        visit_threats(own.bounds, {own.low, own.high}, [&own](const Body& /*threat*/) { own.may_be_trodden = true; });
        return own.may_be_trodden;
    }

private:
    void unlist(std::uint32_t slot);
    void lift(const Agent& agent, std::uint32_t slot);
    void update(const Agent& agent, std::uint32_t slot, std::span<const Vec2> chain);

    std::vector<Body> bodies_;
    std::vector<Vicinity> vicinities_;
    std::vector<Vec2> points_;
    std::vector<std::uint32_t> threats_;
    std::vector<std::uint32_t> prey_;
    Grid grid_;
    Grid threat_grid_;
    Grid dreaded_grid_;
    bool has_dreaded_ = false;
};

}  // namespace scurry
