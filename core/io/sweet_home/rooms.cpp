#include <algorithm>
#include <iterator>
#include <set>

#include "core/io/sweet_home/home.h"

namespace scurry::sweet_home {
namespace {

/// Floors that are this near, as on the two sides of a wall, are joined through its doorways.
constexpr double kWidestThreshold = 0.4;
constexpr double kSmallestHole = 0.01;
/// Under a lower floor there is earth, wherever there is no cellar.
constexpr double kOverTheEarth = 1;

bool mostly_covers(const Polygon& cover, const Polygon& polygon) {
    if (!bounds_of(cover).overlaps(bounds_of(polygon))) return false;
    double bare = 0;
    for (const Area& area : subtract(unite({polygon}), unite({cover}))) bare += area.size();
    return bare < std::abs(signed_area(polygon)) / 2;
}

/// A hole is one polygon, so an area with an island in it is cut in two through the island.
void cut_holes(Home& home, Floor& floor, std::vector<Area> areas) {
    while (!areas.empty()) {
        Area area = std::move(areas.back());
        areas.pop_back();
        std::erase_if(area.holes, [](const Polygon& island) { return bounds_of(island).size().x < kSmallestHole; });
        if (area.size() < kSmallestHole) continue;
        if (area.holes.empty()) {
            floor.holes.push_back({home.next_id("hole"), std::move(area.outline)});
            continue;
        }
        const auto [low, high] = bounds_of(area.outline);
        const double middle = bounds_of(area.holes.front()).centre().x;
        for (const double edge : {low.x - 1, high.x + 1}) {
            const Polygon side{{edge, low.y - 1}, {middle, low.y - 1}, {middle, high.y + 1}, {edge, high.y + 1}};
            std::ranges::copy(subtract({area}, unite({side})), std::back_inserter(areas));
        }
    }
}

std::vector<Area> built_under(const Level& level, std::size_t floor) {
    std::vector<Polygon> outlines;
    for (std::size_t lower = 0; lower < floor; ++lower) {
        for (const Area& area : enclosure_around(level.floors[lower].walls).buildings) outlines.push_back(area.outline);
        for (const Room& room : level.floors[lower].rooms) outlines.push_back(room.polygon);
    }
    return unite(outlines);
}

/// These rooms have no floor of their own. They show that of another room, or else what is below them.
void take_floors_from(Home& home, std::size_t index, const std::set<std::string>& floorless) {
    Floor& floor = home.level.floors[index];
    std::vector<Polygon> bare;
    std::vector<Polygon> laid;
    for (Room& room : floor.rooms) {
        (floorless.contains(room.id) ? bare : laid).push_back(room.polygon);
        if (!floorless.contains(room.id)) continue;
        const auto beneath = std::ranges::find_if(floor.rooms, [&](const Room& other) {
            return !floorless.contains(other.id) && mostly_covers(other.polygon, room.polygon);
        });
        room.floor = beneath != floor.rooms.end() ? beneath->floor : Finish{};
        room.raise = beneath != floor.rooms.end() ? beneath->raise : 0;
    }
    if (bare.empty()) return;
    std::vector<Area> open =
        subtract(unite(bare), offset(offset(unite(laid), kWidestThreshold / 2), -kWidestThreshold / 2));
    if (floor.elevation < kOverTheEarth) open = intersect(open, built_under(home.level, index));
    cut_holes(home, floor, std::move(open));
}

/// Whether more of the furniture in a space is on this layer than under it.
bool is_lived_on(Layer layer, const Area& space, const std::vector<Placed>& furniture) {
    int lead = 0;
    for (const Placed& piece : furniture) {
        if (piece.layer.floor != layer.floor || piece.layer.rise > layer.rise) continue;
        if (space.contains(piece.pose().pos)) lead += piece.layer == layer ? 1 : -1;
    }
    return lead > 0;
}

/// Many homes have no rooms, and only a room can be raised.
void raise_spaces(Home& home, Layer layer, const std::vector<Wall>& walls, const std::vector<Placed>& furniture) {
    Floor& floor = home.level.floors[layer.floor];
    if (std::ranges::any_of(floor.rooms, [layer](const Room& room) { return room.raise == layer.rise; })) return;
    const Enclosure enclosure = enclosure_around(walls);
    std::vector<Area> raised = enclosure.buildings;
    std::erase_if(raised, [&](const Area& building) { return !is_lived_on(layer, building, furniture); });
    if (raised.empty()) return;
    // A floor that lists some rooms no longer gets the others from its walls.
    const bool lists_all = floor.rooms.empty();
    for (const Area& space : lists_all ? enclosure_around(floor.walls).spaces : enclosure.spaces) {
        const auto holds = [&space](const Area& building) { return building.contains(space.outline.front()); };
        const double raise = std::ranges::any_of(raised, holds) ? layer.rise : 0;
        if (raise != 0 || lists_all)
            floor.rooms.push_back({.id = home.next_id("room"), .polygon = space.outline, .raise = raise});
    }
}

}  // namespace

void add_rooms(Home& home, const std::vector<Placed>& rooms, const WallsByLayer& raised_walls,
               const std::vector<Placed>& furniture) {
    std::set<std::string> floorless;
    for (const auto& [element, layer] : rooms) {
        Room room{.name = element.text("name"), .raise = layer.rise};
        for (const Element& point : element.children("point")) room.polygon.push_back(point.point("x", "y"));
        if (room.polygon.size() < 3) continue;
        room.id = home.next_id("room");
        if (element.flag("floorVisible", true)) {
            room.floor = home.finish_of(element, "floor");
        } else {
            floorless.insert(room.id);
        }
        home.level.floors[layer.floor].rooms.push_back(std::move(room));
    }
    for (const auto& [layer, walls] : raised_walls) raise_spaces(home, layer, walls, furniture);
    for (std::size_t floor = 0; floor < home.level.floors.size(); ++floor) take_floors_from(home, floor, floorless);
}

}  // namespace scurry::sweet_home
