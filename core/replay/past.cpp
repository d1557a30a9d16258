#include "core/replay/past.h"

#include <algorithm>

#include "core/replay/key_frames.h"
#include "core/replay/tape.h"

namespace scurry {

bool passes(const Simulation& simulation, const MomentTest& test) {
    const std::vector<ActorView> actors = simulation.actors();
    const std::vector<EventView> events = simulation.events();
    const std::vector<Anomaly> anomalies = simulation.anomalies();
    return test({simulation.tick(), simulation.state().layout->level.get(), actors, events, anomalies});
}

const KeyFrame* Past::key_frame_before(Tick tick) const {
    const auto after = std::ranges::upper_bound(key_frames, std::max<Tick>(tick, 0), {},
                                                [](const auto& frame) { return frame->state.tick; });
    return after == key_frames.begin() ? nullptr : std::prev(after)->get();
}

Simulation Past::simulation_at(Tick tick) const {
    const KeyFrame* key = key_frame_before(tick);
    Simulation simulation = key != nullptr ? Simulation(key->state) : Simulation(level);
    while (simulation.tick() < tick) step(simulation);
    return simulation;
}

void Past::bring(Simulation& simulation, Tick tick) const {
    if (const KeyFrame* key = key_frame_before(tick)) {
        simulation.restore(key->state);
    } else {
        simulation = Simulation(level);
    }
    while (simulation.tick() < tick) step(simulation);
}

void Past::step(Simulation& simulation, Observer* observer) const {
    simulation.step(inputs.at(simulation.tick() + 1), observer);
}

std::optional<Tick> Past::first_where(Tick first, Tick last, const MomentTest& test) const {
    first = std::max<Tick>(first, 0);
    if (tape) {
        for (Tick tick = first; tick <= std::min(last, end); ++tick) {
            if (tape_passes(*this, tick, test)) return tick;
        }
        return std::nullopt;
    }
    // A tick's events are known only to a simulation that has just taken it.
    Simulation simulation = simulation_at(first - 1);
    for (Tick tick = first; tick <= last; ++tick) {
        if (tick > 0) step(simulation);
        if (passes(simulation, test)) return tick;
    }
    return std::nullopt;
}

std::shared_ptr<const Level> Past::revision_at(Tick tick) const {
    std::shared_ptr<const Level> revision = level;
    inputs.visit([&](Tick at, const Input& input) {
        if (const auto* revise = std::get_if<Revise>(&input); revise != nullptr && at <= tick) revision = revise->level;
    });
    return revision;
}

}  // namespace scurry
