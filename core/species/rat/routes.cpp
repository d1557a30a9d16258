#include "core/species/rat/routes.h"

#include "core/sim/agent/refuge.h"
#include "core/sim/orders/zones.h"
#include "core/species/rat/reports.h"

namespace scurry {
namespace {

constexpr int kWayOutDirections = 36;
/// Taking this many at a stride goes round them all, and spreads the first few.
constexpr int kStrideRoundTheWaysOut = 13;
/// Other animals soon move, so once they have cut this many ways short it takes the best that it has.
constexpr int kWaysTriedInAThrong = 8;
constexpr double kLongestWayOut = 0.8;
constexpr double kShortestWayOut = 0.01;
constexpr double kPastTheJambs = 0.1;
/// It rounds a corner with this much to spare, on a way that is at most this much longer than the straight one.
constexpr double kCornerRoom = 0.03;
constexpr double kLongestDetour = 1.2;
/// An animal or a drop has no corners, and is passed as a box of this half width would be.
constexpr double kShapelessHalf = 0.08;
/// Ground that changes height within this of a line may offer a way that is not on it.
constexpr double kBesideTheLine = 0.3;
constexpr double kAnotherStorey = 1.2;
/// A run across the line to a threat comes this little nearer to it.
constexpr double kGrazing = 0.02;
constexpr double kFurthestFeet = 1.5;
constexpr int kWaysBetweenFeet = 7;
constexpr double kDegreesBetweenFeet = 6;
// The shares of a way out's room that chance may count, and that it may run.
constexpr double kLeastCounted = 0.3;
constexpr double kLeastRun = 0.6;
constexpr double kMostRun = 0.98;

/// The corners of what has been in the way so far, of which it tries the one with the shortest way round first.
class Corners {
public:
    Corners(const Probe& probe, Vec2 to) : probe_(probe), from_(probe.agent.pos), to_(to) {}

    std::optional<Vec2> way_round(const Hit& first) {
        add(first, from_, to_);
        for (std::size_t tried = 0; tried < count_; ++tried) {
            const std::span untried = std::span{corners_}.subspan(tried, count_ - tried);
            std::iter_swap(untried.begin(),
                           std::ranges::min_element(untried, {}, [this](Vec2 via) { return detour(via); }));
            const Vec2 via = untried.front();
            if (const auto hit = probe_.sweep_to(from_, via, RatTurn::kForesight)) {
                add(*hit, from_, via);
            } else if (const auto later = probe_.sweep_to(via, to_, RatTurn::kForesight - glm::distance(from_, via))) {
                add(*later, via, to_);
            } else {
                return via;
            }
        }
        return std::nullopt;
    }

private:
    double detour(Vec2 via) const {
        return glm::distance(from_, via) + glm::distance(via, to_) - glm::distance(from_, to_);
    }

    void add(const Hit& hit, Vec2 from, Vec2 to) {
        const Vec2 way = unit_or(to - from, {1, 0});
        const Vec2 contact = from + way * hit.distance - hit.normal * probe_.radius;
        const Footprint shape =
            hit.solid != nullptr ? hit.solid->footprint : Footprint{contact, way, Vec2{kShapelessHalf}};
        const Vec2 half = shape.half + shape.rounding + probe_.radius + kCornerRoom;
        for (const Vec2 signs : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}, Vec2{1, -1}}) {
            const Vec2 corner = shape.centre + rotated(half * signs, shape.axis);
            const auto known = corners_.begin() + static_cast<std::ptrdiff_t>(count_);
            if (count_ < corners_.size() && detour(corner) < kLongestDetour &&
                std::find(corners_.begin(), known, corner) == known)
                corners_[count_++] = corner;
        }
    }

    const Probe& probe_;
    Vec2 from_;
    Vec2 to_;
    std::array<Vec2, 14> corners_{};
    std::size_t count_ = 0;
};

tl::expected<Route, Hit> route_in_sight(const Probe& probe, Vec2 to) {
    const std::optional<Hit> hit = probe.sweep_to(probe.agent.pos, to, RatTurn::kForesight);
    if (!hit) return Route{to};
    if (const std::optional<Vec2> via = Corners(probe, to).way_round(*hit)) return Route{to, via};
    return tl::unexpected{*hit};
}

