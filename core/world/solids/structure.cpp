#include "core/world/solids/structure.h"

#include "core/geometry/grid.h"
#include "core/level/scene/baked.h"
#include "core/level/structure/slab_heights.h"

namespace scurry {
namespace {

/// Beyond any coordinate that a level may have.
constexpr double kHorizon = 50'000;
constexpr double kHighestWalkedWall = 0.6;
/// A sloping wall is cut into level pieces this long.
constexpr double kSlopePiece = 0.5;
constexpr double kFenceThickness = 0.01;
constexpr double kFenceSample = 0.02;
/// No animal gets over a wall that comes this near the ceiling.
constexpr double kNearlyStoreyHigh = 0.6;

/// The walls that stand on a storey's floor and reach nearly to its ceiling.
class FullWalls {
public:
    FullWalls(const std::vector<Solid>& solids, double elevation, double ceiling) {
        std::vector<Vec2> corners;
        for (const Solid& solid : solids) {
            if (solid.kind != Obstacle::wall || solid.bottom > elevation || solid.top < ceiling - kNearlyStoreyHigh)
                continue;
            std::ranges::copy(walls_.emplace_back(solid.footprint).outline(), std::back_inserter(corners));
        }
        grid_ = Grid({bounds_of(corners), corners}, 2);
        for (Grid::Item i = 0; i < walls_.size(); ++i) grid_.insert(i, walls_[i].grown(0.01));
    }

    /// Each stretch of the outline that runs along none of them.
    template <class Visit>
    void visit_gaps(const Polygon& outline, Visit visit) const {
        for (std::size_t corner = 0; corner < outline.size(); ++corner) {
            const Vec2 from = outline[corner];
            const Vec2 to = outline[(corner + 1) % outline.size()];
            const int samples = static_cast<int>(glm::distance(from, to) / kFenceSample) + 1;
            const auto sample = [&](int i) {
                return glm::mix(from, to, std::clamp(static_cast<double>(i) / samples, 0.0, 1.0));
            };
            for (int i = 0; i <= samples; ++i) {
                const int first = i;
                while (i <= samples && !touch(sample(i))) ++i;
                if (i > first) visit(sample(first - 1), sample(i));
            }
        }
    }

private:
    bool touch(Vec2 point) const {
        return std::ranges::any_of(grid_.at(point), [&](Grid::Item i) { return walls_[i].distance(point) < 0.003; });
    }

