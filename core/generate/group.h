#pragma once

#include <string_view>

#include "core/level/level.h"

namespace scurry::generator {

/// Furniture that is placed as one. In its frame, the wall behind it is the x axis and the room lies toward -y.
/// Each method after `add` and `line_up` works on the latest piece. A size of zero is the catalogue's.
struct Group {
    std::vector<Object> objects;
    std::vector<Bounds> access;  ///< Floor that must stay bare, and that a person must be able to reach.

    Group& add(std::string_view kind, Vec2 pos, double yaw = 0, Vec3 size = Vec3{0});
    /// Adds a piece with its back to the wall, to the right of the last one that was lined up.
    Group& line_up(std::string_view kind, Vec3 size = Vec3{0});
    Group& topped_with(std::string_view kind, Vec3 size = Vec3{0});
    Group& raised(double elevation);
    Group& coloured(Color color);
    Group& named(std::string_view name);
    /// Keeps room to stand before it.
    Group& used();
    Group& with_access(Vec2 corner, Vec2 opposite);

    /// Of the furniture, without its access.
    Bounds bounds() const;

    double lined_up = 0;  ///< The length of wall that is taken.
};

}  // namespace scurry::generator
