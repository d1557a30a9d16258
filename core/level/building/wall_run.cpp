#include "core/level/building/wall_run.h"

#include <algorithm>
#include <map>

#include "core/geometry/grid.h"
#include "core/level/structure/slab_heights.h"
#include "core/level/walls.h"

namespace scurry::building {
namespace {

constexpr double kSmallestRun = 1e-3;
/// Homes are drawn with walls a little short of their storey, or up into the floor above.
constexpr double kSlitClosed = 0.15;
constexpr double kIntoNextFloor = 0.05;

bool is_storey_high(double height, const Floor& floor, SlabOverhead overhead) {
    const double top = floor.elevation + height;
    if (overhead.top == kInfinity || top >= overhead.top + kIntoNextFloor) return false;
    return std::abs(height - floor.height) <= kSlitClosed || top >= overhead.bottom - kSlitClosed;
}

void fit_between_floors(WallRun& run, const Floor& floor, std::span<const Slab> slabs, SlabOverhead overhead) {
    if (is_storey_high(run.start_height, floor, overhead) && is_storey_high(run.end_height, floor, overhead))
        run.start_height = run.end_height = overhead.bottom - floor.elevation;
    const Bounds beside = Bounds::of(run.wall->from, run.wall->to).grown(run.wall->thickness);
    run.foot = lowest_near(slabs, beside, &Slab::top, floor.elevation) - floor.elevation;
    run.highest_floor = highest_near(slabs, beside, floor.elevation) - floor.elevation;
}

void attach_openings(std::vector<WallRun>& runs, const Floor& floor) {
    std::map<std::string_view, WallRun*> by_id;
    for (WallRun& run : runs) by_id.emplace(run.wall->id, &run);
    for (const Door& door : floor.doors) {
        if (const auto found = by_id.find(door.wall); found != by_id.end())
            found->second->doors.push_back({&door, sill_of(floor, *found->second->wall, door)});
    }
    for (const Window& window : floor.windows) {
        if (const auto found = by_id.find(window.wall); found != by_id.end()) found->second->windows.push_back(&window);
    }
}

void find_neighbours(std::vector<WallRun>& runs) {
    std::vector<Bounds> bounds;
    bounds.reserve(runs.size());
    for (const WallRun& run : runs) bounds.push_back(run.bounds().grown(0.01));
    // It wraps, and so serves a building of any size.
    Grid grid(Bounds::around({0, 0}, 60), 2);
    for (Grid::Item i = 0; i < runs.size(); ++i) grid.insert(i, grid.cells_of(bounds[i]));
    for (std::size_t i = 0; i < runs.size(); ++i) {
        std::vector<std::size_t>& neighbours = runs[i].neighbours;
        grid.visit_once(
            bounds[i], [&bounds](Grid::Item other) { return bounds[other]; },
            [&](Grid::Item other) {
                if (other != i) neighbours.push_back(other);
            });
        std::ranges::sort(neighbours);
    }
}

}  // namespace

Footprint WallRun::footprint() const {
    return Footprint::slab(to_world({start, 0}), to_world({end, 0}), wall->thickness);
}

std::vector<WallRun> runs_of(const Floor& floor, std::span<const Slab> slabs, SlabOverhead overhead) {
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
        fit_between_floors(runs.back(), floor, slabs, overhead);
    }
    attach_openings(runs, floor);
    find_neighbours(runs);
    return runs;
}

Bounds opening_of(const SetDoor& set, const WallRun& run) {
    const Door& door = *set.door;
    return {{door.offset - door.width / 2, run.foot}, {door.offset + door.width / 2, set.sill + door.height}};
}

Bounds opening_of(const Window& window) {
    return {{window.offset - window.width / 2, window.sill},
            {window.offset + window.width / 2, window.sill + window.height}};
}

Area area_of(const Bounds& rectangle) {
    const auto [low, high] = rectangle;
    return {{low, {high.x, low.y}, high, {low.x, high.y}}, {}};
}

}  // namespace scurry::building
