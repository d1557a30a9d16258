#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/replay/actor_notes.h"
#include "core/replay/marks/marks.h"
#include "core/sim/run/simulation.h"
#include "core/sim/run/state.h"

namespace scurry {

template <class Report>
struct Dated {
    Tick tick = 0;
    Report report;
};

/// The id of the one actor whose searches for cover are noted whole. If it is unset, everyone's are.
using Inspected = std::optional<std::string>;

/// Keeps what each actor lately reported. It is a value, so a key frame holds one and the docks show the same after
/// going back as they did the first time. Reports are kept as they came, and become notes only when someone asks.
class ReportLog {
public:
    /// Takes the simulation one step, notes what happens in it, and adds its decisions and frights to `marks`.
    void observe_step(Simulation& simulation, std::span<const Input> inputs, std::vector<Mark>& marks,
                      const Inspected& inspected);
    void hear(std::span<const EventView> events, Tick tick);

    /// A copy without the notes that only linger. It is the same as this one again after `kWarmUpTicks` steps.
    ReportLog lasting(Tick tick) const;
    static constexpr Tick kWarmUpTicks = kLingerTicks + 1;
    /// What a copy takes, if it shares its samples and decisions with one that is so many ticks older.
    std::size_t bytes(Tick tick, Tick unshared) const;

    /// Null for an actor that has made none.
    std::shared_ptr<const HidingDecision> hiding_decision_of(Name actor) const;
    ActorNotes notes_of(const State& state, AgentIndex index) const;
    const std::vector<EventView>& sounds() const { return sounds_; }

private:
    class Scribe;

    struct Page {
        std::vector<Dated<StimulusReport>> sights;
        std::vector<Dated<StimulusReport>> sounds;
        std::optional<Dated<PathReport>> path;
        std::vector<Dated<PathReport>> rejected;
        std::vector<Dated<Contact>> contacts;
        std::shared_ptr<const HidingDecision> hiding;
        Tick alarmed_at = 0;  ///< When a stimulus last added to its fear.

        void forget_old(Tick now);
    };

    struct Point {
        float fear = -1;  ///< Negative for an actor that is not in the run.
        glm::vec2 pos{0};
    };
    using Sample = std::vector<Point>;  ///< For each page.

    Page& page_of(Name actor);
    void sample(const State& state);
    void add_samples(std::size_t page, ActorNotes& notes) const;

    std::vector<std::uint32_t> numbers_;  ///< By name: one more than the place of its page, or 0.
    std::vector<Page> pages_;
    std::vector<std::shared_ptr<const Sample>> samples_;
    std::vector<EventView> sounds_;
};

}  // namespace scurry
