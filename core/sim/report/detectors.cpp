#include "core/sim/report/detectors.h"

#include <numeric>
#include <utility>

namespace scurry {
namespace {

constexpr double kStuckRadius = 0.1;
constexpr double kCalm = 0.01;
constexpr double kPenetrationSlack = 0.005;
constexpr double kHairsBreadth = 0.001;
constexpr double kJitterTurn = 15.1;
constexpr double kNoticeableTurn = 3;
constexpr double kSpinRadius = 0.2;
/// Turning is forgotten at a degree a tick. So two turns in three seconds are a spin, and slower ones must go on
/// longer.
constexpr double kSpinDegrees = 540;
constexpr double kSpinMemory = 1;
constexpr Tick kSlowCheckTicks = 12;
constexpr Tick kFootingCheckTicks = 2 * kSlowCheckTicks;
constexpr double kFootingGap = 0.03;
/// No hop takes this long.
constexpr Tick kAfloatTicks = 3 * kTickRate / 4;
constexpr std::size_t kInspectedSoon = 4;
constexpr std::size_t kHerdBeyondCache = 200;
/// As far as one cell of the floor's grid can tell.
constexpr double kClearanceLook = 0.16;

std::uint8_t bit_of(Fault fault) {
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(fault));
}

bool is_further(Vec3 a, Vec3 b, double distance) {
    return glm::dot(a - b, a - b) > square(distance);
}

/// A frightened animal may stay put under cover, but nowhere else. One that bites or waits is where it wants to be.
bool is_stuck(Agent& agent, Conduct conduct, Tick tick) {
    Watch& watch = agent.watch;
    const bool waiting =
        (agent.fear > kCalm && conduct == Conduct::hiding) || conduct == Conduct::biting || conduct == Conduct::waiting;
    if (waiting || is_further(agent.feet(), watch.anchor, kStuckRadius)) {
        watch.anchor = agent.feet();
        watch.anchored_at = tick;
    }
    return tick - watch.anchored_at > kStuckTicks;
}

bool jitters(Watch& watch, double turn, Tick tick) {
    if (std::abs(turn) <= kNoticeableTurn) return false;
    const bool reversed = turn * std::exchange(watch.last_turn, turn) < 0;
    const Tick eighth_last = watch.reversals.front();
    if (reversed) {
        std::shift_left(watch.reversals.begin(), watch.reversals.end(), 1);
        watch.reversals.back() = tick;
    }
    return std::abs(turn) > kJitterTurn || (reversed && eighth_last > 0 && tick - eighth_last < kTickRate);
}

bool spins(Watch& watch, Vec3 pos, double turn) {
    if (watch.turned == 0 || is_further(pos, watch.pivot, kSpinRadius)) {
        watch.pivot = pos;
        watch.turned = 0;
    }
    watch.turned = move_toward(watch.turned + turn, 0, kSpinMemory);
    const bool is_going_on = (watch.faults & bit_of(Fault::spin)) != 0;
    return std::abs(watch.turned) > (is_going_on ? kSpinDegrees / 2 : kSpinDegrees);
}

/// An object that has moved onto an animal, or that the animal has dropped against, has a second to ease it aside.
bool buries(const Stage& stage, const Agent& agent, const Solid& solid, double distance, double keep_off) {
    if (distance >= keep_off - kPenetrationSlack) return false;
    const Tick moved_at = std::max(stage.state.moved_at(solid.owner), agent.watch.fell_at);
    return moved_at == 0 || stage.state.tick - moved_at > kTickRate;
}

/// One that clings to things may do so with its back just under another.
bool is_in_the_way(const Solid& solid, const Agent& agent, double z) {
    return agent.physique().is_stopped_by(solid, z) && solid.bottom < z + agent.headroom - kHairsBreadth;
}

/// Each solid that is in its way within `reach` of its middle, and maybe more.
template <class Visit>
void visit_near(Stage& stage, const Agent& agent, double reach, Visit visit) {
    stage.crowd.vicinity(agent).visit(stage.world.solids(), agent, reach, [&](const Solid& solid) {
        if (is_in_the_way(solid, agent, agent.z)) visit(solid);
    });
}

bool middle_is_inside(Stage& stage, const Agent& agent) {
    bool inside = false;
    stage.crowd.vicinity(agent).visit(
        stage.world.solids(), agent, agent.radius - kPenetrationSlack, [&](const Solid& solid) {
            const double distance = solid.footprint.distance(agent.pos);
            // It may brush the side of a step, but with its middle over one it belongs on
            // top.
            const bool is_sunk = distance < 0 && solid.tread != Tread::none &&
                                 solid.top > agent.z + kPenetrationSlack &&
                                 solid.bottom < agent.z + agent.headroom - kHairsBreadth;
            inside = inside || ((is_sunk || is_in_the_way(solid, agent, agent.z)) &&
                                buries(stage, agent, solid, distance, agent.physique().radius_against(solid, agent.z)));
        });
    return inside;
}

/// Depth alone does not show what has got most of the way through a thin wall.
bool goes_through(const Solid& solid, Vec2 from, Vec2 to, double slack) {
    if (solid.kind != Obstacle::wall || length_squared(to - from) <= square(slack)) return false;
    const Footprint& wall = solid.footprint;
    const Vec2 half = wall.axis * std::max(wall.half.x - slack, 0.0);
    return segments_cross(from, to, wall.centre - half, wall.centre + half) &&
           wall.half.y + std::abs(wall.to_local(to).y) > slack;
}

bool leapt_a_wall(Stage& stage, const Agent& agent, Vec2 from) {
    bool leapt = false;
    stage.world.solids().visit(
        agent.pos, glm::distance(from, agent.pos), {agent.z, agent.z + agent.headroom}, [&](const Solid& solid) {
            leapt = leapt || (solid.top > agent.z + kHighStep && goes_through(solid, from, agent.pos, 0));
        });
    return leapt;
}

/// For a body whose nose and rump may go `slack` into a solid.
bool tips_are_inside(Stage& stage, const Agent& agent, std::span<const Vec2> chain, double slack) {
    bool inside = false;
    visit_near(stage, agent, agent.length / 2, [&](const Solid& solid) {
        // It pitches with a ramp, and over a step that it hops.
        if (solid.tread == Tread::ramp || (agent.aloft != Aloft::no && solid.tread != Tread::none)) return;
        for (const Vec2 tip : {chain.front(), chain.back()}) {
            inside = inside || buries(stage, agent, solid, solid.footprint.distance(tip), kPenetrationSlack - slack) ||
                     goes_through(solid, agent.pos, tip, slack);
        }
    });
    return inside;
}

double longest_link(std::span<const Vec2> chain) {
    double squared = 1e-12;
    for (std::size_t i = 1; i < chain.size(); ++i) squared = std::max(squared, length_squared(chain[i] - chain[i - 1]));
    return std::sqrt(squared);
}

/// How many links on a chain must go before it can have covered a gap, and at least one.
std::size_t links_to_cover(double gap, double links_per_metre) {
    return static_cast<std::size_t>(std::clamp(gap * links_per_metre, 1.0, 1e3));
}

bool chain_is_inside(const Stage& stage, const Agent& agent, std::span<const Vec2> chain, double link) {
    const double look = std::max(kClearanceLook, agent.radius);
    bool inside = false;
    Vec3 place = agent.feet();
    for (std::size_t i = 0; i < chain.size();) {
        double nearest = look;
        if (i > 0) place = {chain[i], stage.world.ground().carry(place, chain[i], agent.physique())};
        stage.world.solids().visit(chain[i], look, {place.z, place.z + agent.headroom}, [&](const Solid& solid) {
            const double distance = solid.footprint.distance(chain[i]);
            nearest = std::min(nearest, distance);
            inside = inside || (is_in_the_way(solid, agent, place.z) &&
                                buries(stage, agent, solid, distance, agent.physique().radius_against(solid, place.z)));
        });
        const bool is_level = stage.world.solids().is_level(place, look);
        i += is_level ? links_to_cover(nearest - agent.radius + link, 1 / link) : 1;
    }
    return inside;
}

/// What has to keep its radius from other animals: all of a long body, and the middle of one whose tips have slack.
std::span<const Vec2> core_of(const Stage& stage, const Agent& agent, const Species& species) {
    if (species.tip_slack > 0) return {&agent.pos, 1};
    return stage.crowd.chain_of(stage.crowd.body(agent.slot));
}

bool come_within(double apart, std::span<const Vec2> points, std::span<const Vec2> chain) {
    const double links_per_metre = 1 / longest_link(points);
    for (std::size_t i = 0; i < points.size();) {
        const double gap = glm::distance(nearest_on_chain(chain, points[i]), points[i]) - apart;
        if (gap < 0) return true;
        i += links_to_cover(gap, links_per_metre);
    }
    return false;
}

/// One that was put down on another, or fell on it, has a second to get off.
bool overlaps_another(const Stage& stage, const Agent& agent, const Species& species) {
    const auto is_settled = [&](const Agent& one) { return stage.state.tick - one.watch.started_at > kTickRate; };
    if (agent.absent || !is_settled(agent)) return false;
    const Bounds bounds =
        species.tip_slack > 0 ? Bounds::around(agent.pos, agent.radius) : stage.crowd.body(agent.slot).bounds;
    bool overlaps = false;
    const auto compare = [&](Grid::Item slot) {
        const Body& body = stage.crowd.body(slot);
        if (slot == agent.slot || !body.bounds.overlaps(bounds) || overlaps || body.frightening) return;
        std::size_t herd = 0;
        while (slot >= stage.state.herds[herd].size())
            slot -= static_cast<Grid::Item>(stage.state.herds[herd++].size());
        const Agent& other = stage.state.herds[herd].agent(slot);
        if (!is_settled(other) || other.z >= agent.z + agent.height || agent.z >= other.z + other.height) return;
        const std::span<const Vec2> theirs = core_of(stage, other, stage.state.species()[herd]);
        const double apart = agent.radius + other.radius - 2 * kPenetrationSlack;
        overlaps = come_within(apart, core_of(stage, agent, species), theirs);
    };
    const Grid& grid = stage.crowd.grid();
    if (species.tip_slack > 0 && agent.radius < Crowd::kReach) {
        std::ranges::for_each(grid.at(agent.pos), compare);
    } else {
        grid.visit_once(bounds, [&](Grid::Item slot) { return stage.crowd.body(slot).bounds; }, compare);
    }
    return overlaps;
}

/// One that climbs may be at the heights of a storey that does not reach over it, so the ground beneath counts too.
bool is_indoors(const World& world, const Agent& agent) {
    return world.spaces().indoors(agent.feet()) ||
           world.spaces().indoors({agent.pos, world.ground().under(agent.feet(), agent.physique()).z});
}

bool crosses_itself(std::span<const Vec2> chain, double link) {
    const double links_per_metre = 1 / link;
    for (std::size_t i = 1; i + 2 < chain.size(); ++i) {
        // The links that go on the way that this one does only get further from it.
        std::size_t j = i + 1;
        while (j < chain.size() && glm::dot(chain[j] - chain[j - 1], chain[i] - chain[i - 1]) > 0) ++j;
        for (j = std::max(j, i + 2); j < chain.size();) {
            // Links that cross end within two lengths of each other.
            const double gap = glm::distance(chain[i], chain[j]) - 2 * link;
            if (gap < 0 && segments_cross(chain[i - 1], chain[i], chain[j - 1], chain[j])) return true;
            j += links_to_cover(gap, links_per_metre);
        }
    }
    return false;
}

/// A line that never turns more than a right angle from the way between its ends cannot come back to itself.
bool always_advances(std::span<const Vec2> chain) {
    const Vec2 way = chain.back() - chain.front();
    double least = kInfinity;
    for (std::size_t i = 1; i < chain.size(); ++i) least = std::min(least, glm::dot(chain[i] - chain[i - 1], way));
    return least > 0;
}

bool is_borne(const World& world, const Agent& agent) {
    Physique body = agent.physique();
    body.foot = body.radius;
    return world.ground().under(agent.feet(), body).z >= agent.z - kFootingGap;
}

class Inspection {
public:
    Inspection(Stage& stage, Agent& agent, const Species& species) : stage_(stage), agent_(agent), species_(species) {}

