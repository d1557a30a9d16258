#include "core/level/building_mesh.h"

#include <algorithm>
#include <iterator>
#include <map>

#include "core/draw/solids.h"
#include "core/level/building/decks.h"
#include "core/level/building/joinery.h"
#include "core/level/building/masonry.h"
#include "core/level/structure/slab_heights.h"
#include "core/level/walls.h"

namespace scurry {
namespace {

using building::WallRun;

constexpr double kLowestRoofedWall = 1.5;
constexpr double kSameHeight = 1e-6;

/// The floor that lies between the walls, by its height.
using IndoorFloors = std::map<double, std::vector<Area>>;

IndoorFloors indoor_floors(const Flooring& flooring, double elevation) {
    IndoorFloors floors;
    for (const Slab& slab : flooring.slabs) floors[slab.top - elevation].push_back(slab.area);
    for (auto& [height, areas] : floors) areas = intersect(flooring.enclosure.spaces, areas);
    return floors;
}

WallSection section_of(const std::vector<WallRun>& runs, std::size_t index, const IndoorFloors& floors) {
    const WallRun& run = runs[index];
    const Wall& wall = *run.wall;
    WallSection section{wall.id, wall.from, wall.to, wall.thickness, std::max(run.start_height, run.end_height)};
    for (const auto& [height, areas] : floors) building::add_skirting(section.full, run, areas, height);
    section.cut = section.full;
    building::add_masonry(section.full, runs, index, section.height);
    building::add_joinery(section.full, run, kInfinity);
    building::add_masonry(section.cut, runs, index, run.highest_floor + kCutHeight);
    building::add_joinery(section.cut, run, run.highest_floor + kCutHeight);
    return section;
}

/// It leaves out the walls that reach the ceiling, so that it does not lie in the plane of their tops.
std::vector<Area> roofed_by(const std::vector<WallRun>& runs, const StoreyPlan& plan, const Enclosure& enclosure) {
    const double ceiling = plan.ceiling - plan.floor.elevation;
    std::vector<Footprint> high = plan.tall_walls;
    std::vector<Area> reaching;
    for (const WallRun& run : runs) {
        if (std::max(run.start_height, run.end_height) >= std::min(kLowestRoofedWall, ceiling - kSameHeight))
            high.push_back(run.footprint());
        if (std::min(run.start_height, run.end_height) >= ceiling - kSameHeight)
            reaching.push_back({run.footprint().outline(), {}});
    }
    const bool all_are_high = high.size() == runs.size() + plan.tall_walls.size();
    return subtract(all_are_high ? enclosure.buildings : enclosure_of(high).buildings, reaching);
}

}  // namespace

std::vector<Hinge> DoorInWall::hinges() const {
    if (!door.leaf) return {};
    return door.double_leaf ? std::vector{Hinge::from, Hinge::to} : std::vector{door.hinge};
}

Pose DoorInWall::leaf_pose(Hinge hinge, double angle) const {
    const Footprint leaf = leaf_of(door, wall, hinge, angle);
    return {leaf.centre - leaf.axis * leaf.half.x, yaw_of(leaf.axis)};
}

double floor_above(std::span<const StoreyPlan> plans, const StoreyPlan& plan) {
    double next = kInfinity;
    for (const StoreyPlan& upper : plans) {
        // A scene's storeys follow one another, whatever lies between them.
        if (plan.baked && upper.baked && upper.floor.elevation > plan.floor.elevation)
            next = std::min(next, upper.floor.elevation);
        if (&upper != &plan && std::abs(upper.floor.elevation - upper.thickness - plan.ceiling) < kSameHeight)
            next = std::min(next, upper.floor.elevation);
    }
    return next;
}

BuildingMesh building_mesh(const StoreyPlan& plan, double next_floor) {
    BuildingMesh mesh{flooring_of(plan)};
    const std::vector<Slab>& slabs = mesh.flooring.slabs;
    mesh.floors = building::floor_surfaces(plan.floor, slabs);
    mesh.slabs = building::slab_bodies(plan, slabs);

    Floor straight = plan.floor;
    straighten_walls(straight);
    const std::vector<WallRun> runs = building::runs_of(straight, slabs, {plan.ceiling, next_floor});
    const IndoorFloors floors = indoor_floors(mesh.flooring, plan.floor.elevation);
    for (std::size_t i = 0; i < runs.size(); ++i) {
        mesh.walls.push_back(section_of(runs, i, floors));
        for (const auto& [door, sill] : runs[i].doors) mesh.doorways.push_back({*door, *runs[i].wall, i, sill});
    }
    mesh.roofed = roofed_by(runs, plan, mesh.flooring.enclosure);
    return mesh;
}

std::vector<Area> areas_of(const std::vector<Slab>& slabs) {
    std::vector<Area> areas;
    std::ranges::transform(slabs, std::back_inserter(areas), &Slab::area);
    return areas;
}

std::vector<Area> voids_in(const Flooring& flooring) {
    std::vector<Area> voids = subtract(flooring.enclosure.buildings, areas_of(flooring.slabs));
    std::ranges::copy(flooring.openings, std::back_inserter(voids));
    return voids;
}

Mesh ceiling_mesh(const std::vector<Area>& roofed, const std::vector<Area>& left_open, double height) {
    return building::underside(subtract(roofed, left_open), height);
}

Mesh land_mesh(const StoreyPlan& plan, const Flooring& flooring, const Bounds& bounds) {
    std::vector<Area> taken = areas_of(flooring.slabs);
    std::ranges::copy(flooring.openings, std::back_inserter(taken));
    for (const Floor& lower : plan.sunk_beside)
        std::ranges::copy(areas_of(flooring_of({.floor = lower}).slabs), std::back_inserter(taken));
    Mesh mesh;
    for (const Area& area : subtract({building::area_of(bounds)}, taken))
        add(mesh, flat(area), {"land", Color::hex(0x8a9a6b), 0});
    return mesh;
}

Mesh leaf_mesh(const Door& door, double limit) {
    return building::lone_leaf(door, limit);
}

}  // namespace scurry
