#pragma once

#include <optional>

#include "core/world/spaces/spaces.h"

namespace scurry {

/// What a body stands on, or would come down on.
struct Support {
    double z = 0;
    Name owner = 0;
    const Solid* solid = nullptr;  ///< Null for a floor.

    Tread tread() const { return solid != nullptr ? solid->tread : Tread::ground; }
};

/// What is over and under a body in the air.
struct Shaft {
    Support floor;                ///< The highest top that is not above it.
    double roof = kInfinity;      ///< The lowest underside that is.
    double barrier = -kInfinity;  ///< The highest top of the objects that are level with it.
};

/// How a walk in a straight line ends.
struct Going {
    std::optional<Hit> hit;  ///< A drop is a hit on an `edge`, a little short of the brink.
    double z = 0;            ///< At its far end, where nothing was hit.
};

/// What is underfoot, for a body of a given build. A place is where a body's feet are.
class Ground {
public:
    Ground(const Layout& layout, const Solids& solids, const Spaces& spaces)
        : layout_(layout), solids_(solids), spaces_(spaces) {}

    /// The highest that it could stand on from that height, however far below that is.
    Support under(Vec3 place, const Physique& body) const;
    /// Likewise for what everyone walks on: no furniture counts.
    Support floor_under(Vec3 place, const Physique& body) const;
    /// Whether there is room to run about there, as there is not on a tread or a box.
    bool is_open(const Support& support) const;
    /// Whether the structure is the very many small solids of a scene.
    bool is_carved() const { return layout_.level->scene.has_value(); }
    /// On stairs, the lower one.
    std::size_t storey_at(Vec3 place) const;
    /// For a disc of that radius. The top of the building is a roof too.
    Shaft shaft_at(Vec3 place, double radius, double headroom) const;

    /// The nearest solid within `reach` of the body's middle that it could not walk into; null for none.
    const Solid* obstacle_at(Vec3 place, double reach, const Physique& body, Passes passes = {}) const;
    /// Whether it stands there, clear of everything.
    bool can_stand(Vec3 place, const Physique& body, Passes passes = {}) const;
    /// The height of each place at that point and in that range where it could have its feet, whatever is in the way.
    template <class Visit>
    void visit_places(Vec2 point, Heights heights, const Physique& body, Visit visit) const;
    /// Where an actor that is put on a storey stands: on the lowest ground that fits, or on what is nearest under
    /// `wanted`. Over a hole it is at the storey's elevation.
    double standing_height(std::size_t floor, Vec2 point, const Physique& body,
                           std::optional<double> wanted = {}) const;

    /// Along a unit vector, up and down all that it steps over.
    Going walk(Vec3 from, Vec2 direction, double length, const Physique& body, Passes passes = {}) const;
    /// Its height once it has been moved there in a straight line, whatever is in the way. It keeps its height through
    /// what is too high and over what is too deep.
    double carry(Vec3 from, Vec2 to, const Physique& body) const;
    /// Between two places where it can stand, of which one is a hop above the other.
    bool can_hop(Vec3 from, Vec3 to, const Physique& body, Passes passes = {}) const;
    /// How much the ground rises over `reach` metres that way from a place. A wall or a drop counts as level.
    double rise_toward(Vec3 place, Vec2 direction, double reach) const;

private:
    std::size_t storey_by_height(double z) const;
    Support highest(Vec3 place, const Physique& body, Tread least) const;
    bool has_room(Vec2 point, double radius, Heights heights, Passes passes) const;

    const Layout& layout_;
    const Solids& solids_;
    const Spaces& spaces_;
};

template <class Visit>
void Ground::visit_places(Vec2 point, Heights heights, const Physique& body, Visit visit) const {
    const auto offer = [&](double z) {
        if (z > heights.low && z < heights.high && under({point, z}, body).z == z) visit(z);
    };
    for (const Grid::Item i : solids_.slabs().near(point, heights.high)) {
        const LaidSlab& laid = solids_.slabs().all()[i];
        if (laid.slab->top <= heights.low) break;
        if (laid.covers(point)) offer(laid.slab->top);
    }
    const double onto_furniture = std::max(body.step, body.hop);
    solids_.visit(point, 1.5 * body.foot, heights, [&](const Solid& solid) {
        if (solid.tread == Tread::none || !solid.footprint.spans(point, body.foot)) return;
        if (solid.tread >= Tread::ground || solid.top - floor_under({point, solid.top}, body).z <= onto_furniture)
            offer(solid.top);
    });
}

}  // namespace scurry