    void every_tick(Conduct conduct) {
        Watch& watch = agent_.watch;
        const Tick tick = stage_.state.tick;
        judge(Fault::stuck, is_stuck(agent_, conduct, tick));
        if (agent_.heading.yaw != watch.yaw || watch.turned != 0 || watch.faults != 0) judge_turning(tick);
        // Every hop starts from something, however seldom it is seen between two.
        if (agent_.rising > 0) watch.borne_at = tick;
        const Vec2 before = std::exchange(watch.pos, agent_.pos);
        if (before == agent_.pos && tick > watch.started_at + 1 && stage_.disturbed.empty()) return;
        const bool has_leapt = length_squared(agent_.pos - before) > square(agent_.radius);
        if (middle_is_inside(stage_, agent_) || (has_leapt && leapt_a_wall(stage_, agent_, before)))
            judge(Fault::penetration, true);
    }

    /// What cannot come and go in a few ticks, and costs more to look for.
    void now_and_then() {
        const std::span<const Vec2> chain = stage_.crowd.chain_of(stage_.crowd.body(agent_.slot));
        const bool body_is_inside = species_.tip_slack > 0
                                        ? tips_are_inside(stage_, agent_, chain, species_.tip_slack)
                                        : chain_is_inside(stage_, agent_, chain, longest_link(chain));
        judge(Fault::penetration,
              body_is_inside || middle_is_inside(stage_, agent_) || overlaps_another(stage_, agent_, species_));
        if (species_.long_body != nullptr) judge_long_body(chain);
        judge(Fault::escaped, agent_.watch.was_indoors && !is_indoors(stage_.world, agent_));
        const Tick tick = stage_.state.tick;
        if (species_.climbs || !agent_.is_turn(tick, kFootingCheckTicks)) return;
        if (agent_.rising < 0 || is_borne(stage_.world, agent_)) agent_.watch.borne_at = tick;
        judge(Fault::afloat, tick - agent_.watch.borne_at > kAfloatTicks);
    }

private:
    void judge_turning(Tick tick) {
        Watch& watch = agent_.watch;
        const double turn = wrap_degrees(agent_.heading.yaw - std::exchange(watch.yaw, agent_.heading.yaw));
        judge(Fault::spin, spins(watch, agent_.feet(), turn));
        if (jitters(watch, turn, tick)) {
            judge(Fault::jitter, true);
        } else if (tick - watch.reversals.back() > kTickRate) {
            judge(Fault::jitter, false);
        }
    }

