#include "core/replay/difference.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/level/lookup.h"
#include "core/replay/actor_fields.h"
#include "core/replay/recorded/recorded_run.h"
#include "core/replay/simulated_branch.h"

namespace scurry {
namespace {

std::optional<Difference> between(Tick tick, const std::string& actor, const std::vector<ActorField>& a,
                                  const std::vector<ActorField>& b) {
    if (a.empty() != b.empty())
        return Difference{tick, actor, "present", a.empty() ? "false" : "true", b.empty() ? "false" : "true"};
    const auto [in_a, in_b] = std::ranges::mismatch(a, b);
    if (in_a == a.end() && in_b == b.end()) return std::nullopt;
    return Difference{tick, actor, (in_a != a.end() ? in_a : in_b)->path, in_a != a.end() ? in_a->text : "none",
                      in_b != b.end() ? in_b->text : "none"};
}

std::optional<Difference> between_views(Tick tick, const std::vector<ActorView>& a, const std::vector<ActorView>& b) {
    for (const ActorView& actor : a) {
        const ActorView* other = find_by_id(b, actor.id);
        const std::vector<ActorField> fields =
            other != nullptr ? recorded_fields_of(*other) : std::vector<ActorField>{};
        if (auto difference = between(tick, actor.id, recorded_fields_of(actor), fields)) return difference;
    }
    for (const ActorView& actor : b) {
        if (find_by_id(a, actor.id) == nullptr) return between(tick, actor.id, {}, recorded_fields_of(actor));
    }
    return std::nullopt;
}

std::optional<Difference> exact_difference(const BranchHistory& a, const BranchHistory& b, const Cancelled& cancelled) {
    const Tick start = std::max(a.start(), b.start());
    Simulation first = a.simulation_at(start);
    Simulation second = b.simulation_at(start);
    std::optional<Difference> of_hashes;
    for (Tick tick = start; tick <= std::min(a.end, b.end) && !(cancelled && cancelled()); ++tick) {
        if (tick > start) {
            a.step(first);
            b.step(second);
        }
        if (!of_hashes && first.hash() == second.hash()) continue;
        if (std::optional<Difference> difference = difference_between(first.state(), second.state())) {
            if (of_hashes) difference->setting_differs_at = of_hashes->tick;
            return difference;
        }
        if (!of_hashes) of_hashes = Difference{tick, "", "hash", first.hash(), second.hash()};
    }
    return of_hashes;
}

/// Gives the actors of one tick after another.
class Playback {
public:
    explicit Playback(const BranchHistory& past) : past_(past) {}

    std::vector<ActorView> at(Tick tick) {
        if (past_.recorded) return past_.recorded->actors(tick);
        if (!simulation_) simulation_ = past_.simulation_at(tick);
        while (simulation_->tick() < tick) past_.step(*simulation_);
        return simulation_->actors();
    }

private:
    const BranchHistory& past_;
    std::optional<Simulation> simulation_;
};

std::optional<Difference> recorded_difference(const BranchHistory& a, const BranchHistory& b, Tick from,
                                              const Cancelled& cancelled) {
    Playback first(a);
    Playback second(b);
    from = std::max({from, a.start(), b.start()});
    for (Tick tick = from; tick <= std::min(a.end, b.end) && !(cancelled && cancelled()); ++tick) {
        if (auto difference = between_views(tick, first.at(tick), second.at(tick))) return difference;
    }
    return std::nullopt;
}

}  // namespace

std::string Difference::words() const {
    if (field == "ticks") return fmt::format("one ends at tick {} and the other at tick {}", first, second);
    if (actor.empty()) return "the furniture, doors or tuning differ, and no actor ever does";
    if (field == "present") return fmt::format("only the {} has {}", first == "true" ? "first" : "second", actor);
    return fmt::format("{}'s {} is {} against {}", actor, field, first, second);
}

std::optional<Difference> difference_between(const State& a, const State& b) {
    const auto of_a = digests_by_actor(a);
    const auto of_b = digests_by_actor(b);
    const auto [in_a, in_b] = std::ranges::mismatch(of_a, of_b);
    if (in_a == of_a.end() && in_b == of_b.end()) return std::nullopt;
    const bool a_comes_first = in_b == of_b.end() || (in_a != of_a.end() && in_a->first < in_b->first);
    const std::string& actor = (a_comes_first ? in_a : in_b)->first;
    return between(a.tick, actor, fields_of(a, actor), fields_of(b, actor));
}

std::optional<Difference> first_difference(const BranchHistory& a, const BranchHistory& b, const Cancelled& cancelled) {
    auto difference =
        a.recorded || b.recorded ? recorded_difference(a, b, 0, cancelled) : exact_difference(a, b, cancelled);
    if (difference || a.end == b.end) return difference;
    return Difference{std::min(a.end, b.end) + 1, "", "ticks", std::to_string(a.end), std::to_string(b.end)};
}

std::optional<Difference> difference_from_itself(const BranchHistory& past) {
    return exact_difference(past, past, {});
}

std::optional<Rerun> run_again(const BranchHistory& recorded, const Cancelled& cancelled) {
    Rerun rerun;
    SimulatedBranch simulated = SimulatedBranch::afresh(recorded);
    Tick agreed = 0;
    for (Tick tick = recorded.start(); tick <= recorded.end; ++tick) {
        if (cancelled && cancelled()) return std::nullopt;
        if (tick > recorded.start()) simulated.advance();
        const std::string hash = rerun.hash_differs_at ? "" : recorded.recorded->hash(tick);
        if (hash.empty()) continue;
        if (hash == simulated.simulation().hash()) {
            agreed = tick;
        } else {
            rerun.hash_differs_at = tick;
        }
    }
    rerun.to_play = rerun.today = simulated.past();
    // A release that only adds a field to the state has other hashes and the same behaviour.
    if (rerun.hash_differs_at) rerun.difference = recorded_difference(recorded, *rerun.today, agreed, cancelled);
    if (cancelled && cancelled()) return std::nullopt;
    if (rerun.difference) {
        auto as_recorded = std::make_shared<BranchHistory>(recorded);
        as_recorded->branch = new_branch();
        as_recorded->key_frames = rerun.today->key_frames;
        rerun.to_play = std::move(as_recorded);
    }
    return rerun;
}

}  // namespace scurry
