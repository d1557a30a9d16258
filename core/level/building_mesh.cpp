#include "core/level/building_mesh.h"

#include "core/draw/solids.h"
#include "core/level/building/finishes.h"
#include "core/level/building/joinery.h"
#include "core/level/building/masonry.h"
#include "core/level/walls.h"

namespace scurry {
namespace {

using building::WallRun;

/// Lays floors one at a time, each only where none lies yet.
class FloorLayer {
public:
    void lay(const Area& area, const Finish& finish) {
        const Bounds bounds = bounds_of(area.outline);
        std::vector<Area> taken;
        for (const auto& [laid_bounds, laid] : laid_) {
            if (laid_bounds.overlaps(bounds)) taken.push_back(laid);
        }
        for (const Area& free : subtract({area}, taken)) building::add_floor_surface(mesh_, flat(free), finish);
        laid_.emplace_back(bounds, area);
    }

    void leave_open(const Polygon& opening) { laid_.emplace_back(bounds_of(opening), Area{opening}); }

    const Mesh& mesh() const { return mesh_; }

private:
    Mesh mesh_;
    std::vector<std::pair<Bounds, Area>> laid_;
};

Mesh floor_surfaces(const std::vector<Room>& rooms, const Enclosure& enclosure,
                    const std::vector<Polygon>& openings = {}) {
    // Of two rooms of one size the later shows, as it does on a plan.
    std::vector<const Room*> smallest_first;
    smallest_first.reserve(rooms.size());
    for (const Room& room : rooms) smallest_first.push_back(&room);
    std::ranges::sort(smallest_first, {}, [&](const Room* room) {
        return std::pair{std::abs(signed_area(room->polygon)), rooms.data() - room};
    });
    FloorLayer layer;
    for (const Polygon& opening : openings) layer.leave_open(opening);
    for (const Room* room : smallest_first) {
        for (const Area& area : unite({room->polygon})) layer.lay(area, room->floor);
    }
    for (const Area& area : enclosure.buildings) layer.lay(area, {});
    return layer.mesh();
}

WallSection section_of(const std::vector<WallRun>& runs, std::size_t index, const Enclosure& enclosure) {
    const WallRun& run = runs[index];
    const Wall& wall = *run.wall;
    WallSection section{wall.id, wall.from, wall.to, wall.thickness, std::max(run.start_height, run.end_height)};
    building::add_skirting(section.full, run, enclosure.spaces);
    section.cut = section.full;
    building::add_masonry(section.full, runs, index, section.height);
    building::add_joinery(section.full, run, kInfinity);
    building::add_masonry(section.cut, runs, index, kCutHeight);
    building::add_joinery(section.cut, run, kCutHeight);
    return section;
}

}  // namespace

BuildingMesh building_mesh(const Floor& floor, Leaves leaves) {
    Floor straight{.height = floor.height, .walls = floor.walls, .doors = floor.doors, .windows = floor.windows};
    straighten_walls(straight);
    const Enclosure enclosure = enclosure_of(straight.walls);
    const std::vector<WallRun> runs = building::runs_of(straight);
    BuildingMesh mesh{floor_surfaces(floor.rooms, enclosure), {}};
    for (std::size_t i = 0; i < runs.size(); ++i) {
        WallSection& section = mesh.walls.emplace_back(section_of(runs, i, enclosure));
        if (leaves == Leaves::left_out) continue;
        building::add_leaves(section.full, runs[i], kInfinity);
        building::add_leaves(section.cut, runs[i], kCutHeight);
    }
    return mesh;
}

Mesh floors_around(const Floor& floor, const std::vector<Polygon>& openings) {
    Floor straight{.walls = floor.walls};
    straighten_walls(straight);
    return floor_surfaces(floor.rooms, enclosure_of(straight.walls), openings);
}

Mesh leaf_mesh(const Door& door, double limit) {
    return building::lone_leaf(door, limit);
}

}  // namespace scurry
