#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "core/geometry/grid.h"
#include "core/world/layout.h"

namespace scurry {

/// A level piece of floor, in its storey.
struct LaidSlab {
    const Slab* slab = nullptr;
    Bounds bounds;
    std::uint32_t floor = 0;
    Name owner = 0;

    bool covers(Vec2 point) const { return bounds.contains(point) && slab->area.contains(point); }
};

/// The floors of the whole building. Their edges are solids, so whoever meets none need not ask here.
class Slabs {
public:
    explicit Slabs(const Layout& layout);

    /// The highest whose top is at or below that place, or null.
    const LaidSlab* under(Vec3 place) const;
    /// The lowest underside above that place.
    double ceiling_over(Vec3 place) const;
    /// What lies under every hole and beyond every floor, so that no fall is endless.
    double bedrock() const { return bedrock_; }
    /// Where a line of sight first meets the top or the underside of one.
    std::optional<Occluder> across(Vec3 from, Vec3 to) const;
    /// The highest first.
    const std::vector<LaidSlab>& all() const { return slabs_; }
    /// The indices of those that may cover the point and whose tops are at or below that height, the highest first.
    std::span<const Grid::Item> near(Vec2 point, double highest) const {
        const std::span<const Grid::Item> all = grid_.at(point);
        const auto is_higher = [&](Grid::Item i) { return slabs_[i].slab->top > highest; };
        return {std::ranges::partition_point(all, is_higher), all.end()};
    }

private:
    std::vector<LaidSlab> slabs_;
    bool are_many_ = false;
    Grid grid_{{}, 1};  ///< While they are few, every cell lists them all.
    double bedrock_ = 0;
    double thickest_ = 0;
};

}  // namespace scurry
