#pragma once

#include "core/sim/crowd/crowd.h"

namespace scurry {

/// The thing closest to a point.
struct Nearest {
    double distance = kInfinity;  ///< To its surface; negative inside.
    Vec2 normal{1, 0};
    Name owner = 0;
    Obstacle kind = Obstacle::wall;
};

/// Asks where one agent can go: it tests the agent's body against the solids and the ground, and against others. A
/// point is on the plan, and means the ground that the agent would be on there.
struct Probe : Physique {
    /// Keeps rounding from ever leaving an agent in contact with what it steered past.
    static constexpr double kSkin = 0.001;

    /// It follows the agent, which must outlive it.
    Probe(const World& in, const Crowd& others, const Agent& of)
        : Physique(of.physique()), world(in), crowd(others), agent(of), berth(of.berth + kSkin) {
        radius += kSkin;
    }

    double height_at(Vec2 point) const {
        if (point == agent.pos) return agent.z;
        return drape.empty() && world.solids().is_level({point, agent.z}, foot) ? agent.z : height_on_slope(point);
    }
    Vec3 place_at(Vec2 point) const { return {point, height_at(point)}; }
    Passes passes() const { return {ignored, ignores_objects}; }

    /// The zones that it does not enter. People, and animals that were sent, have none.
    std::span<const LaidZone> keep_outs() const {
        if (agent.is_person || agent.bidding == Bidding::sent || agent.shoved_by != 0 || agent.absent) return {};
        return world.layout()->keep_outs;
    }

    /// A drop stops it as a wall does, unless it is in the air. So does the edge of one of its `keep_outs`.
    std::optional<Hit> sweep_solids(Vec2 from, Vec2 direction, double length) const;
    std::optional<Hit> sweep_bodies(Vec2 from, Vec2 direction, double length) const;
    /// Others count only over the first `foresight` metres: further on, they will have moved.
    std::optional<Hit> sweep(Vec2 from, Vec2 direction, double length, double foresight) const;
    std::optional<Hit> sweep_to(Vec2 from, Vec2 to, double foresight) const;
    /// How far it gets, up to `length`.
    double free_run(Vec2 from, Vec2 direction, double length, double foresight) const;

    /// Nothing is found beyond `reach`. `last_kind` leaves out the kinds of obstacle that come after it.
    Nearest nearest_solid(Vec2 point, double reach, Obstacle last_kind = Obstacle::object) const;
    /// Nothing is found beyond `Crowd::kReach`.
    Nearest nearest_body(Vec2 point, bool only_frightening = false) const;
    /// Each link of another's body whose surface is nearer than `reach`, which is at most `Crowd::kReach`.
    template <class Visit>
    void visit_bodies(Vec2 point, double reach, Visit visit) const {
        const Bounds near = Bounds::around(point, positive_part(reach));
        const Heights heights = heights_among_others(point);
        for (const Grid::Item slot : crowd.grid().at(point)) {
            const Body& body = crowd.body(slot);
            if (!body.bounds.overlaps(near) || !minds(body, heights)) continue;
            const std::span<const Vec2> chain = crowd.chain_of(body);
            for (std::size_t i = chain.size() > 1 ? 1 : 0; i < chain.size(); ++i) {
                const Vec2 start = chain[i > 0 ? i - 1 : 0];
                if (length_squared(point - nearest_on_segment(point, start, chain[i])) < square(reach + body.radius))
                    visit(Footprint::capsule(start, chain[i], body.radius));
            }
        }
    }
    bool is_borne(Vec2 point) const;
    /// Whether it could stand there, with `spare` metres to spare.
    bool fits_at(Vec2 point, double spare = 0) const;

    /// The lowest solid over the point, or null.
    const Solid* roof_over(Vec2 point) const { return world.solids().roof_over(place_at(point)); }
    /// The pieces in those bounds that belong with its storey.
    template <class Visit>
    void visit_pieces(const Bounds& bounds, Visit visit) const {
        world.solids().visit_pieces(bounds, world.shell(agent.floor).heights(), visit);
    }

    // These are about its storey, too.
    SpaceIndex space_at(Vec2 point) const { return world.spaces().at(agent.floor, point); }
    /// Those of the space that it is in, whether or not they would let it through.
    std::span<const Doorway> doorways() const { return world.spaces().doorways_of(space_at(agent.pos)); }
    std::span<const StairEnd> stairs() const { return world.spaces().stairs_from(agent.floor); }
    bool indoors(Vec2 point) const { return world.shell(agent.floor).indoors(point); }
    bool shares_storey(const Body& other) const { return other.floor == agent.floor; }
    bool is_on_storey(Vec3 place) const { return world.ground().storey_at(place) == agent.floor; }
    bool same_room(Vec2 a, Vec2 b) const {
        return world.spaces().same_room(world.solids(), agent.floor, {a, agent.z}, {b, agent.z});
    }

    const World& world;
    const Crowd& crowd;
    const Agent& agent;
    double berth;
    std::span<const Vec3> drape;  ///< Along a long body that does not lie level.
    Name ignored = 0;             ///< An object, door or body that does not count. Walls always do.
    bool ignores_objects = false;
    bool ignores_people = false;
    bool ignores_drops = false;  ///< It sweeps as if it were in the air.

private:
    double height_on_slope(Vec2 point) const;
    Heights heights_among_others(Vec2 point) const {
        return Crowd::heights_of(drape.empty() ? agent.z : height_at(point), agent.height);
    }
    bool minds(const Body& body, Heights heights) const {
        return body.is_within(heights) && body.name != agent.name && body.name != ignored &&
               !(ignores_people && body.frightening);
    }
};

/// What the agent's routes are found for.
Traveller traveller_of(const Agent& agent);

}  // namespace scurry
