#pragma once

#include <memory>
#include <span>
#include <variant>
#include <vector>

#include "core/base/result.h"
#include "core/level/level.h"
#include "core/sim/report/views.h"

namespace scurry {

struct State;
class Observer;
class SpeciesSet;
class Stopwatch;
class World;

/// The author's level has changed to this. What differs from the revision before enters the run: objects and actors are
/// added, moved and removed, walls and tuning change. A new seed or population waits for a restart.
struct Revise {
    std::shared_ptr<const Level> level;
};

using Input = std::variant<Action, Revise>;

/// One run of a level. Only `step` changes it, so a level, its species and its inputs decide every bit.
class Simulation {
public:
    /// Places the population and stands at tick 0.
    Simulation(const std::shared_ptr<const Level>& level, const std::shared_ptr<const SpeciesSet>& species);
    /// Goes on from a state that some run had. It has no warnings.
    explicit Simulation(const State& state);
    Simulation(Simulation&&) noexcept;
    Simulation& operator=(Simulation&&) noexcept;
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    ~Simulation();

    /// Takes one tick: the script's entries for it, then `inputs`, then every actor, then the anomaly detectors.
    void step(std::span<const Input> inputs = {}, Observer* observer = nullptr, Stopwatch* stopwatch = nullptr);

    /// Does now what the first routes of those who are there would do in mid-run, for a caller that minds slow ticks
    /// more than a slow start. It changes nothing in the run.
    void prepare_routes() const;

    Tick tick() const;
    /// Sixteen hex digits over the whole state.
    std::string hash() const;
    std::vector<ActorView> actors() const;
    /// What happened in the last step.
    std::vector<EventView> events() const;
    /// Since tick 0. A fault that lasts is listed once.
    std::vector<Anomaly> anomalies() const;
    /// About the start, such as animals that did not fit.
    const Warnings& warnings() const;

    const State& state() const;
    const World& world() const;
    /// Goes on from a state that this run had before.
    void restore(const State& state);

private:
    struct Machinery;
    std::unique_ptr<Machinery> machinery_;
};

}  // namespace scurry
