#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/world/storey.h"

namespace scurry {

/// A cache for fast queries. It gives the same answers for the same layout, placements and doors, however it got
/// there.
class World {
public:
    /// Its doors start as the level has them.
    World(std::shared_ptr<const Layout> layout, std::span<const Placement> placements);

    /// Re-indexes that one furnishing, if it has changed. Returns the area of its floor that did.
    Bounds place(std::size_t furnishing, const Placement& placement);
    /// Likewise for one of the layout's doors.
    Bounds swing(std::size_t door, double angle);

    const std::shared_ptr<const Layout>& layout() const { return layout_; }
    const Storey& storey(std::size_t floor) const { return storeys_[floor]; }
    std::size_t floor_count() const { return storeys_.size(); }

private:
    std::shared_ptr<const Layout> layout_;
    std::vector<Storey> storeys_;
    std::vector<std::size_t> first_furnishing_;
};

}  // namespace scurry