    /// Not for a body that only trails its head, which lies over itself where the head has crossed its own track.
    void judge_long_body(std::span<const Vec2> chain) {
        const Vec2 shape = std::accumulate(chain.begin(), chain.end(), Vec2{0});
        if (std::exchange(agent_.watch.shape, shape) == shape) return;
        judge(Fault::self_crossing, !always_advances(chain) && crosses_itself(chain, longest_link(chain)));
    }

    void judge(Fault fault, bool present) {
        if (present != ((agent_.watch.faults & bit_of(fault)) != 0)) begin_or_end(fault, present);
    }

    void begin_or_end(Fault fault, bool begins) {
        if (begins) stage_.state.faults.push_back({fault, agent_.name, stage_.state.tick, agent_.pos});
        agent_.watch.faults ^= bit_of(fault);
    }

    Stage& stage_;
    Agent& agent_;
    const Species& species_;
};

void inspect(Stage& stage, Agent& agent, const Species& species) {
    const Tick tick = stage.state.tick;
    const Conduct conduct = agent.bidding > Bidding::sent ? Conduct::waiting : species.conducts.of(agent.state);
    if (conduct == Conduct::handled) return start_watch(agent, stage.world, tick);
    if (conduct == Conduct::falling) agent.watch.started_at = tick;
    if (agent.aloft == Aloft::falling) agent.watch.started_at = agent.watch.fell_at = tick;
    Inspection inspection(stage, agent, species);
    inspection.every_tick(conduct);
    if (agent.is_turn(tick, kSlowCheckTicks)) inspection.now_and_then();
}

}  // namespace

