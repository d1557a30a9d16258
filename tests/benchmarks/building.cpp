#include "tests/benchmarks/building.h"

#include <fmt/core.h>

#include <array>

#include "core/base/random.h"
#include "core/geometry/shapes.h"
#include "core/level/catalogue.h"

namespace scurry {
namespace {

/// Furniture keeps to the four quarters of a room, which leaves a cross of 1 m for people.
constexpr double kQuarterSide = 1.9;
constexpr double kQuarterOffset = 1.45;
constexpr double kBetweenObjects = 0.1;
constexpr std::array kCoverKinds{"coffee_table", "bench", "armchair", "round_table"};
constexpr std::array kSolidKinds{"crate", "crate", "bin", "bin"};

void add_wall(Floor& floor, Vec2 from, Vec2 run, bool inner) {
    const std::string id = fmt::format("wall-{}", floor.walls.size() + 1);
    floor.walls.push_back({.id = id, .from = from, .to = from + run});
    if (inner) floor.doors.push_back({.id = "door-in-" + id, .wall = id, .offset = kRoomSide / 2});
}

std::optional<Footprint> draw_place(Vec2 size, const Bounds& quarter, const std::vector<Footprint>& taken,
                                    Random& random) {
    for (int draw = 0; draw < 200; ++draw) {
        const double x = random.between(quarter.low.x, quarter.high.x);
        const Vec2 centre{x, random.between(quarter.low.y, quarter.high.y)};
        const Footprint place{centre, direction_of(random.between(0, 360)), size / 2.0};
        const auto crowds = [&](const Footprint& other) { return overlap_depth(place, other) > -kBetweenObjects; };
        if (quarter.contains(place.bounds().low) && quarter.contains(place.bounds().high) &&
            std::ranges::none_of(taken, crowds))
            return place;
    }
    return std::nullopt;
}

/// It starts again where the last object finds no room.
void furnish_quarter(Floor& floor, const Bounds& quarter, const char* cover, Random& random) {
    std::vector<const char*> kinds{cover};
    kinds.insert(kinds.end(), kSolidKinds.begin(), kSolidKinds.end());
    std::vector<Footprint> taken;
    while (taken.size() < kinds.size()) {
        const auto place = draw_place(Vec2{find_in_catalogue(kinds[taken.size()])->size}, quarter, taken, random);
        place ? taken.push_back(*place) : taken.clear();
    }
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        floor.objects.push_back({.id = fmt::format("{}-{}", kinds[i], floor.objects.size() + 1),
                                 .kind = kinds[i],
                                 .pose = {taken[i].centre, yaw_of(taken[i].axis)}});
    }
}

void furnish_room(Floor& floor, Vec2 middle, Random& random) {
    Vec2 offset{kQuarterOffset};
    for (const char* cover : kCoverKinds) {
        furnish_quarter(floor, Bounds::around(middle + offset, kQuarterSide / 2), cover, random);
        offset = left_of(offset);
    }
}

}  // namespace

std::shared_ptr<const Level> benchmark_building(int columns, int rows, int rats, int snakes) {
    Floor floor{.id = "ground"};
    Random random{1};
    for (int y = 0; y <= rows; ++y) {
        for (int x = 0; x <= columns; ++x) {
            const Vec2 corner = Vec2{x, y} * kRoomSide;
            if (x < columns) add_wall(floor, corner, {kRoomSide, 0}, y > 0 && y < rows);
            if (y < rows) add_wall(floor, corner, {0, kRoomSide}, x > 0 && x < columns);
            if (x < columns && y < rows) furnish_room(floor, corner + kRoomSide / 2, random);
        }
    }
    const int people = (rats + snakes) / 50;
    return std::make_shared<const Level>(Level{
        .name = fmt::format("{} rooms", columns * rows),
        .floors = {std::move(floor)},
        .population = {.counts = {{"rat", {rats, rats}}, {"snake", {snakes, snakes}}, {"person", {people, people}}}}});
}

}  // namespace scurry
