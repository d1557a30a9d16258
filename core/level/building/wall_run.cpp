#include "core/level/building/wall_run.h"

#include <map>

#include "core/level/walls.h"

namespace scurry::building {
namespace {

constexpr double kSmallestRun = 1e-3;

void attach_openings(std::vector<WallRun>& runs, const Floor& floor) {
    std::map<std::string_view, WallRun*> by_id;
    for (WallRun& run : runs) by_id.emplace(run.wall->id, &run);
    for (const Door& door : floor.doors) {
        if (const auto found = by_id.find(door.wall); found != by_id.end()) found->second->doors.push_back(&door);
    }
    for (const Window& window : floor.windows) {
        if (const auto found = by_id.find(window.wall); found != by_id.end()) found->second->windows.push_back(&window);
    }
}

void find_neighbours(std::vector<WallRun>& runs) {
    std::vector<Bounds> bounds;
    bounds.reserve(runs.size());
    for (const WallRun& run : runs) bounds.push_back(run.bounds().grown(0.01));
    for (std::size_t i = 0; i < runs.size(); ++i) {
        for (std::size_t other = 0; other < runs.size(); ++other) {
            if (other != i && bounds[i].overlaps(bounds[other])) runs[i].neighbours.push_back(other);
        }
    }
}

}  // namespace

Bounds WallRun::bounds() const {
    return Footprint::slab(to_world({start, 0}), to_world({end, 0}), wall->thickness).bounds();
}

std::vector<WallRun> runs_of(const Floor& floor) {
    const std::vector<Overhang> overhangs = overhangs_of(floor.walls);
    std::vector<WallRun> runs;
    for (std::size_t i = 0; i < floor.walls.size(); ++i) {
        const Wall& wall = floor.walls[i];
        const double length = length_of(wall);
        const double height = wall.height.value_or(floor.height);
        const double end_height = wall.end_height.value_or(height);
        if (length < kSmallestRun || std::max(height, end_height) < kSmallestRun) continue;
        runs.push_back({.wall = &wall,
                        .along = (wall.to - wall.from) / length,
                        .length = length,
                        .start = -overhangs[i].before,
                        .end = length + overhangs[i].after,
                        .start_height = height,
                        .end_height = end_height});
    }
    attach_openings(runs, floor);
    find_neighbours(runs);
    return runs;
}

Bounds opening_of(const Door& door) {
    return {{door.offset - door.width / 2, 0}, {door.offset + door.width / 2, door.height}};
}

Bounds opening_of(const Window& window) {
    return {{window.offset - window.width / 2, window.sill},
            {window.offset + window.width / 2, window.sill + window.height}};
}

Area area_of(const Bounds& rectangle) {
    const auto [low, high] = rectangle;
    return {{low, {high.x, low.y}, high, {low.x, high.y}}, {}};
}

std::vector<Area> intersect_areas(const std::vector<Area>& a, const std::vector<Area>& b) {
    return subtract(a, subtract(a, b));
}

}  // namespace scurry::building