std::string_view name_of(Fault fault) {
    constexpr std::array<std::string_view, 7> kNames{"stuck",         "penetration", "jitter", "spin",
                                                     "self_crossing", "escaped",     "afloat"};
    return kNames[static_cast<std::size_t>(fault)];
}

void start_watch(Agent& agent, const World& world, Tick tick) {
    agent.watch = {.anchor = agent.feet(),
                   .anchored_at = tick,
                   .pivot = agent.feet(),
                   .pos = agent.pos,
                   .yaw = agent.heading.yaw,
                   .faults = agent.watch.faults,
                   .was_indoors = world.shell(agent.floor).indoors(agent.pos),
                   .started_at = tick,
                   .borne_at = tick};
}

void detect_faults(Stage& stage) {
    for (std::size_t index = 0; index < stage.state.herds.size(); ++index) {
        const Species& species = stage.state.species()[index];
        Herd& herd = stage.state.herds[index];
        const std::size_t count = species.frightening ? 0 : herd.size();
        for (std::size_t i = 0; i < count; ++i) {
            if (const std::size_t soon = i + kInspectedSoon; soon < count && count > kHerdBeyondCache) {
                prefetch(herd.agent(soon));
                stage.crowd.prefetch_slot(herd.agent(i).slot + kInspectedSoon);
            }
            inspect(stage, herd.agent(i), species);
        }
    }
}

}  // namespace scurry
