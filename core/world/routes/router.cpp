#include "core/world/routes/router.h"

#include <functional>

namespace scurry {
namespace {

/// Trusting the straight line this much more than is safe finds a route with far fewer tests, and a slightly longer
/// one.
constexpr double kGreed = 1.6;
/// In metres.
constexpr double kCostOfAHop = 0.15;
/// Each metre of rise beyond an easy slope costs this many, so people take the wide side of stairs that wind.
constexpr double kEasySlope = 0.85;
constexpr double kCostOfSteepness = 6;
constexpr double kBeyondBuilding = 3;
constexpr std::uint32_t kTheGoal = UINT32_MAX;
constexpr std::size_t kFirstRoom = 8192;

double distance_left(const Goal& goal, Vec3 place) {
    const double across = glm::distance(Vec2{place}, Vec2{goal.at});
    const double up = std::abs(place.z - goal.at.z);
    if (goal.within == 0) return across + up;
    return std::max(across - goal.within, 0.0) + std::max(up - goal.height_slack, 0.0);
}

/// From another height it heads for the middle of a wide goal, or it would try all of the stairs that lie under that.
double pull_of(const Goal& goal, Vec3 place) {
    const bool is_level_with_it = std::abs(place.z - goal.at.z) <= goal.height_slack;
    const double to_middle = is_level_with_it ? 0 : std::min(glm::distance(Vec2{place}, Vec2{goal.at}), goal.within);
    return distance_left(goal, place) + to_middle;
}

}  // namespace

struct Router::Search {
    Router& router;
    const Ground& ground;
    const Solids& solids;
    const RouteRequest& request;
    Waypoint goal;
    Bounds area;
    Mark goal_mark;
    bool is_hopeless = false;

    Waypoint waypoint_at(Vec3 place) const {
        const Support support = ground.under(place, request.traveller.body);
        return {place, support.tread(), ground.is_open(support)};
    }
    Leg leg(const Waypoint& from, const Waypoint& to) const {
        if (request.veto != nullptr && request.veto->forbids(from.at, to.at)) return Leg::none;
        return router.legs_.recall(from, to, request.traveller.body.keeps_storey,
                                   [&] { return leg_between(ground, solids, request.traveller, from, to); });
    }
    /// However far that is. A change anywhere along it would count, so it is not remembered.
    bool can_walk(const Waypoint& from, Waypoint to) const {
        to.serial = 0;
        return leg(from, to) == Leg::walk;
    }
    bool is_goal(const Waypoint& waypoint) const {
        return distance_left(request.goal, waypoint.at) == 0 && (waypoint.is_open || request.goal.within == 0);
    }
    static double cost_by(const Reached& from, const Waypoint& to, const Physique& body) {
        const Vec3 leg = to.at - from.waypoint.at;
        const double rise = std::abs(leg.z);
        const double steepness = body.strides_stairs() ? positive_part(rise - kEasySlope * glm::length(Vec2{leg})) : 0;
        const bool hops = body.hop > 0 && rise > body.step;
        return from.cost + glm::length(leg) + kCostOfSteepness * steepness + (hops ? kCostOfAHop : 0);
    }

    Mark& mark_of(std::uint32_t index) { return index == kTheGoal ? goal_mark : router.marks_[index]; }

    void queue_lead(Mark& mark, std::uint32_t lead) {
        mark.best = lead;
        if (lead == kNoLead) return;
        router.queue_.emplace_back(router.leads_[lead].promise, lead);
        std::ranges::push_heap(router.queue_, std::greater{});
    }

    void offer(std::uint32_t from, std::uint32_t to, const Waypoint& waypoint) {
        const Reached& here = router.reached_[from];
        const Physique& body = request.traveller.body;
        Mark& mark = mark_of(to);
        if (mark.search != router.searches_)
            mark = {.search = router.searches_, .pull = pull_of(request.goal, waypoint.at)};
        if (mark.is_reached || !may_be_joined(here.waypoint, waypoint, body) || !area.contains(Vec2{waypoint.at}))
            return;
        const double cost = cost_by(here, waypoint, body);
        if (request.longest < kInfinity && cost + distance_left(request.goal, waypoint.at) > request.longest) return;
        std::vector<Lead>& leads = router.leads_;
        leads.push_back({cost + kGreed * mark.pull, from, to, mark.first});
        mark.first = static_cast<std::uint32_t>(leads.size() - 1);
        if (mark.best == kNoLead || leads.back().promise < leads[mark.best].promise) queue_lead(mark, mark.first);
    }

