#pragma once

#include <utility>
#include <vector>

#include "core/world/routes/leg_memory.h"

namespace scurry {

/// Finds routes of any length for any body. A leg is tested only when the search is about to rely on it, by the same
/// sweeps that then guard the walk.
class Router {
public:
    Router();

    Network& network() { return network_; }
    /// For all that the network now holds. A search does this as it needs to.
    void make_room();
    Path find(const Ground& ground, const Solids& solids, const RouteRequest& request);

private:
    /// A place that the search has got to.
    struct Reached {
        Waypoint waypoint;
        double cost = 0;
        std::uint32_t before = 0;
        Leg leg = Leg::walk;
    };
    static constexpr std::uint32_t kNoLead = UINT32_MAX;
    /// A leg that may lead on from one. Those to the same waypoint are linked.
    struct Lead {
        double promise = 0;
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        std::uint32_t next = kNoLead;
    };
    /// What a search knows of a waypoint. Only the best of its leads is in the queue.
    struct Mark {
        std::uint32_t search = 0;
        bool is_reached = false;
        std::uint32_t first = kNoLead;
        std::uint32_t best = kNoLead;
        double pull = 0;
    };
    struct Search;

    Network network_;
    LegMemory legs_;
    // Kept from one search to the next only for their memory.
    std::vector<Reached> reached_;
    std::vector<Lead> leads_;
    std::vector<std::pair<double, std::uint32_t>> queue_;  ///< Promises and their leads, as a heap.
    std::vector<std::uint32_t> chain_;
    std::vector<Mark> marks_;
    std::uint32_t searches_ = 0;
};

}  // namespace scurry
