#include "ui/scene/building/building.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace scurry::render {
namespace {

/// The storey in hand and its two nearest are always made, and more while they stay within these.
constexpr std::size_t kFewestStoreys = 3;
constexpr std::size_t kMostStoreys = 16;
constexpr std::size_t kMostWalls = 4000;

std::vector<bool> worth_making(const std::vector<StoreyPlan>& plans, std::size_t in_hand) {
    const double here = in_hand < plans.size() ? plans[in_hand].floor.elevation : 0;
    std::vector<std::size_t> nearest(plans.size());
    std::iota(nearest.begin(), nearest.end(), 0);
    std::ranges::stable_sort(
        nearest, {}, [&](std::size_t i) { return std::pair{std::abs(plans[i].floor.elevation - here), i != in_hand}; });
    std::vector<bool> wanted(plans.size());
    std::size_t walls = 0;
    for (std::size_t rank = 0; rank < std::min(nearest.size(), kMostStoreys); ++rank) {
        walls += plans[nearest[rank]].floor.walls.size();
        wanted[nearest[rank]] = rank < kFewestStoreys || walls <= kMostWalls;
    }
    return wanted;
}

}  // namespace

void Building::update(const Snapshot& snapshot, std::size_t in_hand) {
    static const Level no_level;
    const bool is_revised = std::exchange(level_, snapshot.level) != snapshot.level;
    const bool has_moved = std::exchange(in_hand_, in_hand) != in_hand;
    const bool rebuilt = (is_revised || has_moved) && follow_plans(level_ ? *level_ : no_level);
    for (std::size_t floor = 0; floor < storeys_.size(); ++floor) {
        if (storeys_[floor].stage.update(snapshot, floor, looks_, rebuilt)) storeys_[floor].revision = ++revisions_;
    }
    if (is_revised || has_moved) looks_.sweep();
}

bool Building::needs_remaking(const Snapshot& snapshot, std::size_t in_hand) const {
    if (!level_ || !snapshot.level || (snapshot.level == level_ && in_hand == in_hand_)) return false;
    if (!std::ranges::equal(level_->floors, snapshot.level->floors, {}, &Floor::id, &Floor::id)) return false;
    const std::vector<StoreyPlan> plans = plans_of(*snapshot.level);
    const std::vector<bool> wanted = worth_making(plans, in_hand);
    for (std::size_t i = 0; i < plans.size(); ++i) {
        const Stage& stage = storeys_[i].stage;
        if (wanted[i] ? !stage.is_built_for(plans[i], floor_above(plans, plans[i])) : stage.is_built()) return true;
    }
    return false;
}

bool Building::follow_plans(const Level& level) {
    const std::vector<StoreyPlan> plans = plans_of(level);
    const std::vector<bool> wanted = worth_making(plans, in_hand_);
    std::vector<Storey> before = std::exchange(storeys_, std::vector<Storey>(plans.size()));
    const auto id_of = [](const Storey& storey) -> const std::string& { return storey.stage.fabric().plan.floor.id; };
    bool changed = before.size() != plans.size();
    std::vector<const Fabric*> fabrics;
    for (std::size_t i = 0; i < plans.size(); ++i) {
        const auto same = std::ranges::find(before, plans[i].floor.id, id_of);
        changed = changed || same == before.end() || same != before.begin();
        if (same != before.end()) {
            storeys_[i] = std::move(*same);
            before.erase(same);
        }
        Stage& stage = storeys_[i].stage;
        changed =
            (wanted[i] ? stage.build(plans[i], floor_above(plans, plans[i])) : stage.put_away(plans[i])) || changed;
        changed = stage.lay_scene(level) || changed;
        fabrics.push_back(&stage.fabric());
    }
    if (!changed) return false;
    for (Storey& storey : storeys_) storey.stage.set_canopy({storey.stage.fabric(), fabrics});
    return true;
}

void Building::succeed(const Building& before) {
    revisions_ = before.revisions_;
    for (Storey& storey : storeys_) storey.revision = ++revisions_;
}

const Stage& Building::stage(std::size_t floor) const {
    static const Stage nothing;
    return floor < storeys_.size() ? storeys_[floor].stage : nothing;
}

Underfoot Building::under(const Foothold& foot) const {
    Underfoot found;
    for (const Storey& storey : storeys_) {
        if (storey.stage.fabric().lowest <= foot.z + foot.step) storey.stage.terrain().probe(foot, found);
    }
    return found;
}

}  // namespace scurry::render
