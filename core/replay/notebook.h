#pragma once

#include <map>
#include <memory>

#include "core/replay/notes.h"
#include "core/sim/simulation.h"
#include "core/sim/state.h"

namespace scurry {

/// Keeps what each actor lately reported. It is a value, so a key frame holds one and the docks show the same after
/// going back as they did the first time.
class Notebook {
public:
    /// Takes the simulation one step, and notes what happens in it.
    void observe_step(Simulation& simulation, std::span<const Input> inputs);

    std::shared_ptr<const ActorNotes> notes_of(const State& state, AgentIndex index) const;
    const std::vector<EventView>& sounds() const { return sounds_; }

private:
    class Scribe;

    void sample(const State& state);

    std::map<Name, ActorNotes> pages_;
    std::vector<EventView> sounds_;
};

}  // namespace scurry
