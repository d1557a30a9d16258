#include "core/sim/detectors.h"

#include <utility>

namespace scurry {
namespace {

constexpr double kStuckRadius = 0.1;
constexpr Tick kStuckTicks = Tick{15} * kTickRate;
constexpr double kCalm = 0.01;
constexpr double kPenetrationSlack = 0.005;
constexpr double kJitterTurn = 15.05;
constexpr double kNoticeableTurn = 3;
constexpr double kSpinRadius = 0.2;
constexpr double kSpinDegrees = 720;
/// A turn is forgotten at this rate, so that only those in quick succession add up to a spin.
constexpr double kSpinMemory = 0.5;
constexpr Tick kSlowCheckTicks = 12;

/// A frightened animal may stay put under cover, but nowhere else.
bool is_stuck(Agent& agent, const Species& species, Tick tick) {
    Watch& watch = agent.watch;
    const bool waiting = agent.fear > kCalm && species.states[agent.state] == "hidden";
    if (waiting || length_squared(agent.pos - watch.anchor) > square(kStuckRadius)) {
        watch.anchor = agent.pos;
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

bool spins(Watch& watch, Vec2 pos, double turn) {
    if (length_squared(pos - watch.pivot) > square(kSpinRadius)) {
        watch.pivot = pos;
        watch.turned = 0;
    }
    watch.turned = move_toward(watch.turned + turn, 0, turn == 0 ? kSpinMemory : 0);
    return std::abs(watch.turned) > kSpinDegrees;
}

/// An object that has moved onto an animal has a second to ease it aside.
bool is_inside(const Stage& stage, const Agent& agent, Vec2 point, double keep_off) {
    bool inside = false;
    stage.world.storey(agent.floor).visit_solids(point, agent.radius, agent.headroom, [&](const Solid& solid) {
        if (solid.footprint.distance(point) >= keep_off - kPenetrationSlack) return;
        const int index = stage.state.layout->furnishing(solid.owner);
        const Tick moved_at = index < 0 ? 0 : stage.state.placements[static_cast<std::size_t>(index)].moved_at;
        inside = inside || moved_at == 0 || stage.state.tick - moved_at > kTickRate;
    });
    return inside;
}

bool chain_is_inside(const Stage& stage, const Agent& agent, const Species& species, std::span<const Vec2> chain) {
    const double keep_off = species.tip_slack > 0 ? kPenetrationSlack - species.tip_slack : agent.radius;
    return std::ranges::any_of(chain, [&](Vec2 point) { return is_inside(stage, agent, point, keep_off); });
}

bool crosses_itself(std::span<const Vec2> chain) {
    for (std::size_t i = 3; i < chain.size(); ++i) {
        const Bounds link = Bounds::of(chain[i - 1], chain[i]);
        for (std::size_t j = 1; j + 1 < i; ++j) {
            if (link.overlaps(Bounds::of(chain[j - 1], chain[j])) &&
                segments_cross(chain[i - 1], chain[i], chain[j - 1], chain[j]))
                return true;
        }
    }
    return false;
}

class Inspection {
public:
    Inspection(Stage& stage, Agent& agent, const Species& species) : stage_(stage), agent_(agent), species_(species) {}

    void every_tick() {
        Watch& watch = agent_.watch;
        const Tick tick = stage_.state.tick;
        const double turn = wrap_degrees(agent_.heading.yaw - std::exchange(watch.yaw, agent_.heading.yaw));
        judge(Fault::stuck, is_stuck(agent_, species_, tick));
        judge(Fault::spin, spins(watch, agent_.pos, turn));
        if (jitters(watch, turn, tick)) {
            judge(Fault::jitter, true);
        } else if (tick - watch.reversals.back() > kTickRate) {
            judge(Fault::jitter, false);
        }
        if (is_inside(stage_, agent_, agent_.pos, agent_.radius)) judge(Fault::penetration, true);
    }

    /// What cannot come and go in a few ticks, and costs more to look for.
    void now_and_then() {
        const std::span<const Vec2> chain = stage_.crowd.chain_of(stage_.crowd.body(agent_.slot));
        judge(Fault::penetration,
              is_inside(stage_, agent_, agent_.pos, agent_.radius) || chain_is_inside(stage_, agent_, species_, chain));
        judge(Fault::self_crossing, crosses_itself(chain));
        judge(Fault::escaped,
              agent_.watch.was_indoors && !stage_.world.storey(agent_.floor).shell().indoors(agent_.pos));
    }

private:
    void judge(Fault fault, bool present) {
        const auto bit = static_cast<std::uint8_t>(1U << static_cast<unsigned>(fault));
        std::uint8_t& faults = agent_.watch.faults;
        if (present && (faults & bit) == 0)
            stage_.state.faults.push_back({fault, agent_.name, stage_.state.tick, agent_.pos});
        faults = static_cast<std::uint8_t>(present ? faults | bit : faults & ~bit);
    }

    Stage& stage_;
    Agent& agent_;
    const Species& species_;
};

}  // namespace

std::string_view name_of(Fault fault) {
    constexpr std::array<std::string_view, 6> kNames{"stuck", "penetration",   "jitter",
                                                     "spin",  "self_crossing", "escaped"};
    return kNames[static_cast<std::size_t>(fault)];
}

void start_watch(Agent& agent, const Shell& shell, Tick tick) {
    agent.watch = {.anchor = agent.pos,
                   .anchored_at = tick,
                   .pivot = agent.pos,
                   .yaw = agent.heading.yaw,
                   .faults = agent.watch.faults,
                   .was_indoors = shell.indoors(agent.pos)};
}

void detect_faults(Stage& stage) {
    for (std::size_t index = 0; index < stage.state.herds.size(); ++index) {
        const Species& species = all_species()[index];
        Herd& herd = stage.state.herds[index];
        for (std::size_t i = 0, count = species.frightening ? 0 : herd.size(); i < count; ++i) {
            Agent& agent = herd.agent(i);
            Inspection inspection(stage, agent, species);
            inspection.every_tick();
            if (agent.is_turn(stage.state.tick, kSlowCheckTicks)) inspection.now_and_then();
        }
    }
}

}  // namespace scurry
