#include "core/generate/storey.h"

namespace scurry::generator {
namespace {

constexpr double kWindowHead = 2.1;
constexpr double kViewDepth = 0.65;  ///< Nothing higher than the sill stands this near a window.
constexpr double kBayDepth = 0.8;
constexpr double kBayFront = 1.6;
constexpr double kBaySill = 0.6;

void add_window(Storey& storey, const std::string& wall, int space, double offset, double width, double sill) {
    storey.floor.windows.push_back({.id = storey.new_id("window"),
                                    .name = storey.floor.rooms[space].name + " window",
                                    .wall = wall,
                                    .offset = rounded(offset, 100),
                                    .width = rounded(width, 100),
                                    .sill = sill,
                                    .height = rounded(kWindowHead - sill, 100)});
}

/// Spaces windows evenly along a wall, and says whether it got any.
bool glaze(Storey& storey, std::size_t index) {
    const Partition& wall = storey.partitions[index];
    const PurposeTraits& traits = traits_of(storey.purposes[wall.left]);
    const double width = std::min(traits.window_width, wall.length() - 0.7);
    if (width < 0.55) return false;
    const double pitch = storey.options.style == BuildingStyle::office && traits.needs_daylight ? 2.7 : 3.3;
    const int count = std::max(1, static_cast<int>(wall.length() / pitch));
    const auto door = storey.door_offsets.find(index);
    Interior& room = storey.interiors[wall.left];
    bool any = false;
    for (int i = 0; i < count; ++i) {
        const double offset = wall.length() * (i + 0.5) / count;
        const Bounds view = wall.apron(wall.left, offset, width + 0.04, 0, kViewDepth);
        if (door != storey.door_offsets.end() && std::abs(door->second - offset) < width / 2 + 1) continue;
        if (!room.has_room_for_window(view, traits.sill)) continue;
        room.add_window(view, traits.sill);
        add_window(storey, storey.floor.walls[index].id, wall.left, offset, width, traits.sill);
        any = true;
    }
    return any;
}

/// The wall of the first living room that lies on the front of the house, if this house is one that has a bay.
std::optional<std::size_t> wall_for_bay(const Storey& storey) {
    if (!Random::stream(storey.options.seed, "bay").chance(0.6)) return std::nullopt;
    for (std::size_t index = 0; index < storey.partitions.size(); ++index) {
        const Partition& wall = storey.partitions[index];
        const bool on_front = wall.outer() && wall.from.y == 0 && wall.to.y == 0 && wall.length() >= 4.4;
        if (on_front && storey.layout.spaces[wall.left].purpose == Purpose::living) return index;
    }
    return std::nullopt;
}

/// Pushes the middle of a wall out as three glazed sides, around a window seat.
void add_bay(Storey& storey, std::size_t index) {
    const Partition& wall = storey.partitions[index];
    const double middle = wall.length() / 2;
    const double half = kBayFront / 2;
    Polygon corners{wall.point(middle - half - kBayDepth), wall.point(middle - half, -kBayDepth),
                    wall.point(middle + half, -kBayDepth), wall.point(middle + half + kBayDepth), wall.to};
    for (Vec2& corner : corners) corner = {rounded(corner.x, 100), rounded(corner.y, 100)};

    storey.floor.walls[index].to = corners[0];
    for (std::size_t i = 0; i + 1 < corners.size(); ++i) {
        Wall side = storey.floor.walls[index];
        side.id = storey.new_id("wall");
        side.from = corners[i];
        side.to = corners[i + 1];
        const double length = glm::distance(side.from, side.to);
        if (i + 2 < corners.size()) add_window(storey, side.id, wall.left, length / 2, length - 0.4, kBaySill);
        storey.floor.walls.push_back(side);
    }
    corners.pop_back();
    Polygon& outline = storey.floor.rooms[wall.left].polygon;
    outline.insert(std::ranges::find(outline, wall.from) + 1, corners.begin(), corners.end());

    Interior& room = storey.interiors[wall.left];
    room.add_window(wall.apron(wall.left, middle, kBayFront + 2 * kBayDepth, 0, 0.5), 0);
    room.fix(Group{}.add("bench", {0, 0}).named("Window seat"), {wall.point(middle, 0.32 - kBayDepth), 180});
}

}  // namespace

void add_windows(Storey& storey) {
    const std::optional<std::size_t> bay = wall_for_bay(storey);
    if (bay) add_bay(storey, *bay);
    for (std::size_t space = 0; space < storey.purposes.size(); ++space) {
        std::vector<std::size_t> outer = storey.partitions_around[space];
        std::erase_if(outer, [&](std::size_t index) { return !storey.partitions[index].outer() || index == bay; });
        const Purpose purpose = storey.purposes[space];
        const bool passage = purpose == Purpose::hall || purpose == Purpose::corridor;
        // A room keeps some walls blind for its furniture. A small one has its window at its narrow end.
        int wanted = passage ? std::numeric_limits<int>::max() : (traits_of(purpose).needs_daylight ? 2 : 1);
        if (bay && storey.partitions[*bay].left == static_cast<int>(space)) wanted = 1;
        std::ranges::stable_sort(outer, {}, [&](std::size_t index) {
            return storey.partitions[index].length() * (traits_of(purpose).needs_daylight ? -1 : 1);
        });
        for (const std::size_t index : outer) {
            if (wanted > 0 && glaze(storey, index)) --wanted;
        }
    }
}

}  // namespace scurry::generator
