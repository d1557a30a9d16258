#pragma once

#include <vector>

#include "core/base/prefetch.h"
#include "core/sim/agent/surroundings.h"

namespace scurry {

/// The order in which the members of a herd take their turns. In a large herd, neighbours go one after another, so
/// that the furniture and the bodies that one has just tested are still in the processor's cache for the next.
class TurnOrder {
public:
    template <class Member, class Turn>
    void for_each(std::vector<Member>& members, const Surroundings& around, Turn turn) {
        if (members.size() < kLargeHerd) {
            order_.clear();
            for (Member& member : members) turn(member);
            return;
        }
        if (order_.size() != members.size() || around.tick % kTicksBetweenSorts == 0) {
            order_.resize(members.size());
            for (std::size_t i = 0; i < members.size(); ++i) order_[i] = patch_of(members[i]) << 32U | i;
            std::ranges::sort(order_);
        }
        for (std::size_t i = 0; i < order_.size(); ++i) {
            const auto later = [&](std::size_t turns) { return index_at(std::min(i + turns, order_.size() - 1)); };
            prefetch<kBusyBytes>(members[later(3)]);
            around.crowd.prefetch_slot(members.front().slot + later(3));
            if (members[later(2)].speed > 0) around.crowd.prefetch_cell(members[later(2)]);
            if (members[later(1)].speed > 0) around.crowd.prefetch_neighbours(members[later(1)]);
            turn(members[index_at(i)]);
        }
    }

    void describe(FieldVisitor& visit) {
        visit("turn_order", order_);
        for (std::size_t i = 0; i < order_.size(); ++i) visit.require("turn_order", index_at(i) < order_.size());
    }
    std::size_t bytes() const { return order_.size() * sizeof(std::uint64_t); }

private:
    static constexpr std::size_t kLargeHerd = 200;
    /// A member starts with the fields that every turn reads.
    static constexpr std::size_t kBusyBytes = 704;
    static constexpr Tick kTicksBetweenSorts = 120;

    /// Squares of 4 m, row by row.
    static std::uint64_t patch_of(const Agent& agent) {
        const glm::u64vec2 square{agent.pos / 4.0 + 4096.0};
        return (agent.floor & 63U) << 26U | (square.y & 8191U) << 13U | (square.x & 8191U);
    }
    std::size_t index_at(std::size_t place) const { return order_[place] & 0xffffffffU; }

    std::vector<std::uint64_t> order_;  ///< Each is a patch, above the member's index.
};

}  // namespace scurry