bool is_level_toward(const RatTurn& turn, Vec2 to) {
    const Vec2 run = to - turn.rat.pos;
    return turn.around.world.solids().is_level(turn.rat.feet(), unit_or(run, {1, 0}), glm::length(run), kBesideTheLine);
}

}  // namespace

std::optional<Route> plan_route(const RatTurn& turn, const Goal& goal, Effort effort, bool keeps_storey) {
    const Rat& rat = turn.rat;
    Traveller traveller{turn.probe};
    traveller.body.keeps_storey = keeps_storey;
    const KeepOutVeto veto(turn.probe.keep_outs(), turn.probe.radius);
    const Path path =
        turn.around.world.route({traveller, rat.feet(), goal, kInfinity, static_cast<int>(effort), &veto});
    if (!path.reaches || path.count == 0) return std::nullopt;
    const Vec2 first = path.points.front() - rat.pos;
    if (turn.probe.sweep_bodies(rat.pos, unit_or(first, {1, 0}), std::min(glm::length(first), rat.length)))
        return std::nullopt;
    return Route{Vec2{path.end}, path.count > 1 ? std::optional{path.points.front()} : std::nullopt, path};
}

tl::expected<Route, Hit> route_to(const RatTurn& turn, Vec3 to) {
    const Probe& probe = turn.probe;
    const tl::expected<Route, Hit> near = route_in_sight(probe, Vec2{to});
    if (to.z == turn.rat.z && is_level_toward(turn, Vec2{to})) return near;
    const Ground ground = turn.around.world.ground();
    if (near &&
        std::abs(ground.carry(probe.place_at(near->via.value_or(turn.rat.pos)), Vec2{to}, probe) - to.z) <= probe.step)
        return near;
    if (const std::optional<Route> far = plan_route(turn, {to}, Effort::glance, false)) return *far;
    return tl::unexpected{near ? Hit{{0, {1, 0}}, ground.under(to, probe).owner, Obstacle::edge} : near.error()};
}

std::optional<Route> route_through(const RatTurn& turn, const Doorway& doorway, double beyond, Effort effort) {
    const Rat& rat = turn.rat;
    if (!doorway.admits(turn.probe)) return std::nullopt;
    const Vec2 past = doorway.centre + doorway.through * (doorway.half_depth + kPastTheJambs);
    if (tl::expected<Route, Hit> route = route_in_sight(turn.probe, past)) {
        const Vec2 onward = unit_or(past - route->via.value_or(rat.pos), doorway.through);
        const double foresight = RatTurn::kForesight - glm::distance(rat.pos, past);
        route->to += onward * positive_part(turn.probe.free_run(past, onward, beyond, foresight) - kPastTheJambs);
        return *route;
    }
    // Any place in the half disc beyond the door will do, at whatever height its floor is.
    const double within = std::max(doorway.half_width, 2 * kPastTheJambs);
    return plan_route(turn, {{past + doorway.through * within, rat.z}, within, kAnotherStorey}, effort,
                      turn.probe.keeps_storey);
}

bool are_at_hand(const RatTurn& turn, const StairEnd& stairs) {
    const auto opens_onto_them = [&](const Doorway& doorway) {
        return doorway.leads_to == stairs.starts_in && doorway.admits(turn.probe) &&
               glm::distance(doorway.centre, Vec2{stairs.near}) < stairs.landing;
    };
    return stairs.starts_in == turn.probe.space_at(turn.rat.pos) ||
           std::ranges::any_of(turn.probe.doorways(), opens_onto_them) ||
           turn.around.world.ground().under(turn.rat.feet(), turn.probe).owner == stairs.stairs;
}

std::optional<Route> route_to_landing(const RatTurn& turn, const StairEnd& stairs, Vec3 end) {
    return plan_route(turn, {end, stairs.landing}, Effort::far, false);
}