    void go_on_from(std::uint32_t from) {
        if (request.goal.within == 0) offer(from, kTheGoal, goal);
        Network& network = router.network_;
        const Vec3 place = router.reached_[from].waypoint.at;
        network.visit_near(ground, solids, request.traveller, place, [&](std::uint32_t to) {
            if (to >= router.marks_.size()) router.make_room();
            offer(from, to, network[to]);
        });
    }

    /// Drops its best lead, and queues the best of those left: of two that promise the same, the earlier.
    void try_another_lead(Mark& mark) {
        std::vector<Lead>& leads = router.leads_;
        std::uint32_t best = kNoLead;
        for (std::uint32_t* link = &mark.first; *link != kNoLead;) {
            if (*link == mark.best) {
                *link = leads[*link].next;
                continue;
            }
            if (best == kNoLead || leads[*link].promise <= leads[best].promise) best = *link;
            link = &leads[*link].next;
        }
        queue_lead(mark, best);
    }

    /// Follows the most promising leads until one holds. Returns whether any did.
    bool reach_another() {
        while (!router.queue_.empty()) {
            std::ranges::pop_heap(router.queue_, std::greater{});
            const std::uint32_t index = router.queue_.back().second;
            router.queue_.pop_back();
            const Lead& lead = router.leads_[index];
            Mark& mark = mark_of(lead.to);
            if (mark.is_reached || mark.best != index) continue;
            const Reached& from = router.reached_[lead.from];
            const Waypoint& to = lead.to == kTheGoal ? goal : router.network_[lead.to];
            if (const Leg by = leg(from.waypoint, to); by != Leg::none) {
                router.reached_.push_back({to, cost_by(from, to, request.traveller.body), lead.from, by});
                mark.is_reached = true;
                return true;
            }
            try_another_lead(mark);
        }
        return false;
    }

    /// The index of the goal among the places reached, or of the nearest to it.
    std::uint32_t run() {
        std::vector<Reached>& reached = router.reached_;
        const Waypoint start = waypoint_at(request.from);
        reached.assign(1, {start});
        if (request.goal.within == 0 && can_walk(start, goal)) reached.push_back({goal});
        std::uint32_t nearest = 0;
        const auto merit = [&](std::uint32_t i) {
            return std::pair{!reached[i].waypoint.is_open, distance_left(request.goal, reached[i].waypoint.at)};
        };
        for (int effort = 0;; ++effort) {
            const auto last = static_cast<std::uint32_t>(reached.size() - 1);
            if (is_goal(reached[last].waypoint)) return last;
            if (merit(last) < merit(nearest)) nearest = last;
            if (effort >= request.effort) return nearest;
            go_on_from(last);
            is_hopeless = !reach_another();
            if (is_hopeless) return nearest;
        }
    }

    /// With each run of walked legs pulled as straight as it goes.
    Path path_to(std::uint32_t last) const {
        const std::vector<Reached>& reached = router.reached_;
        std::vector<std::uint32_t>& chain = router.chain_;
        chain.assign(1, last);
        while (chain.back() != 0) chain.push_back(reached[chain.back()].before);
        std::ranges::reverse(chain);
        const auto at = [&](std::size_t i) -> const Reached& { return reached[chain[i]]; };
        Path path{.reaches = is_goal(reached[last].waypoint), .is_hopeless = is_hopeless};
        std::size_t done = 0;
        while (done + 1 < chain.size() && path.count < Path::kMostLegs) {
            std::size_t to = done + 1;
            while (to + 1 < chain.size() && at(to).leg == Leg::walk && at(to + 1).leg == Leg::walk &&
                   can_walk(at(done).waypoint, at(to + 1).waypoint))
                ++to;
            path.add(at(to).waypoint.at, at(to).leg == Leg::hop);
            done = to;
        }
        path.is_cut = done + 1 < chain.size();
        path.end = reached[last].waypoint.at;
        return path;
    }
};

Router::Router() {
    reached_.reserve(kFirstRoom / 4);
    leads_.reserve(4 * kFirstRoom);
    queue_.reserve(kFirstRoom);
    chain_.reserve(kFirstRoom / 16);
    marks_.reserve(kFirstRoom);
}

void Router::make_room() {
    marks_.resize(network_.size());
    legs_.make_room_for(network_.size());
}

Path Router::find(const Ground& ground, const Solids& solids, const RouteRequest& request) {
    leads_.clear();
    queue_.clear();
    ++searches_;
    Bounds area = solids.extent();
    area.add(Bounds::of(Vec2{request.from}, Vec2{request.goal.at}));
    Search search{*this, ground, solids, request, {}, area.grown(kBeyondBuilding)};
    search.goal = search.waypoint_at(request.goal.at);
    return search.path_to(search.run());
}

}  // namespace scurry
