#pragma once

#include <array>

#include "core/base/prefetch.h"
#include "core/sim/agent/agent.h"
#include "core/world/solids/solids.h"

namespace scurry {

/// The few solids around one agent that are level with it, nearest first. They are looked up again only once it has
/// moved off, so most ticks never touch the world's grids. It is a cache, and changes no answer.
class Vicinity {
public:
    /// Each solid level with the agent within `reach` of it, and maybe more, in no fixed order.
    template <class Visit>
    void visit(const Solids& solids, const Agent& agent, double reach, Visit visit) {
        double needed = reach + glm::distance(agent.pos, centre_);
        if (needed >= range_ || agent.z != z_) [[unlikely]] {
            if (agent.pos != centre_ || agent.z != z_ || range_ < 0) look_around(solids, agent);
            if (reach >= range_) return solids.visit(agent.pos, reach, {agent.z, agent.z + agent.height}, visit);
            needed = reach;
        }
        for (std::size_t i = 0; gaps_[i] <= needed; ++i) visit(*solids_[i]);
    }

    /// How its latest look at somebody went, which is worth trying first.
    struct Glimpse {
        const Solid* screen = nullptr;  ///< What hid some of them.
        std::uint8_t part = 0;          ///< The one that showed last.
        bool showed = false;
    };
    Glimpse& glimpse_of(Name seen) { return glimpses_[seen % glimpses_.size()]; }

    void prefetch_nearest() const {
        if (solids_.front() != nullptr) prefetch(*solids_.front());
    }

    void forget() { *this = {}; }
    /// For when solids there have changed.
    void forget_in(const Bounds& area) {
        if (area.overlaps(Bounds::around(centre_, range_))) range_ = -1;
        glimpses_ = {};
    }

private:
    static constexpr std::size_t kMost = 4;

    void look_around(const Solids& solids, const Agent& agent);

    Vec2 centre_{0};
    double z_ = 0;
    double range_ = -1;                     ///< The list is whole out to here.
    std::array<double, kMost + 1> gaps_{};  ///< From the centre. The last is the range, and ends the list.
    std::array<const Solid*, kMost + 1> solids_{};
    std::array<Glimpse, 4> glimpses_{};
};

}  // namespace scurry
