#pragma once

#include <vector>

#include "ui/scene/building/stage.h"

namespace scurry::render {

/// Every storey of a snapshot, in absolute heights and without its actors.
class Building {
public:
    /// A storey's fabric is made again only when its plan changes. Of a very large building, only the storeys that are
    /// nearest to the one in hand are made.
    void update(const Snapshot& snapshot, std::size_t in_hand);
    /// Whether that would make or put away any fabric, which is slow, while the storeys stay the same ones.
    bool needs_remaking(const Snapshot& snapshot, std::size_t in_hand) const;
    /// For one that was made elsewhere: it takes revisions that the one it replaces never had.
    void succeed(const Building& before);

    std::size_t storey_count() const { return storeys_.size(); }
    /// A floor that the level lacks is empty.
    const Stage& stage(std::size_t floor) const;
    /// Changes whenever that floor's stage does.
    std::uint64_t revision(std::size_t floor) const { return floor < storeys_.size() ? storeys_[floor].revision : 0; }
    Underfoot under(const Foothold& foot) const;

private:
    struct Storey {
        Stage stage;
        std::uint64_t revision = 0;
    };

    /// Returns whether any plan has changed, or the order of the floors.
    bool follow_plans(const Level& level);

    std::shared_ptr<const Level> level_;
    std::size_t in_hand_ = 0;
    std::vector<Storey> storeys_;
    Looks looks_;
    std::uint64_t revisions_ = 0;
};

}  // namespace scurry::render
