#include "core/replay/branch_history.h"

#include <algorithm>

#include "core/replay/key_frames.h"
#include "core/replay/recorded/recorded_run.h"
#include "core/sim/language/building_setting.h"
#include "core/species/loaded.h"

namespace scurry {
namespace {

/// Null where only the level is known.
const State* state_before(const BranchHistory& past, Tick tick) {
    const KeyFrame* key = past.key_frame_before(tick);
    return key != nullptr ? &key->state : past.origin.get();
}

}  // namespace

bool passes(const Simulation& simulation, const MomentTest& test) {
    const std::vector<ActorView> actors = simulation.actors();
    const std::vector<EventView> events = simulation.events();
    const std::vector<Anomaly> anomalies = simulation.anomalies();
    const BuildingSetting setting(simulation.state(), simulation.world());
    return test({simulation.tick(), simulation.state().layout->level.get(), actors, events, anomalies,
                 simulation.state().placements, &setting});
}

Tick BranchHistory::start() const {
    return origin ? origin->tick : 0;
}

const KeyFrame* BranchHistory::key_frame_before(Tick tick) const {
    const auto after = std::ranges::upper_bound(key_frames, std::max(tick, start()), {},
                                                [](const auto& frame) { return frame->state.tick; });
    return after == key_frames.begin() ? nullptr : std::prev(after)->get();
}

Simulation BranchHistory::simulation_at(Tick tick) const {
    const State* known = state_before(*this, tick);
    Simulation simulation = known != nullptr ? Simulation(*known) : Simulation(level, loaded_species());
    while (simulation.tick() < tick) step(simulation);
    return simulation;
}

void BranchHistory::step(Simulation& simulation, Observer* observer) const {
    simulation.step(inputs.at(simulation.tick() + 1), observer);
}

std::optional<Tick> BranchHistory::first_where(Tick first, Tick last, const MomentTest& test) const {
    first = std::max(first, start());
    if (recorded) {
        for (Tick tick = first; tick <= std::min(last, end); ++tick) {
            if (passes_as_recorded(*this, tick, test)) return tick;
        }
        return std::nullopt;
    }
    // A tick's events are known only to a simulation that has just taken it.
    Simulation simulation = simulation_at(first - 1);
    for (Tick tick = first; tick <= last; ++tick) {
        if (tick > start()) step(simulation);
        if (passes(simulation, test)) return tick;
    }
    return std::nullopt;
}

std::shared_ptr<const Level> BranchHistory::revision_at(Tick tick) const {
    const std::shared_ptr<const Level> revision = inputs.revision_at(tick);
    return revision ? revision : level;
}

}  // namespace scurry
