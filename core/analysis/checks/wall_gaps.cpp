#include <fmt/core.h>

#include <set>

#include "core/analysis/checks/checks.h"
#include "core/level/lookup.h"

namespace scurry::checks {
namespace {

/// Not even a snake gets through less.
constexpr double kNarrowestLeak = 0.02;
/// More than this is an open side, which the author can hardly have missed.
constexpr double kWidestLeak = 1.5;
/// The simulation fences off a gap up to this wide, though a game might not.
constexpr double kFencedLeak = 0.1;

/// From the loose end of a wall to the wall that it comes nearest to.
struct WallGap {
    std::string wall;
    Wall plug;
    double width = 0;
    Vec2 middle{0};
};

struct Slab {
    const Wall* wall;
    Footprint footprint;
};

std::vector<Slab> slabs_of(const std::vector<Wall>& walls) {
    const std::vector<Overhang> overhangs = overhangs_of(walls);
    std::vector<Slab> slabs;
    for (std::size_t i = 0; i < walls.size(); ++i) {
        const Wall& wall = walls[i];
        if (wall.from == wall.to) continue;
        slabs.push_back(
            {&wall, Footprint::slab(point_along(wall, -overhangs[i].before),
                                    point_along(wall, length_of(wall) + overhangs[i].after), wall.thickness)});
    }
    return slabs;
}

/// `end` is 1 for the wall's `to` and -1 for its `from`.
std::optional<WallGap> gap_at_end(const Slab& slab, double end, const std::vector<Slab>& slabs, const Grid& grid) {
    const Vec2 onward = slab.footprint.axis * end;
    const Vec2 tip = slab.footprint.centre + onward * slab.footprint.half.x;
    const Vec2 side = left_of(onward) * slab.footprint.half.y;
    const auto width_to = [&](const Slab& other) {
        return std::min({other.footprint.distance(tip), other.footprint.distance(tip + side),
                         other.footprint.distance(tip - side)});
    };
    bool is_joined = false;
    grid.visit(Bounds::around(tip, slab.footprint.half.y + kNarrowestLeak), [&](Grid::Item i) {
        is_joined = is_joined || (&slabs[i] != &slab && width_to(slabs[i]) < kNarrowestLeak);
    });
    if (is_joined) return std::nullopt;
    std::set<Grid::Item> around;
    grid.visit(Bounds::around(tip, kWidestLeak), [&around](Grid::Item i) { around.insert(i); });
    std::optional<WallGap> nearest;
    for (const Grid::Item i : around) {
        const Slab& other = slabs[i];
        if (&other == &slab || other.footprint.distance(tip) > kWidestLeak) continue;
        const double width = width_to(other);
        const Vec2 way = -other.footprint.normal(tip);
        if (glm::dot(way, onward) < -0.1 || (nearest && nearest->width <= width)) continue;
        const Vec2 from = end > 0 ? slab.wall->to : slab.wall->from;
        Wall plug = *slab.wall;
        plug.from = from;
        plug.to = nearest_on_segment(from, other.wall->from, other.wall->to);
        plug.end_height.reset();
        nearest = WallGap{slab.wall->id, plug, width, tip + way * (other.footprint.distance(tip) / 2)};
    }
    return nearest;
}

std::vector<WallGap> gaps_among(const std::vector<Wall>& walls, const Tract& extent) {
    const std::vector<Slab> slabs = slabs_of(walls);
    Grid grid(extent, 0.5);
    for (Grid::Item i = 0; i < slabs.size(); ++i) grid.insert(i, slabs[i].footprint);
    std::vector<WallGap> gaps;
    for (const Slab& slab : slabs) {
        for (const double end : {-1.0, 1.0}) {
            const std::optional<WallGap> gap = gap_at_end(slab, end, slabs, grid);
            const auto is_same = [&gap](const WallGap& seen) {
                return glm::distance(seen.middle, gap->middle) < gap->width / 2 + gap->plug.thickness;
            };
            if (gap && std::ranges::none_of(gaps, is_same)) gaps.push_back(*gap);
        }
    }
    return gaps;
}

/// The space on one side of the plug, where the other side is outdoors.
const Area* space_that_leaks(const WallGap& gap, const Enclosure& plugged) {
    const Vec2 across = left_of(unit_or(gap.plug.to - gap.plug.from, {1, 0}));
    const auto holder = [](const std::vector<Area>& areas, Vec2 point) -> const Area* {
        const auto found = std::ranges::find_if(areas, [point](const Area& area) { return area.contains(point); });
        return found == areas.end() ? nullptr : &*found;
    };
    // The plug may run along the face of another wall, so the space can start a little to one side.
    const Vec2 along = left_of(across) * gap.plug.thickness;
    for (const double side : {-1.0, 1.0}) {
        const Vec2 out = across * (side * (gap.plug.thickness / 2 + 0.08));
        if (holder(plugged.buildings, gap.middle + out) != nullptr) continue;
        for (const Vec2 shift : {Vec2{0}, along, -along}) {
            if (const Area* space = holder(plugged.spaces, gap.middle - out + shift)) return space;
        }
    }
    return nullptr;
}

/// A porch or a walled yard is open on purpose, and holds little of a building and none of its actors.
bool was_meant_to_be_indoors(const Area& space, const Floor& floor, const Shell& shell) {
    double enclosed = 0;
    for (const Area& area : shell.spaces()) enclosed += area.size();
    return space.size() > enclosed / 2 ||
           std::ranges::any_of(floor.actors, [&space](const Actor& actor) { return space.contains(actor.pose.pos); });
}

Fix plug_with_wall(std::size_t floor, const Wall& plug) {
    return {"Close the gap", [floor, plug](Level& level) {
                IdSet taken = ids_in(level);
                level.floors[floor].walls.emplace_back(plug).id = claim_id(taken, "wall");
            }};
}

}  // namespace

void wall_gaps(const Building& building, Findings& findings) {
    constexpr double kSurelyASlip = 0.5;
    for (std::size_t index = 0; index < building.floor_count() && !building.stopped(); ++index) {
        if (building.shell(index).plan().baked) continue;
        Floor floor{.walls = building.level().floors[index].walls, .actors = building.level().floors[index].actors};
        straighten_walls(floor);
        const std::vector<WallGap> gaps = gaps_among(floor.walls, building.shell(index).bounds());
        if (gaps.empty()) continue;
        for (const WallGap& gap : gaps) floor.walls.push_back(gap.plug);
        const Enclosure plugged = enclosure_of(floor.walls);
        for (const WallGap& gap : gaps) {
            const Area* space = space_that_leaks(gap, plugged);
            if (space == nullptr) continue;
            if (gap.width > kSurelyASlip && !was_meant_to_be_indoors(*space, floor, building.shell(index))) continue;
            const char* outcome = gap.width < kFencedLeak ? "" : ", so the room behind it counts as outdoors";
            findings.push_back({"wall_gap", building.authored_id(building.layout().names.find(gap.wall)), index,
                                gap.middle,
                                fmt::format("An outer wall has a gap of {:.0f} cm{}", gap.width * 100, outcome),
                                plug_with_wall(index, gap.plug)});
        }
    }
}

}  // namespace scurry::checks
