#pragma once

#include <memory>
#include <span>

#include "core/world/routes/router.h"

namespace scurry {

/// The whole building in absolute heights, as a cache for fast queries. It gives the same answers for the same layout,
/// placements and doors, however it got there.
class World {
public:
    /// Its doors start as the level has them.
    World(std::shared_ptr<const Layout> layout, std::span<const Placement> placements);

    /// Takes another layout. While the structure is the same, it re-indexes only the furniture that differs, and keeps
    /// its doors as they stand and its routes elsewhere. Otherwise it starts afresh.
    void revise(std::shared_ptr<const Layout> layout, std::span<const Placement> placements);
    /// Re-indexes that one furnishing, if it has changed. Returns the area that did.
    Bounds place(std::size_t furnishing, const Placement& placement);
    /// Likewise for one of the layout's doors.
    Bounds swing(std::size_t door, double angle);

    const std::shared_ptr<const Layout>& layout() const { return layout_; }
    std::size_t floor_count() const { return layout_->shells.size(); }
    const Shell& shell(std::size_t floor) const { return *layout_->shells[floor]; }

    /// What is in the way.
    const Solids& solids() const { return solids_; }
    /// What is underfoot.
    Ground ground() const { return {*layout_, solids_, spaces_}; }
    /// Rooms, indoors, and what joins them.
    const Spaces& spaces() const { return spaces_; }
    /// How a body gets from here to there. Unlike the rest, this is for one thread at a time.
    Path route(const RouteRequest& request) const { return router_.find(ground(), solids_, request); }
    /// Bakes now what that traveller's routes would otherwise bake as they come to need it. It changes no answer.
    void prepare_routes(const Traveller& traveller) const;

private:
    std::shared_ptr<const Layout> layout_;
    Solids solids_;
    Spaces spaces_;
    mutable Router router_;
};

}  // namespace scurry
