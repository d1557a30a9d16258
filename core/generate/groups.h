#pragma once

#include "core/base/random.h"
#include "core/generate/group.h"

// Furniture that belongs together.
namespace scurry::generator::groups {

/// One piece that is opened or sat on, and so needs room before it.
Group piece(std::string_view kind, Vec3 size = Vec3{0});
/// One piece that needs no room.
Group ornament(std::string_view kind, Vec3 size = Vec3{0});
Group rug(Vec2 size, Random& random);
Group crates(Random& random);

/// A television against the wall, with a sofa that faces it across a rug.
Group lounge(bool with_armchair, Random& random);
Group sofa(Random& random);
Group sofa_and_table(Random& random);
Group reading_corner(Random& random);
Group table_and_chairs(int chairs_a_side, std::string_view chair, Random& random);

Group double_bed(double width, Random& random);
Group single_bed(Random& random);

Group corner_kitchen(Color color);
/// Units from left to right.
Group kitchen_run(std::initializer_list<std::string_view> kinds, Color color);
Group basin_and_cabinet();
Group cubicles(int count);

Group desk_and_chair(Random& random);
/// A desk that faces the room, with chairs for visitors.
Group manned_desk(Random& random);
Group desk_island(Random& random);
Group row_of(std::string_view kind, int count);
Group shelves_back_to_back();

}  // namespace scurry::generator::groups
