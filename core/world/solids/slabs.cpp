#include "core/world/solids/slabs.h"

namespace scurry {

Slabs::Slabs(const Layout& layout) {
    constexpr double kDepthOfPits = 1;
    double lowest = layout.shells.empty() ? 0 : kInfinity;
    for (std::uint32_t floor = 0; floor < layout.shells.size(); ++floor) {
        const Shell& shell = *layout.shells[floor];
        lowest = std::min(lowest, shell.lowest());
        const std::size_t floors = shell.plan().baked ? shell.plan().baked->floor_count : shell.slabs().size();
        for (std::size_t i = 0; i < shell.slabs().size(); ++i) {
            const Slab& slab = shell.slabs()[i];
            thickest_ = std::max(thickest_, slab.top - slab.bottom);
            slabs_.push_back(
                {&slab, bounds_of(slab.area.outline), floor, i < floors ? shell.name() : layout.names.find(kOverhead)});
        }
    }
    bedrock_ = lowest - kDepthOfPits;
    // The land comes after any building that stands level with it.
    std::ranges::stable_sort(slabs_, {},
                             [](const LaidSlab& laid) { return std::pair{-laid.slab->top, laid.bounds.size().x}; });
    constexpr std::size_t kFewSlabs = 16;
    constexpr double kSlabCell = 1;
    are_many_ = slabs_.size() > kFewSlabs;
    Tract extent;
    for (const auto& shell : layout.shells) extent.add(shell->bounds());
    if (are_many_) grid_ = Grid(extent, kSlabCell);
    // The grid wraps, so the land is listed in every cell.
    for (Grid::Item i = 0; i < slabs_.size(); ++i)
        grid_.insert(i, grid_.cells_of(are_many_ ? slabs_[i].bounds : Bounds::around({0, 0}, 4)));
}

const LaidSlab* Slabs::under(Vec3 place) const {
    for (const Grid::Item i : near(Vec2{place}, place.z + kFlush)) {
        if (slabs_[i].covers(Vec2{place})) return &slabs_[i];
    }
    return nullptr;
}

double Slabs::ceiling_over(Vec3 place) const {
    double lowest = kInfinity;
    const std::span<const Grid::Item> all = grid_.at(Vec2{place});
    for (std::size_t above = all.size() - near(Vec2{place}, place.z).size(); above > 0; --above) {
        const LaidSlab& laid = slabs_[all[above - 1]];
        if (laid.slab->top > lowest + thickest_) break;
        const double bottom = laid.slab->bottom;
        if (bottom > place.z && bottom < lowest && laid.covers(Vec2{place})) lowest = bottom;
    }
    return lowest;
}

std::optional<Occluder> Slabs::across(Vec3 from, Vec3 to) const {
    const double low = std::min(from.z, to.z);
    const double high = std::max(from.z, to.z);
    std::optional<Occluder> first;
    const auto test = [&](const LaidSlab& laid) {
        for (const double face : {laid.slab->top, laid.slab->bottom}) {
            if (face <= low + kFlush || face >= high - kFlush) continue;
            if (first && std::abs(face - from.z) >= std::abs(first->at.z - from.z)) continue;
            const Vec3 at = glm::mix(from, to, (face - from.z) / (to.z - from.z));
            if (laid.covers(Vec2{at})) first = Occluder{laid.owner, at};
        }
    };
    if (!are_many_) {
        for (std::size_t i = 0; i < slabs_.size() && slabs_[i].slab->top > low + kFlush; ++i) test(slabs_[i]);
    } else if (high > low) {
        const Vec2 run{to - from};
        grid_.walk(Vec2{from}, unit_or(run, {1, 0}), glm::length(run), [&](Grid::Item i) { test(slabs_[i]); });
    }
    return first;
}

}  // namespace scurry
