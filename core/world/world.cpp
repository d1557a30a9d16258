#include "core/world/world.h"

namespace scurry {

World::World(std::shared_ptr<const Layout> layout, std::span<const Placement> placements)
    : layout_(std::move(layout)), solids_(*layout_), spaces_(*layout_) {
    router_.network().set_storeys(*layout_);
    for (std::size_t i = 0; i < placements.size(); ++i) place(i, placements[i]);
}

void World::revise(std::shared_ptr<const Layout> layout, std::span<const Placement> placements) {
    if (layout != layout_) {
        if (layout->shells != layout_->shells || layout->stairways != layout_->stairways ||
            !solids_.has_grids_for(*layout)) {
            *this = World(std::move(layout), placements);
            return;
        }
        for (const Bounds& area : solids_.refurnish(*layout)) router_.network().forget(area, false);
        layout_ = std::move(layout);
    }
    for (std::size_t i = 0; i < placements.size(); ++i) place(i, placements[i]);
}

Bounds World::place(std::size_t furnishing, const Placement& placement) {
    const Bounds changed = solids_.place(furnishing, placement);
    router_.network().forget(changed, false);
    return changed;
}

void World::prepare_routes(const Traveller& traveller) const {
    // About 30 MB, and a second. What lies beyond is baked when it is needed.
    constexpr std::size_t kMostWaypoints = 1'000'000;
    Network& network = router_.network();
    for (const auto& shell : layout_->shells) {
        const Bounds& bounds = shell->bounds();
        const glm::ivec2 count{bounds.empty() ? Vec2{0} : bounds.size() / Network::kTileSide + 1.0};
        for (int y = 0; y <= count.y; ++y) {
            for (int x = 0; x <= count.x && network.size() < kMostWaypoints; ++x) {
                const Vec3 place{bounds.low + Vec2{x, y} * Network::kTileSide, shell->elevation()};
                if (shell->space_at(Vec2{place}) != kNoSpace)
                    network.visit_near(ground(), solids_, traveller, place, [](std::uint32_t /*waypoint*/) {});
            }
        }
    }
    router_.make_room();
}

Bounds World::swing(std::size_t door, double angle) {
    if (!spaces_.swing(door, angle)) return {};
    const Bounds changed = solids_.swing(layout_->doors[door], angle);
    router_.network().forget(changed, true);
    return changed;
}

}  // namespace scurry
