#include "core/world/spaces/shell.h"

#include <algorithm>
#include <iterator>
#include <map>

#include "core/world/solids/structure.h"

namespace scurry {
namespace {

constexpr double kRoomCell = 2;
constexpr double kBeyondDoor = 0.15;
/// The outline of a building that was found in a scene lies less far beyond its outer doors.
constexpr double kPastBakedOutline = 0.5;

}  // namespace

Shell::Shell(StoreyPlan plan, Names& names)
    : plan_(std::move(plan)),
      name_(names.add(plan_.floor.id)),
      flooring_(flooring_of(plan_)),
      slabs_(slabs_with_land(plan_, flooring_)),
      lowest_(elevation()) {
    Floor straight = plan_.floor;
    straighten_walls(straight);
    for (const Wall& wall : straight.walls) bounds_.add(Bounds::of(wall.from, wall.to).grown(wall.thickness));
    plan_.baked ? lay_baked_floor() : lay_drawn_floor();
    index_spaces();
    add_walls(straight, names);
    if (plan_.baked) {
        add_blocks(*plan_.baked, name_, names, solids_);
    } else {
        add_fences(buildings(), elevation(), heights(), solids_);
        add_edges(slabs_, elevation(), plan_.ceiling, name_, solids_);
    }
}

void Shell::lay_drawn_floor() {
    for (const Slab& slab : flooring_.slabs) {
        bounds_.add(bounds_of(slab.area.outline));
        lowest_ = std::min(lowest_, slab.top);
        is_split_ = is_split_ || slab.top != elevation();
    }
    std::vector<Bounds>& off_level = terraces_.emplace_back(Terrace{elevation()}).elsewhere;
    for (const Area& opening : openings()) off_level.push_back(bounds_of(opening.outline));
    for (const Slab& slab : slabs_) {
        if (slab.top != elevation()) off_level.push_back(bounds_of(slab.area.outline));
    }
}

void Shell::lay_baked_floor() {
    for (const Area& building : buildings()) bounds_.add(bounds_of(building.outline));
    lowest_ = plan_.baked->lowest;
    is_split_ = true;
}

double Shell::uneven_raise_at(Vec2 point) const {
    if (!plan_.baked) return scurry::raise_at(plan_.floor, point);
    const double z = plan_.baked->ground.at(point);
    return z < kInfinity ? rounded(z - elevation(), 1000) : 0;
}

void Shell::index_spaces() {
    std::vector<Vec2> corners;
    for (const Area& building : buildings()) std::ranges::copy(building.outline, std::back_inserter(corners));
    bounds_ = Tract(bounds_, corners);
    space_grid_ = room_grid_ = door_grid_ = Grid(bounds_, kRoomCell);
    for (Grid::Item i = 0; i < spaces().size(); ++i)
        space_grid_.insert(i, space_grid_.cells_of(bounds_of(spaces()[i].outline)));
    const std::vector<Room>& rooms = plan_.floor.rooms;
    for (Grid::Item i = 0; i < rooms.size(); ++i) {
        if (!rooms[i].polygon.empty()) room_grid_.insert(i, room_grid_.cells_of(bounds_of(rooms[i].polygon)));
    }
}

void Shell::add_walls(const Floor& straight, Names& names) {
    std::map<std::string_view, std::vector<Grid::Item>> doors_in;
    for (const Door& door : straight.doors) {
        doors_in[door.wall].push_back(static_cast<Grid::Item>(doors_.size()));
        doors_.push_back({.door = door});
    }
    const std::vector<Overhang> overhangs = overhangs_of(straight.walls);
    for (std::size_t i = 0; i < straight.walls.size(); ++i) {
        const Wall& wall = straight.walls[i];
        std::vector<WallHole> openings;
        for (const Grid::Item index : doors_in[wall.id]) {
            HungDoor& hung = doors_[index];
            const Door& door = hung.door;
            hang(hung, wall, names.add(door.id));
            openings.push_back({door.offset - door.width / 2, door.offset + door.width / 2, hung.z + door.height});
            door_grid_.insert(index,
                              door_grid_.cells_of(Bounds::around(hung.centre, wall.thickness + 1.5 * door.width + 1)));
        }
        // The wall of a scene's doorway only says where that is.
        if (openings.size() == 1 && !doors_[doors_in[wall.id].front()].door.node.empty()) continue;
        add_wall(straight, wall, overhangs[i], std::move(openings), slabs_, names.add(wall.id), solids_);
    }
}

void Shell::hang(HungDoor& hung, const Wall& wall, Name name) {
    hung.name = name;
    hung.wall = wall;
    hung.centre = point_along(wall, hung.door.offset);
    hung.z = elevation() + (plan_.baked ? raise_at(hung.centre) : sill_of(plan_.floor, wall, hung.door));
    hung.first_leaf = solids_.size();
    const Heights leaf_heights = hung.leaf_heights();
    for (const Footprint& leaf : leaves_of(hung.door, wall))
        solids_.push_back({{leaf, leaf_heights.low, leaf_heights.high}, name, Obstacle::door});
    hung.leaf_count = solids_.size() - hung.first_leaf;

    const Vec2 left = left_of(unit_or(wall.to - wall.from, {1, 0}));
    // Walls can stand back to back, so the space may start some way off.
    const auto space_toward = [&](Vec2 way) {
        for (int step = 0; step < 4; ++step) {
            const SpaceIndex space = space_at(hung.centre + way * (wall.thickness / 2 + 0.02 + kBeyondDoor * step));
            if (space != kNoSpace) return space;
        }
        return kNoSpace;
    };
    hung.on_left = space_toward(left);
    hung.on_right = space_toward(-left);

    // What stood in the outer half of the doorway would be shut out, in a slot between the leaf and the outline.
    const Vec2 past_face = left * (wall.thickness / 2 + (plan_.baked ? kPastBakedOutline : 0.02));
    hung.leads_outdoors = indoors(hung.centre + past_face) != indoors(hung.centre - past_face);
    if (hung.leaf_count > 0 && hung.leads_outdoors) {
        const Vec2 to_jamb = left_of(left) * (hung.door.width / 2);
        solids_.push_back(fence_between(hung.centre - to_jamb, hung.centre + to_jamb, heights()));
    }
}

bool Shell::indoors(Vec2 point) const {
    return std::ranges::any_of(buildings(), [point](const Area& building) { return building.contains(point); });
}

SpaceIndex Shell::space_at(Vec2 point) const {
    for (const Grid::Item i : space_grid_.at(point)) {
        if (spaces()[i].contains(point)) return static_cast<SpaceIndex>(i);
    }
    return kNoSpace;
}

const Room* Shell::room_at(Vec2 point) const {
    const Room* largest = nullptr;
    const auto area = [](const Room* room) { return room != nullptr ? std::abs(signed_area(room->polygon)) : 0; };
    for (const Grid::Item i : room_grid_.at(point)) {
        const Room* room = &plan_.floor.rooms[i];
        if (contains(room->polygon, point) && area(room) > area(largest)) largest = room;
    }
    return largest;
}

}  // namespace scurry
