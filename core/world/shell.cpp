#include "core/world/shell.h"

#include <map>

namespace scurry {
namespace {

constexpr double kRoomCell = 2;
constexpr double kFenceThickness = 0.01;
constexpr double kFenceHeight = 1000;
constexpr double kFenceSample = 0.02;
constexpr double kBeyondDoor = 0.15;

/// The wall between its doors. The lintels are left out: nothing walks or looks that high.
void add_wall_pieces(const Wall& wall, std::vector<const Door*> doors, Overhang overhang, const Solid& like,
                     std::vector<Solid>& solids) {
    const auto add_piece = [&](double start, double end) {
        if (end - start < 1e-9) return;
        solids.push_back(like);
        solids.back().footprint = Footprint::slab(point_along(wall, start), point_along(wall, end), wall.thickness);
    };
    std::ranges::stable_sort(doors, {}, &Door::offset);
    const double end = length_of(wall) + overhang.after;
    double start = -overhang.before;
    for (const Door* door : doors) {
        add_piece(start, std::min(door->offset - door->width / 2, end));
        start = std::max(start, door->offset + door->width / 2);
    }
    add_piece(start, end);
}

Solid fence(Vec2 from, Vec2 to) {
    return {{Footprint::slab(from, to, kFenceThickness), 0, kFenceHeight}, kBounds, Obstacle::bounds};
}

}  // namespace

Shell::Shell(const Floor& floor, Names& names)
    : source_{.height = floor.height,
              .walls = floor.walls,
              .doors = floor.doors,
              .windows = floor.windows,
              .rooms = floor.rooms} {
    Floor straight = source_;
    straighten_walls(straight);
    enclosure_ = enclosure_of(straight.walls);
    for (const Wall& wall : straight.walls) bounds_.add(Bounds::of(wall.from, wall.to).grown(wall.thickness));

    space_grid_ = room_grid_ = door_grid_ = Grid(bounds_, kRoomCell);
    for (Grid::Item i = 0; i < spaces().size(); ++i) {
        space_grid_.insert(i, space_grid_.cells_of(bounds_of(spaces()[i].outline)));
    }
    for (Grid::Item i = 0; i < floor.rooms.size(); ++i) {
        if (!floor.rooms[i].polygon.empty())
            room_grid_.insert(i, room_grid_.cells_of(bounds_of(floor.rooms[i].polygon)));
    }
    for (const Door& door : straight.doors) doors_.push_back({.door = door});

    std::map<std::string_view, std::vector<const Door*>> doors_in;
    for (const Door& door : straight.doors) doors_in[door.wall].push_back(&door);
    const std::vector<Overhang> overhangs = overhangs_of(straight.walls);
    for (std::size_t i = 0; i < straight.walls.size(); ++i) {
        const Wall& wall = straight.walls[i];
        const double top = std::max(wall.height.value_or(floor.height), wall.end_height.value_or(0));
        add_wall_pieces(wall, doors_in[wall.id], overhangs[i], {{{}, 0, top}, names.add(wall.id)}, solids_);
        for (const Door* door : doors_in[wall.id])
            hang(doors_[static_cast<std::size_t>(door - straight.doors.data())], wall, names.add(door->id));
    }
    for (Grid::Item i = 0; i < doors_.size(); ++i) {
        const HungDoor& hung = doors_[i];
        door_grid_.insert(
            i, door_grid_.cells_of(Bounds::around(hung.centre, hung.wall.thickness + 1.5 * hung.door.width + 1)));
    }
    add_fences();
}

bool Shell::matches(const Floor& floor) const {
    return floor.height == source_.height && floor.walls == source_.walls && floor.doors == source_.doors &&
           floor.windows == source_.windows && floor.rooms == source_.rooms;
}

/// Closes each stretch of a building's outline that has no wall just inside it: outer doors, small gaps, flat sills.
void Shell::add_fences() {
    Grid walls(bounds_, kRoomCell);
    for (Grid::Item i = 0; i < solids_.size(); ++i) {
        if (solids_[i].kind == Obstacle::wall && solids_[i].top > kStepOver)
            walls.insert(i, solids_[i].footprint.grown(0.01));
    }
    const auto is_walled = [&](Vec2 point) {
        return std::ranges::any_of(walls.at(point),
                                   [&](Grid::Item i) { return solids_[i].footprint.distance(point) < 0.003; });
    };
    const auto fence_edge = [&](Vec2 from, Vec2 to) {
        const int samples = static_cast<int>(glm::distance(from, to) / kFenceSample) + 1;
        const auto sample = [&](int i) {
            return glm::mix(from, to, std::clamp(static_cast<double>(i) / samples, 0.0, 1.0));
        };
        for (int i = 0; i <= samples; ++i) {
            const int first = i;
            while (i <= samples && !is_walled(sample(i))) ++i;
            if (i > first) solids_.push_back(fence(sample(first - 1), sample(i)));
        }
    };
    for (const Area& building : enclosure_.buildings) {
        const Polygon& outline = building.outline;
        for (std::size_t i = 0; i < outline.size(); ++i) fence_edge(outline[i], outline[(i + 1) % outline.size()]);
    }
}

void Shell::hang(HungDoor& hung, const Wall& wall, Name name) {
    hung.name = name;
    hung.wall = wall;
    hung.centre = point_along(wall, hung.door.offset);
    hung.first_leaf = solids_.size();
    for (const Footprint& leaf : leaves_of(hung.door, wall))
        solids_.push_back({{leaf, 0, hung.door.height}, name, Obstacle::door});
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
    const Vec2 past_face = left * (wall.thickness / 2 + 0.02);
    if (hung.leaf_count > 0 && indoors(hung.centre + past_face) != indoors(hung.centre - past_face)) {
        const Vec2 to_jamb = left_of(left) * (hung.door.width / 2);
        solids_.push_back(fence(hung.centre - to_jamb, hung.centre + to_jamb));
    }
}

bool Shell::indoors(Vec2 point) const {
    return std::ranges::any_of(enclosure_.buildings,
                               [point](const Area& building) { return building.contains(point); });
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
        const Room* room = &source_.rooms[i];
        if (contains(room->polygon, point) && area(room) > area(largest)) largest = room;
    }
    return largest;
}

}  // namespace scurry
