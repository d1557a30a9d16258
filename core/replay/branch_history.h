#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/condition/condition.h"
#include "core/replay/input_log.h"
#include "core/replay/marks/mark_index.h"

namespace scurry {

struct KeyFrame;
class RecordedRun;

using MomentTest = std::function<bool(const Moment&)>;
/// Asked now and then during long work, which gives up once it says yes.
using Cancelled = std::function<bool()>;

/// One branch of a run, as far as it has gone, which may be further than the tick that is shown. It is shared as a
/// constant, so any thread may use it.
struct BranchHistory {
    /// Two pasts with the same number agree on every tick that both have reached, so it can key a cache.
    std::uint64_t branch = 0;
    std::shared_ptr<const Level> level;  ///< As its author made it, at the start.
    Tick end = 0;
    InputLog inputs;
    MarkIndex mark_index;
    std::shared_ptr<const std::vector<Anomaly>> anomalies;    ///< Up to `end`. Never null.
    std::vector<std::shared_ptr<const KeyFrame>> key_frames;  ///< In the order of their ticks.
    /// Set while a recording plays as it was recorded. A simulation then shows what today's code does, which may be
    /// something else: only the index of marks and `first_where` tell what happened.
    std::shared_ptr<const RecordedRun> recorded;
    Warnings warnings;  ///< About the start.
    /// The state that it begins with, where its earlier ticks are not known. Null for one that begins with its level.
    std::shared_ptr<const State> origin;
    /// A game runs it. So it cannot be played past `end`, and any input forks it.
    bool of_a_game = false;

    /// Its first tick. An earlier one that is asked for is taken as this.
    Tick start() const;
    /// At any tick, also beyond `end`. To explain tick t, take t - 1 and `step` with an observer.
    Simulation simulation_at(Tick tick) const;
    /// Takes a simulation of this branch one tick further, with that tick's inputs.
    void step(Simulation& simulation, Observer* observer = nullptr) const;

    /// Shows the ticks from `first` to `last` in order, until the test passes, and returns that tick.
    std::optional<Tick> first_where(Tick first, Tick last, const MomentTest& test) const;

    /// The author's revision that is in force at that tick.
    std::shared_ptr<const Level> revision_at(Tick tick) const;
    std::shared_ptr<const Level> latest_revision() const { return revision_at(inputs.last()); }
    /// The latest at or before that tick; null for a recorded run that has not been run again.
    const KeyFrame* key_frame_before(Tick tick) const;
};

/// Shows a test the tick that a simulation is at.
bool passes(const Simulation& simulation, const MomentTest& test);

}  // namespace scurry
