#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/geometry/grid.h"
#include "core/level/walls.h"
#include "core/world/names.h"

namespace scurry {

/// An index into a shell's spaces.
using SpaceIndex = int;
inline constexpr SpaceIndex kNoSpace = -1;

/// An open door, as seen from one of the two spaces that it joins.
struct Doorway {
    Vec2 centre{0};
    Vec2 through{1, 0};  ///< Toward the other space.
    double half_depth = 0;
    double half_width = 0;
    SpaceIndex leads_to = kNoSpace;
};

/// A door or a bare opening, in the straight piece of wall that holds it.
struct HungDoor {
    Name name = 0;
    Door door;
    Wall wall;
    Vec2 centre{0};
    SpaceIndex on_left = kNoSpace;  ///< Of the wall.
    SpaceIndex on_right = kNoSpace;
    std::size_t first_leaf = 0;  ///< Among the shell's solids.
    std::size_t leaf_count = 0;

    Footprint leaf(std::size_t i, double angle) const {
        const Hinge of_pair = i == 0 ? Hinge::from : Hinge::to;
        return leaf_of(door, wall, door.double_leaf ? of_pair : door.hinge, angle);
    }
    double authored_angle() const { return door.open ? door.open_angle : 0; }
    /// Whether it is worth an animal's while to make for it.
    bool lets_through(double angle) const { return leaf_count == 0 || angle > door.open_angle / 2; }
};

/// A floor without its furniture: walls, doors, and the spaces that they enclose.
class Shell {
public:
    Shell(const Floor& floor, Names& names);

    /// Whether a shell made of that floor would be the same as this one.
    bool matches(const Floor& floor) const;

    /// Its doors stand as the level has them.
    const std::vector<Solid>& solids() const { return solids_; }
    const Bounds& bounds() const { return bounds_; }
    const std::vector<Area>& spaces() const { return enclosure_.spaces; }
    const std::vector<Area>& buildings() const { return enclosure_.buildings; }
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
    void add_fences();
    void hang(HungDoor& hung, const Wall& wall, Name name);

    Floor source_;
    Enclosure enclosure_;
    std::vector<Solid> solids_;
    Bounds bounds_;
    Grid space_grid_{{}, 1};
    Grid room_grid_{{}, 1};
    Grid door_grid_{{}, 1};
    std::vector<HungDoor> doors_;
};

}  // namespace scurry
