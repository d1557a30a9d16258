#include "core/sim/run/simulation.h"

#include <fmt/core.h>

#include "core/sim/props/balls.h"
#include "core/sim/props/doors.h"
#include "core/sim/report/detectors.h"
#include "core/sim/run/actions.h"
#include "core/sim/run/amendments.h"
#include "core/sim/run/consequences.h"
#include "core/sim/script/nests.h"
#include "core/sim/script/script_player.h"
#include "core/sim/spawn/casting.h"

namespace scurry {

struct Simulation::Machinery {
    Machinery(const std::shared_ptr<const Level>& level, const SharedSpecies& species)
        : stage(open_level(level, species, warnings).stage) {
        carry_triggers(stage.state, {});
        script.watch(stage);
    }
    explicit Machinery(const State& state) : stage(state) {}

    void take(const Input& input) {
        if (const auto* action = std::get_if<Action>(&input)) {
            perform(*action, stage);
        } else {
            take_revision(stage, std::get<Revise>(input).level);
        }
    }

    Warnings warnings;
    Stage stage;
    ScriptPlayer script;
};

Simulation::Simulation(const std::shared_ptr<const Level>& level, const SharedSpecies& species)
    : machinery_(std::make_unique<Machinery>(level, species)) {}
Simulation::Simulation(const State& state) : machinery_(std::make_unique<Machinery>(state)) {}
Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::step(std::span<const Input> inputs, Observer* observer, Stopwatch* stopwatch) {
    Stage& stage = machinery_->stage;
    State& state = stage.state;
    ++state.tick;
    stage.events.clear();
    stage.observer = observer;
    stage.stopwatch = stopwatch;
    stage.sounds.assign(state.unheard.begin(), state.unheard.end());
    state.unheard.clear();
    stage.disturbed = {};

    remove_the_vanished(stage);
    stage.visit_agencies([&stage](const Agency& agency) { agency.begin_tick(stage); });
    machinery_->script.perform_due(stage);
    for (const Input& input : inputs) machinery_->take(input);
    let_out_of_nests(stage);
    stage.lap("script and edits");
    advance_glides(stage);
    stage.visit_agencies([&stage](const Agency& agency) { agency.move_things(stage); });
    advance_doors(stage);
    advance_balls(stage);
    stage.lap("furniture, doors and balls");

    const std::size_t first_of_herds = stage.events.size();
    Surroundings around = stage.surroundings();
    for (std::size_t i = 0; i < state.herds.size(); ++i) state.herds[i].step(around);
    deliver_consequences(stage, first_of_herds);
    stage.visit_agencies([&stage](const Agency& agency) { agency.end_tick(stage); });
    stage.lap("sounds, bites and play");
    detect_faults(stage);
    stage.lap("anomaly detectors");
    if (state.triggers.empty() && state.lookouts.empty()) return;
    machinery_->script.watch(stage);
    stage.lap("triggers");
}

void Simulation::prepare_routes() const {
    for (std::size_t i = 0; i < state().herds.size(); ++i) {
        const Herd& herd = state().herds[i];
        // The others need a route only when they are sent, and no two of them are the same size.
        if (herd.size() > 0 && (herd.agent(0).is_person || herd.agent(0).hops))
            world().prepare_routes(traveller_of(herd.agent(0)));
    }
}

Tick Simulation::tick() const {
    return state().tick;
}

std::string Simulation::hash() const {
    return fmt::format("{:016x}", state().hash());
}

std::vector<ActorView> Simulation::actors() const {
    return view_actors(state());
}

std::vector<EventView> Simulation::events() const {
    return machinery_->stage.view_events();
}

std::vector<Anomaly> Simulation::anomalies() const {
    return anomalies_in(state());
}

const Warnings& Simulation::warnings() const {
    return machinery_->warnings;
}

const State& Simulation::state() const {
    return machinery_->stage.state;
}

const World& Simulation::world() const {
    return machinery_->stage.world;
}

void Simulation::restore(const State& state) {
    machinery_->stage.state = state;
    machinery_->stage.events.clear();
    machinery_->stage.refresh();
}

}  // namespace scurry