    std::vector<Footprint> walls_;
    Grid grid_{{}, 1};
};

}  // namespace

std::vector<Slab> slabs_with_land(const StoreyPlan& plan, const Flooring& flooring) {
    if (plan.baked) return plan.baked->slabs;
    if (!plan.is_ground) return flooring.slabs;
    const double elevation = plan.floor.elevation;
    std::vector<Slab> slabs;
    std::vector<Area> taken = flooring.openings;
    for (const Slab& slab : flooring.slabs) {
        if (slab.top == elevation) continue;
        slabs.push_back(slab);
        taken.push_back(slab.area);
    }
    for (const Floor& lower : plan.sunk_beside) {
        for (const Slab& slab : flooring_of({.floor = lower}).slabs) taken.push_back(slab.area);
    }
    const Polygon land{{-kHorizon, -kHorizon}, {kHorizon, -kHorizon}, {kHorizon, kHorizon}, {-kHorizon, kHorizon}};
    for (Area& area : subtract({{land, {}}}, taken))
        slabs.push_back({std::move(area), elevation - plan.thickness, elevation});
    return slabs;
}

void add_wall(const Floor& floor, const Wall& wall, Overhang overhang, std::vector<WallHole> openings,
              std::span<const Slab> slabs, Name name, std::vector<Solid>& solids) {
    const double length = length_of(wall);
    const double first_height = wall.height.value_or(floor.height);
    const double last_height = wall.end_height.value_or(first_height);
    const auto height_at = [&](double along) {
        return first_height + (last_height - first_height) * std::clamp(along / std::max(length, 1e-9), 0.0, 1.0);
    };
    const auto add_stretch = [&](double start, double end, double bottom) {
        const int count = first_height == last_height ? 1 : static_cast<int>((end - start) / kSlopePiece) + 1;
        for (int i = 0; i < count && end - start > 1e-9; ++i) {
            const double from = i == 0 ? start : start + (end - start) * i / count;
            const double to = i + 1 == count ? end : start + (end - start) * (i + 1) / count;
            const double height = std::max(height_at(from), height_at(to));
            if (floor.elevation + height <= bottom) continue;
            const Footprint shape = Footprint::slab(point_along(wall, from), point_along(wall, to), wall.thickness);
            const Tread tread = height <= kHighestWalkedWall ? Tread::ground : Tread::none;
            solids.push_back({{shape, bottom, floor.elevation + height}, name, Obstacle::wall, tread});
        }
    };
    const double foot =
        lowest_near(slabs, Bounds::of(wall.from, wall.to).grown(wall.thickness), &Slab::top, floor.elevation);
    std::ranges::stable_sort(openings, {}, &WallHole::start);
    const double end = length + overhang.after;
    double start = -overhang.before;
    for (const WallHole& opening : openings) {
        add_stretch(start, std::min(opening.start, end), foot);
        add_stretch(std::max(start, opening.start), std::min(opening.end, end), opening.top);
        start = std::max(start, opening.end);
    }
    add_stretch(start, end, foot);
}

void add_edges(std::span<const Slab> slabs, double elevation, double ceiling, Name name, std::vector<Solid>& solids) {
    const FullWalls walls(solids, elevation, ceiling);
    for (const Slab& slab : slabs) {
        const auto add_edge = [&](Vec2 from, Vec2 to) {
            const Footprint line = Footprint::slab(from, to, 0);
            const double bottom = lowest_near(slabs, line.bounds(), &Slab::bottom, slab.bottom);
            solids.push_back({{line, bottom, slab.top}, name, Obstacle::edge, Tread::ground});
        };
        const auto add_ring = [&](const Polygon& ring) {
            for (std::size_t i = 0; i < ring.size(); ++i) add_edge(ring[i], ring[(i + 1) % ring.size()]);
        };
        std::ranges::for_each(slab.area.holes, add_ring);
        if (std::abs(slab.area.outline.front().x) == kHorizon) continue;
        // Nobody gets to the edge that lies under an outer wall, and the floor along that wall stays plain without it.
        const bool is_all_there_is = slabs.size() == 1;
        is_all_there_is ? walls.visit_gaps(slab.area.outline, add_edge) : add_ring(slab.area.outline);
    }
}

void add_blocks(const SceneStorey& storey, Name name, Names& names, std::vector<Solid>& solids) {
    names.add(kOverhead);
    std::vector<Name> owners(storey.owners.size());
    std::ranges::transform(storey.owners, owners.begin(),
                           [&names](const std::string& owner) { return names.add(owner); });
    const auto solid_of = [&](const SceneBlock& block) -> Solid {
        const Prism& prism = block;
        switch (block.kind) {
            case BlockKind::edge:
                return {prism, name, Obstacle::edge, Tread::ground};
            case BlockKind::ledge:
                return {prism, owners[block.owner], Obstacle::wall, Tread::ground};
            case BlockKind::stair:
                return {prism, owners[block.owner], Obstacle::wall, Tread::stairs};
            case BlockKind::ramp:
                return {prism, owners[block.owner], Obstacle::wall, Tread::ramp};
            case BlockKind::fence:
                return {prism, kBounds, Obstacle::bounds};
            default:
                return {prism, owners[block.owner], Obstacle::wall};
        }
    };
    std::ranges::transform(storey.blocks, std::back_inserter(solids), solid_of);
}

Solid fence_between(Vec2 from, Vec2 to, Heights heights) {
    return {{Footprint::slab(from, to, kFenceThickness), heights.low, heights.high}, kBounds, Obstacle::bounds};
}

void add_fences(std::span<const Area> buildings, double elevation, Heights heights, std::vector<Solid>& solids) {
    const FullWalls walls(solids, elevation, heights.high);
    for (const Area& building : buildings)
        walls.visit_gaps(building.outline,
                         [&](Vec2 from, Vec2 to) { solids.push_back(fence_between(from, to, heights)); });
}

}  // namespace scurry
