#pragma once

#include <span>
#include <vector>

#include "core/geometry/shapes.h"

namespace scurry {

inline constexpr double kTileSize = 9.6;

struct TileIndex {
    int x = 0;
    int y = 0;

    auto operator<=>(const TileIndex&) const = default;
};

/// All that can have a bearing on the tile, for a walker of that radius.
Bounds tile_surroundings(TileIndex tile, double radius);
/// Detour's data for one square of the navigation mesh; empty where there is nowhere to walk.
std::vector<unsigned char> build_tile(TileIndex tile, std::span<const Footprint> obstacles, double radius);

}  // namespace scurry
