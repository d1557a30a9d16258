#pragma once

#include <string>
#include <vector>

#include "core/level/level.h"
#include "core/level/object_mesh.h"

// What a floor looks like. x and y are the level's, and heights are from the floor's own elevation.
namespace scurry {

/// The height to which a wall is cut down so that the camera can see past it.
inline constexpr double kCutHeight = 0.3;

/// One straight wall, or one chord of a curved one, with its doors and windows.
struct WallSection {
    std::string id;
    Vec2 from{0};  ///< The centre line.
    Vec2 to{0};
    double thickness = 0;
    double height = 0;  ///< Of its highest point.
    Mesh full;
    Mesh cut;  ///< The same, sliced at `kCutHeight` and capped.
};

struct BuildingMesh {
    Mesh floors;  ///< Flat, at z = 0, with no two triangles over each other.
    std::vector<WallSection> walls;
};

enum class Leaves : std::uint8_t { in_place, left_out };

/// Reads the floor's height, walls, doors, windows and rooms. Any mix of full and cut sections fits together.
BuildingMesh building_mesh(const Floor& floor, Leaves leaves = Leaves::in_place);
/// `BuildingMesh::floors`, less the openings, which are counter-clockwise.
Mesh floors_around(const Floor& floor, const std::vector<Polygon>& openings);
/// One leaf of a door up to the height `limit`, in the frame of the footprint that `leaf_of` gives.
Mesh leaf_mesh(const Door& door, double limit);

}  // namespace scurry
