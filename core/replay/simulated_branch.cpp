#include "core/replay/simulated_branch.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <utility>

#include "core/replay/marks/event_marks.h"
#include "core/species/loaded.h"

namespace scurry {
namespace {

/// Ticks this close to the end of a seek are kept as near key frames.
constexpr Tick kNearTicks = 180;

/// For each actor of `now`, itself a tick ago; or itself now, if it is new.
std::vector<ActorView> matching(const std::vector<ActorView>& now, const std::vector<ActorView>& before) {
    if (std::ranges::equal(now, before, {}, &ActorView::id, &ActorView::id)) return before;
    std::map<std::string_view, const ActorView*> by_id;
    for (const ActorView& view : before) by_id[view.id] = &view;
    std::vector<ActorView> matched;
    matched.reserve(now.size());
    for (const ActorView& view : now) matched.push_back(by_id.contains(view.id) ? *by_id[view.id] : view);
    return matched;
}

KeyFrameList opening_frame(const State& state) {
    DrawnTails tails;
    tails.follow(state);
    return {std::make_shared<const KeyFrame>(KeyFrame{state, {}, std::move(tails), state.tick})};
}

bool is_revision(const Input& input) {
    return std::holds_alternative<Revise>(input);
}

}  // namespace

std::uint64_t new_branch() {
    static std::atomic<std::uint64_t> count{0};
    return ++count;
}

std::vector<std::vector<ObjectView>> view_objects(const State& state) {
    std::vector<std::vector<ObjectView>> objects(state.layout->level->floors.size());
    for (std::size_t i = 0; i < state.placements.size(); ++i)
        objects[state.layout->furnishings[i].floor].push_back(
            {state.placements[i].pose, state.placements[i].present, state.placements[i].lift});
    return objects;
}

SimulatedBranch::SimulatedBranch(const std::shared_ptr<const Level>& level, const InputLog& inputs, Budget budget)
    : SimulatedBranch(Simulation(level, loaded_species()), {.level = level, .inputs = inputs}, budget) {}

SimulatedBranch::SimulatedBranch(const State& origin, const InputLog& inputs, Budget budget)
    : SimulatedBranch(Simulation(origin),
                      {.level = origin.authored, .inputs = inputs, .origin = std::make_shared<const State>(origin)},
                      budget) {}

SimulatedBranch::SimulatedBranch(Simulation simulation, BranchHistory past, Budget budget)
    : simulation_(std::move(simulation)),
      past_(std::move(past)),
      mark_index_(budget.mark_index),
      key_frames_(budget.key_frames, opening_frame(simulation_.state())) {
    past_.branch = new_branch();
    past_.end = tick();
    past_.anomalies = std::make_shared<const std::vector<Anomaly>>(simulation_.anomalies());
    past_.warnings = simulation_.warnings();
    tails_ = key_frames_.start_for(tick()).tails;
    add_standing_marks(simulation_.state(), marks_);
    mark_index_.add(tick(), marks_);
}

SimulatedBranch::SimulatedBranch(const BranchHistory& past, Budget budget)
    : simulation_(past.key_frames.front()->state),
      tails_(past.key_frames.front()->tails),
      past_(past),
      mark_index_(budget.mark_index, std::exchange(past_.mark_index, {})),
      key_frames_(budget.key_frames, std::exchange(past_.key_frames, {})) {}

SimulatedBranch SimulatedBranch::afresh(const BranchHistory& past, Budget budget) {
    return past.origin ? SimulatedBranch(*past.origin, past.inputs, budget)
                       : SimulatedBranch(past.level, past.inputs, budget);
}

void SimulatedBranch::start_over(const State& origin, Budget budget) {
    const bool took_notes = takes_notes_;
    simulation_.restore(origin);
    *this = SimulatedBranch(std::move(simulation_),
                            {.level = origin.authored, .origin = std::make_shared<const State>(origin)}, budget);
    takes_notes_ = took_notes;
}

void SimulatedBranch::extend(const BranchHistory& longer) {
    if (longer.start() > start()) key_frames_.begin_with(longer.key_frames.front());
    if (longer.start() > tick()) restore(*longer.key_frames.front());
    past_ = longer;
    mark_index_.replace(std::exchange(past_.mark_index, {}));
    key_frames_.take_later(std::exchange(past_.key_frames, {}));
}

void SimulatedBranch::forget_before(Tick tick) {
    const auto first = std::make_shared<KeyFrame>(key_frames_.start_for(tick));
    first->good_from = first->state.tick;
    key_frames_.begin_with(first);
    past_.origin = std::shared_ptr<const State>(first, &first->state);
    past_.level = first->state.authored;
    past_.inputs.forget_before(start());
}

void SimulatedBranch::fork(InputLog inputs) {
    past_.of_a_game = false;
    past_.branch = new_branch();
    past_.end = tick();
    past_.inputs = std::move(inputs);
    past_.anomalies = std::make_shared<const std::vector<Anomaly>>(simulation_.anomalies());
    mark_index_.cut(tick());
    key_frames_.cut(tick());
    recalled_ = nullptr;
}

void SimulatedBranch::advance(bool near) {
    const State& state = simulation_.state();
    const std::size_t faults_before = state.faults.size();
    if (state.tick == start() && mark_index_.lacks(state.tick)) {
        marks_.clear();
        add_standing_marks(state, marks_);
        mark_index_.add(state.tick, marks_);
    }
    marks_.clear();
    const std::span<const Input> inputs = past_.inputs.at(state.tick + 1);
    takes_notes_ ? reports_.observe_step(simulation_, inputs, marks_, inspected_) : simulation_.step(inputs);
    events_ = simulation_.events();
    reports_.hear(events_, state.tick);
    if (state.tick % kSampleTicks == 0) tails_.follow(state);
    take_note(faults_before);
    past_.end = std::max(past_.end, state.tick);
    if (mark_index_.wants(state.tick)) mark_index_.add(state.tick, marks_);
    if (state.tick >= notes_good_from_) key_frames_.offer(state, reports_, tails_, near);
}

void SimulatedBranch::take_note(std::size_t faults_before) {
    const State& state = simulation_.state();
    if (std::ranges::any_of(past_.inputs.at(state.tick), is_revision))
        marks_.insert(marks_.begin(), {.tick = state.tick, .kind = MarkKind::edit});
    for (const EventView& event : events_) marks_.push_back(mark_of(event));
    if (state.faults.size() > past_.anomalies->size())
        past_.anomalies = std::make_shared<const std::vector<Anomaly>>(simulation_.anomalies());
    for (std::size_t i = faults_before; i < state.faults.size(); ++i) marks_.push_back(mark_of((*past_.anomalies)[i]));
    const bool someone_came = std::ranges::find(events_, EventType::spawn, &EventView::type) != events_.end();
    if (someone_came || state.tick % MarkPage::kTicks == 0) add_standing_marks(state, marks_);
}

void SimulatedBranch::restore(const KeyFrame& key) {
    simulation_.restore(key.state);
    reports_ = key.reports;
    tails_ = key.tails;
    notes_good_from_ = key.good_from;
    events_.clear();
    marks_.clear();
}

void SimulatedBranch::seek(Tick tick) {
    const Tick before = std::max(tick - 1, start());
    const KeyFrame& key = key_frames_.start_for(before);
    if (before < this->tick() || key.state.tick > this->tick()) restore(key);
    while (this->tick() < before) advance(before - this->tick() < kNearTicks);
    actors_before_ = actors();
    if (tick > start()) advance(true);
}

std::vector<ActorView> SimulatedBranch::actors() const {
    const State& state = simulation_.state();
    std::vector<ActorView> views = view_actors(state);
    std::size_t i = 0;
    state.visit_agents([&](AgentIndex index, const Agent& /*agent*/) {
        views[i++].tail = tails_.of(state, simulation_.world(), index);
    });
    return views;
}

std::shared_ptr<const BranchHistory> SimulatedBranch::past() {
    auto past = std::make_shared<BranchHistory>(past_);
    past->mark_index = mark_index_.mark_index();
    past->key_frames = key_frames_.all();
    return past;
}

std::shared_ptr<const FloorSolids> SimulatedBranch::solids() {
    const State& state = simulation_.state();
    if (solids_layout_ != state.layout || solids_placements_ != state.placements || solids_doors_ != state.doors) {
        FloorSolids all;
        const World& world = simulation_.world();
        for (std::size_t i = 0; i < world.floor_count(); ++i) {
            for (Solid& solid : all.emplace_back(world.solids().on_floor(i))) {
                solid.bottom -= world.shell(i).elevation();
                solid.top -= world.shell(i).elevation();
            }
        }
        solids_ = std::make_shared<const FloorSolids>(std::move(all));
        solids_layout_ = state.layout;
        solids_placements_ = state.placements;
        solids_doors_ = state.doors;
    }
    return solids_;
}

std::shared_ptr<const HidingDecision> SimulatedBranch::whole_decision_of(Name actor) {
    std::shared_ptr<const HidingDecision> noted = reports_.hiding_decision_of(actor);
    if (!noted || noted->is_whole || noted->tick <= start()) return noted;
    if (std::exchange(recalled_actor_, actor) != actor || !recalled_ || recalled_->tick != noted->tick) {
        Simulation again = past()->simulation_at(noted->tick - 1);
        ReportLog reports;
        std::vector<Mark> marks;
        reports.observe_step(again, inputs().at(noted->tick), marks, inspected_);
        recalled_ = reports.hiding_decision_of(actor);
    }
    return recalled_;
}

Snapshot SimulatedBranch::snapshot() {
    const State& state = simulation_.state();
    Snapshot snapshot{state.tick,          simulation_.hash(),  state.fear_on,
                      state.layout->level, view_objects(state), actors()};
    snapshot.actors_before = matching(snapshot.actors, actors_before_);
    const Name inspected = inspected_ ? state.layout->names.find(*inspected_) : 0;
    state.visit_agents([&](AgentIndex index, const Agent& agent) {
        ActorNotes notes = reports_.notes_of(state, index);
        if (agent.name == inspected) notes.hiding = whole_decision_of(inspected);
        snapshot.notes.push_back(std::make_shared<const ActorNotes>(std::move(notes)));
    });
    snapshot.sounds = reports_.sounds();
    snapshot.anomalies = simulation_.anomalies();
    snapshot.warnings = past_.warnings;
    snapshot.solids = solids();
    snapshot.hiders = state.layout->hiders;
    snapshot.scenery = view_scenery(state);
    snapshot.authored = state.authored;
    snapshot.amendments = state.amendments;
    return snapshot;
}

}  // namespace scurry
