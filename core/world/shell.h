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

/// A floor without its furniture: walls, doors, and the spaces that they enclose.
class Shell {
public:
    Shell(const Floor& floor, Names& names);

    /// Whether a shell made of that floor would be the same as this one.
    bool matches(const Floor& floor) const;

    const std::vector<Solid>& solids() const { return solids_; }
    const Bounds& bounds() const { return bounds_; }
    const std::vector<Area>& spaces() const { return enclosure_.spaces; }
    std::span<const Doorway> doorways_of(SpaceIndex space) const;

    bool indoors(Vec2 point) const;
    /// There is none outdoors or in a doorway.
    SpaceIndex space_at(Vec2 point) const;
    /// The largest of the author's rooms that holds the point, or null. Smaller ones are patches of flooring.
    const Room* room_at(Vec2 point) const;

private:
    void add_fences();
    void add_doorway(const Door& door, const Wall& wall);

    Floor source_;
    Enclosure enclosure_;
    std::vector<Solid> solids_;
    Bounds bounds_;
    Grid space_grid_{{}, 1};
    Grid room_grid_{{}, 1};
    std::vector<std::vector<Doorway>> doorways_;
};

}  // namespace scurry
