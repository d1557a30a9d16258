#pragma once

#include <span>
#include <vector>

#include "core/geometry/grid.h"
#include "core/level/scene/baked.h"
#include "core/world/names.h"

namespace scurry {

/// An index into a shell's spaces or, from `Spaces`, into those of the whole building.
using SpaceIndex = int;
inline constexpr SpaceIndex kNoSpace = -1;

/// A door or a bare opening, in the straight piece of wall that holds it.
struct HungDoor {
    Name name = 0;
    Door door;
    Wall wall;
    Vec2 centre{0};
    double z = 0;                   ///< Of its sill.
    SpaceIndex on_left = kNoSpace;  ///< Of the wall.
    SpaceIndex on_right = kNoSpace;
    bool leads_outdoors = false;
    std::size_t first_leaf = 0;  ///< Among the shell's solids.
    std::size_t leaf_count = 0;

    Footprint leaf(std::size_t i, double angle) const {
        const Hinge of_pair = i == 0 ? Hinge::from : Hinge::to;
        return leaf_of(door, wall, door.double_leaf ? of_pair : door.hinge, angle);
    }
    Heights leaf_heights() const { return {z + door.gap, z + door.height}; }
    double authored_angle() const { return door.open ? door.open_angle : 0; }
    /// How tall a body gets through. A leaf that is half shut is not worth an animal's while.
    double headroom(double angle) const {
        return leaf_count == 0 || angle > door.open_angle / 2 ? door.height : door.gap;
    }
};

/// A storey without its furniture: floors, walls, doors, and the spaces that they enclose.
class Shell {
public:
    Shell(StoreyPlan plan, Names& names);

    /// Equal plans make equal shells.
    const StoreyPlan& plan() const { return plan_; }
    /// The owner of its slabs and their edges.
    Name name() const { return name_; }
    double elevation() const { return plan_.floor.elevation; }
    /// The top of its lowest floor.
    double lowest() const { return lowest_; }
    /// From there to its ceiling.
    Heights heights() const { return {lowest_, plan_.ceiling}; }

    /// Its doors stand as the level has them.
    const std::vector<Solid>& solids() const { return solids_; }
    const std::vector<Slab>& slabs() const { return slabs_; }
    /// Its holes and stairwells.
    const std::vector<Area>& openings() const { return flooring_.openings; }
    /// How far its floor is over its elevation there.
    double raise_at(Vec2 point) const { return is_split_ ? uneven_raise_at(point) : 0; }
    /// The heights at which it has plain floor, of which its elevation is one.
    const std::vector<Terrace>& terraces() const { return plan_.baked ? plan_.baked->terraces : terraces_; }
    const Tract& bounds() const { return bounds_; }
    const std::vector<Area>& spaces() const { return flooring_.enclosure.spaces; }
    const std::vector<Area>& buildings() const { return flooring_.enclosure.buildings; }
    /// In the order of the floor's.
    const std::vector<HungDoor>& doors() const { return doors_; }

    /// The indices of the doors whose middles are within their wall's thickness, one and a half widths and a metre; and
    /// maybe more.
    std::span<const Grid::Item> doors_near(Vec2 point) const { return door_grid_.at(point); }

    bool indoors(Vec2 point) const;
    /// There is none outdoors or in a doorway.
    SpaceIndex space_at(Vec2 point) const;
    /// The largest of the author's rooms that holds the point, or null. Smaller ones are patches of flooring.
    const Room* room_at(Vec2 point) const;

private:
    double uneven_raise_at(Vec2 point) const;
    void lay_drawn_floor();
    void lay_baked_floor();
    void index_spaces();
    void add_walls(const Floor& straight, Names& names);
    void hang(HungDoor& hung, const Wall& wall, Name name);

    StoreyPlan plan_;
    Name name_;
    Flooring flooring_;
    std::vector<Slab> slabs_;
    double lowest_;
    bool is_split_ = false;
    std::vector<Terrace> terraces_;
    std::vector<Solid> solids_;
    Tract bounds_;
    Grid space_grid_{{}, 1};
    Grid room_grid_{{}, 1};
    Grid door_grid_{{}, 1};
    std::vector<HungDoor> doors_;
};

}  // namespace scurry
