#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry/shapes.h"

namespace scurry::generator {

/// Where in one room a person can stand, on a grid.
class Walkway {
public:
    explicit Walkway(std::span<const Bounds> floor);

    void block(const Bounds& solid);
    /// Whether one can walk from the first goal to some part of every other, and to most of the bare floor.
    bool joins(std::span<const Bounds> goals) const;

private:
    enum class Cell : std::uint8_t { blocked, free, reached };

    template <class Visit>
    void for_cells_in(const Bounds& box, const Visit& visit) const;

    Vec2 origin_{0};
    int columns_ = 0;
    int rows_ = 0;
    std::vector<Cell> cells_;  ///< With a blocked border, so that every free cell has four neighbours.
};

}  // namespace scurry::generator
