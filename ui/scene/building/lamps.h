#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/sim/props/scenery.h"

namespace scurry::render {

/// A picture, from above, of where the light is on.
class Lamps {
public:
    /// Returns whether it changed.
    bool update(const Bounds& area, std::span<const DarkRoom> dark_rooms, std::size_t floor);

    bool any_off() const { return !dark_.empty(); }
    glm::ivec2 size() const { return size_; }
    /// In rows from south to north; 255 is on.
    const std::vector<std::uint8_t>& texels() const { return texels_; }

private:
    void darken(const Area& part);

    Bounds area_;
    std::vector<Polygon> dark_;
    glm::ivec2 size_{1};
    std::vector<std::uint8_t> texels_{255};
};

}  // namespace scurry::render