std::optional<Route> any_way_out(const RatTurn& turn) {
    Rat& rat = turn.rat;
    std::optional<Route> best;
    double best_score = 0;
    int cut_by_animals = 0;
    const auto consider = [&](Vec2 direction) {
        if (best && cut_by_animals >= kWaysTriedInAThrong) return;
        const std::optional<Hit> hit = turn.probe.sweep(rat.pos, direction, kLongestWayOut, kLongestWayOut);
        if (hit && hit->kind == Obstacle::actor && !is_someone(turn.around.crowd, hit->owner)) ++cut_by_animals;
        const double run = hit ? hit->distance : kLongestWayOut;
        // Some chance in the choice keeps it from shuttling between the two ends of one pocket.
        const double score = run * rat.random.between(kLeastCounted, 1);
        if (run < kShortestWayOut || score <= best_score) return;
        best_score = score;
        best = Route{rat.pos + direction * (run * rat.random.between(kLeastRun, kMostRun))};
        report_option(turn, RatGoal::way_out, *best, {{{"room", run}, {"chance", score - run}}});
    };
    // In a slot that just fits, only these few lines are free, and a fan would miss them.
    const Vec2 along_side = left_of(turn.probe.nearest_solid(rat.pos, 2 * rat.radius).normal);
    for (const Vec2 exact : {rat.segment.direction, -rat.segment.direction, along_side, -along_side}) consider(exact);
    const double phase = rat.random.between(0, 360);
    for (int i = 0; i < kWayOutDirections; ++i)
        consider(direction_of(phase + 360.0 * (i * kStrideRoundTheWaysOut % kWayOutDirections) / kWayOutDirections));
    return best;
}

std::optional<Route> way_between_feet(const RatTurn& turn) {
    Rat& rat = turn.rat;
    const Body* nearest = nullptr;
    const auto distance_to = [&rat](const Body& person) { return glm::distance(person.bounds.centre(), rat.pos); };
    turn.around.crowd.visit_threats(
        Bounds::around(rat.pos, kFurthestFeet), {rat.z, rat.z + rat.height}, [&](const Body& person) {
            if (person.still && (nearest == nullptr || distance_to(person) < distance_to(*nearest))) nearest = &person;
        });
    if (nearest == nullptr) return std::nullopt;
    Probe slipping = turn.probe;
    slipping.ignored = nearest->name;
    const double needed = distance_to(*nearest) + nearest->radius + rat.length;
    for (int i = 0; i < kWaysBetweenFeet; ++i) {
        const int steps_aside = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
        const Vec2 way = direction_of(yaw_of(nearest->bounds.centre() - rat.pos) + kDegreesBetweenFeet * steps_aside);
        const double run = slipping.free_run(rat.pos, way, needed + kLongestWayOut, needed) - rat.length / 2;
        if (run < needed - rat.length / 2) continue;
        rat.slips_past = nearest->name;
        report_option(turn, RatGoal::feet, {rat.pos + way * run}, {}, nearest->name);
        return Route{rat.pos + way * run};
    }
    return std::nullopt;
}

double closest_approach(Vec3 from, const Route& route, Vec3 place) {
    double closest = kInfinity;
    const auto go_to = [&](Vec3 to) {
        if (std::abs(from.z - place.z) < kAnotherStorey)
            closest = std::min(closest, distance_to_segment(Vec2{place}, Vec2{from}, Vec2{to}));
        from = to;
    };
    if (route.path) {
        // Of one that has been begun, the point before `next` is where the present segment ends.
        for (std::size_t i = std::max<std::size_t>(route.path->next, 1) - 1; i < route.path->count; ++i)
            go_to(route.path->place(i));
    } else {
        if (route.via) go_to({*route.via, from.z});
        go_to({route.to, from.z});
    }
    return closest;
}

bool keeps_its_berth(const RatTurn& turn, const Route& route) {
    const Rat& rat = turn.rat;
    return !rat.any_menace([&](const Menace& menace) {
        const double now = glm::distance(rat.pos, Vec2{menace.feet});
        return closest_approach(rat.feet(), route, menace.feet) < std::min(turn.tuning.threat_berth, now - kGrazing);
    });
}

Route route_ahead(const Rat& rat) {
    return {Vec2{rat.path.end}, std::nullopt, rat.path};
}

}  // namespace scurry
