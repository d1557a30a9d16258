#pragma once

#include <optional>
#include <vector>

#include "core/level/level.h"

namespace scurry {

struct Form;

/// Stairs that reach another floor.
struct Flight {
    std::size_t furnishing = 0;
    std::size_t lower = 0;  ///< Floors.
    std::size_t upper = 0;
    double half_width = 0;
    /// The line that feet follow from the bottom to the top, in the object's own frame, with heights from the lower
    /// floor. It has two points or more.
    std::vector<Vec3> line;

    double rise() const { return line.back().z; }
    /// The way off it at one end, in the object's own frame.
    Vec2 outward(bool at_top) const {
        return unit_or(Vec2{at_top ? line.back() - line[line.size() - 2] : line[0] - line[1]}, {0, 1});
    }
};

/// The highest floor that stairs on the floor `from` come up to, whose top is that far above it.
std::optional<std::size_t> floor_reached(const Level& level, std::size_t from, double top);
/// The line follows the tops of the parts, so a flight may turn or wind. None where it reaches no floor above.
std::optional<Flight> flight_of(const Form& form, std::size_t furnishing, const Level& level, std::size_t floor);

}  // namespace scurry
