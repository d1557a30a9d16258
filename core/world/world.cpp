#include "core/world/world.h"

namespace scurry {

World::World(std::shared_ptr<const Layout> layout, std::span<const Placement> placements) : layout_(std::move(layout)) {
    std::size_t first = 0;
    for (const Floor& floor : layout_->level->floors) {
        storeys_.emplace_back(*layout_, storeys_.size());
        first_furnishing_.push_back(first);
        first += floor.objects.size();
    }
    for (std::size_t i = 0; i < placements.size(); ++i) place(i, placements[i]);
}

Bounds World::place(std::size_t furnishing, const Placement& placement) {
    const std::size_t floor = layout_->furnishings[furnishing].floor;
    return storeys_[floor].place(furnishing - first_furnishing_[floor], placement);
}

Bounds World::swing(std::size_t door, double angle) {
    const DoorSite& site = layout_->doors[door];
    return storeys_[site.floor].swing(site.index, angle);
}

}  // namespace scurry
