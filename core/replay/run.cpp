#include "core/replay/run.h"

#include <utility>

#include <map>

#include "core/replay/notebook.h"
#include "core/replay/tails.h"

namespace scurry {
namespace {

constexpr Tick kKeyFrameTicks = 60;
/// The key frames hold about this many actors in all, within these bounds on their number.
constexpr std::size_t kKeptActors = 20'000;
constexpr std::size_t kFewestKeyFrames = 6;
constexpr std::size_t kMostKeyFrames = 200;

struct KeyFrame {
    State state;
    Notebook notebook;
    Tails tails;
};

std::vector<ActorView> views_with_tails(const State& state, const Tails& tails) {
    std::vector<ActorView> views = view_actors(state);
    std::size_t i = 0;
    state.visit_agents([&](AgentIndex /*index*/, const Agent& agent) { views[i++].tail = tails.of(agent.name); });
    return views;
}

/// For each actor of `now`, itself a tick ago; or itself now, if it is new.
std::vector<ActorView> matching(const std::vector<ActorView>& now, std::vector<ActorView> before) {
    if (std::ranges::equal(now, before, {}, &ActorView::id, &ActorView::id)) return before;
    std::map<std::string_view, const ActorView*> by_id;
    for (const ActorView& view : before) by_id[view.id] = &view;
    std::vector<ActorView> matched;
    matched.reserve(now.size());
    for (const ActorView& view : now) matched.push_back(by_id.contains(view.id) ? *by_id[view.id] : view);
    return matched;
}

}  // namespace

struct Run::History {
    explicit History(const std::shared_ptr<const Level>& level) : simulation(level), latest_level(level) {
        tails.follow(simulation.state(), simulation.world());
        keep_key_frame();
    }

    void step() {
        const auto due = inputs.find(simulation.tick() + 1);
        notebook.observe_step(simulation, due == inputs.end() ? std::span<const Input>{} : due->second);
        tails.follow(simulation.state(), simulation.world());
        if (simulation.tick() % kKeyFrameTicks == 0 && !key_frames.contains(simulation.tick())) keep_key_frame();
    }

    void go_to(Tick tick) {
        const auto& [key_tick, key] = *std::prev(key_frames.upper_bound(tick));
        if (tick < simulation.tick() || key_tick > simulation.tick()) {
            simulation.restore(key.state);
            notebook = key.notebook;
            tails = key.tails;
        }
        while (simulation.tick() < tick) step();
    }

    void keep_key_frame() {
        const State& state = simulation.state();
        key_frames.emplace(state.tick, KeyFrame{state, notebook, tails});
        std::size_t actors = 1;
        for (std::size_t i = 0; i < state.herds.size(); ++i) actors += state.herds[i].size();
        if (key_frames.size() > std::clamp(kKeptActors / actors, kFewestKeyFrames, kMostKeyFrames)) drop_key_frame();
    }

    /// The one that leaves the smallest gap for its distance from now, so that near ticks stay quick to reach.
    void drop_key_frame() {
        const auto cost = [this](auto frame) {
            const auto gap = static_cast<double>(std::next(frame)->first - std::prev(frame)->first);
            return gap / static_cast<double>(std::abs(frame->first - simulation.tick()) + 1);
        };
        auto cheapest = std::next(key_frames.begin());
        for (auto frame = cheapest; std::next(frame) != key_frames.end(); ++frame) {
            if (cost(frame) < cost(cheapest)) cheapest = frame;
        }
        key_frames.erase(cheapest);
    }

    std::shared_ptr<const FloorSolids> current_solids() {
        const State& state = simulation.state();
        if (solids_layout != state.layout || solids_placements != state.placements) {
            FloorSolids all;
            for (std::size_t i = 0; i < simulation.world().floor_count(); ++i)
                all.push_back(simulation.world().storey(i).solids());
            solids = std::make_shared<const FloorSolids>(std::move(all));
            solids_layout = state.layout;
            solids_placements = state.placements;
        }
        return solids;
    }

    Simulation simulation;
    Notebook notebook;
    Tails tails;
    std::optional<State> state_before;
    Tails tails_before;
    std::map<Tick, std::vector<Input>> inputs;
    std::map<Tick, KeyFrame> key_frames;
    std::shared_ptr<const Level> latest_level;

    std::shared_ptr<const FloorSolids> solids;
    std::shared_ptr<const Layout> solids_layout;
    std::vector<Placement> solids_placements;
    bool has_gone_back = false;
};

Run::Run(const std::shared_ptr<const Level>& level) : history_(std::make_unique<History>(level)) {}
Run::Run(Run&&) noexcept = default;
Run& Run::operator=(Run&&) noexcept = default;
Run::~Run() = default;

void Run::submit(Input input) {
    History& history = *history_;
    const Tick next = tick() + 1;
    history.key_frames.erase(history.key_frames.lower_bound(next), history.key_frames.end());
    if (std::exchange(history.has_gone_back, false)) {
        history.inputs.erase(history.inputs.lower_bound(next), history.inputs.end());
        if (history.latest_level != history.simulation.state().layout->level)
            history.inputs[next].emplace_back(Revise{history.latest_level});
    }
    std::vector<Input>& due = history.inputs[next];
    if (const auto* revision = std::get_if<Revise>(&input)) {
        history.latest_level = revision->level;
        // A drag while paused makes many revisions, and only the last is ever in force.
        if (!due.empty() && std::holds_alternative<Revise>(due.back())) due.pop_back();
    }
    due.push_back(std::move(input));
}

void Run::step() {
    history_->state_before = history_->simulation.state();
    history_->tails_before = history_->tails;
    history_->step();
}

void Run::seek(Tick tick) {
    if (tick == this->tick()) return;
    if (tick < this->tick()) history_->has_gone_back = true;
    history_->go_to(std::max<Tick>(tick - 1, 0));
    history_->state_before.reset();
    if (tick > 0) step();
}

Tick Run::tick() const {
    return history_->simulation.tick();
}

std::shared_ptr<const Snapshot> Run::snapshot() const {
    History& history = *history_;
    const State& state = history.simulation.state();
    auto snapshot =
        std::make_shared<Snapshot>(Snapshot{state.tick, history.simulation.hash(), state.fear_on, state.layout->level});
    snapshot->objects.resize(snapshot->level->floors.size());
    for (std::size_t i = 0; i < state.placements.size(); ++i) {
        snapshot->objects[state.layout->furnishings[i].floor].push_back(
            {state.placements[i].pose, state.placements[i].present});
    }
    snapshot->actors = views_with_tails(state, history.tails);
    snapshot->actors_before =
        history.state_before ? matching(snapshot->actors, views_with_tails(*history.state_before, history.tails_before))
                             : snapshot->actors;
    state.visit_agents([&](AgentIndex index, const Agent& /*agent*/) {
        snapshot->notes.push_back(history.notebook.notes_of(state, index));
    });
    snapshot->sounds = history.notebook.sounds();
    snapshot->anomalies = history.simulation.anomalies();
    snapshot->warnings = history.simulation.warnings();
    snapshot->solids = history.current_solids();
    snapshot->hider = state.layout->hider;
    snapshot->scenery = view_scenery(state);
    return snapshot;
}

}  // namespace scurry
