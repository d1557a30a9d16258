#include "core/replay/run.h"

#include <algorithm>
#include <utility>

#include "core/condition/subjects.h"
#include "core/level/lookup.h"
#include "core/replay/branch_player.h"
#include "core/replay/branching.h"

namespace scurry {
namespace {

/// How far past its end the compared branch is run, to keep up with the one that is shown.
constexpr Tick kGhostCatchUp = Tick{30} * kTickRate;

std::vector<Input> due_in(const InputLog& inputs, Tick tick) {
    return {inputs.at(tick).begin(), inputs.at(tick).end()};
}

/// Whether whoever sends it is at the player's controls.
bool takes_the_controls(const Input& input) {
    const auto* action = std::get_if<Action>(&input);
    const auto* spawn = std::get_if<Spawn>(action);
    return spawn != nullptr ? spawn->actor.kind == "player" : action != nullptr && is_deed_of_player(*action);
}

/// The player cannot follow both the user and what it did before, or where a game had it.
void hand_over_player(SimulatedBranch& simulated, const Input& first) {
    if (simulated.inputs().last() <= simulated.end()) return;
    IdSet players;
    if (const auto spawned = brought_in_by(std::get<Action>(first))) players.insert(spawned->id);
    for (const ActorView& actor : simulated.simulation().actors()) {
        if (actor.kind == "player") players.insert(actor.id);
    }
    simulated.erase_later_inputs([&players](const Input& input) {
        const auto* action = std::get_if<Action>(&input);
        return takes_the_controls(input) || (action != nullptr && players.contains(subject_of(*action)));
    });
}

}  // namespace

/// Only the shown and the compared branch have playbacks. The `past` of those two is out of date until `shelve`.
struct Run::History {
    explicit History(BranchPlayer first)
        : playback(std::move(first)), latest_level(playback.past()->latest_revision()) {
        const SimulatedBranch* simulated = playback.simulated();
        const char* name = simulated != nullptr && simulated->of_a_game() ? "Game" : "Original";
        branching.branches.push_back({simulated != nullptr ? name : "Recording"});
    }

    BranchPlayer& inspected_playback() {
        if (SimulatedBranch* simulated = playback.simulated()) simulated->inspect(inspected);
        return playback;
    }

    void shelve() {
        branching.branches[branching.shown].past = playback.past();
        if (ghost && branching.compared) branching.branches[*branching.compared].past = ghost->past();
    }

    void compare_with(std::optional<std::size_t> index) {
        branching.compared = index;
        ghost.reset();
        if (index) ghost.emplace(branching.branches[*index].past);
    }

    void load(std::size_t index) {
        const Tick tick = playback.tick();
        branching.shown = index;
        playback = BranchPlayer(branching.branches[index].past);
        playback.seek(std::min(tick, playback.end()));
        latest_level = playback.past()->latest_revision();
        stop_saw.reset();
        user_has_player = false;
    }

    /// Makes a new branch the shown one, and the old one its ghost. The player is the caller's to change.
    void branch_off(Branching::Branch branch) {
        shelve();
        std::size_t old = branching.shown;
        auto& all = branching.branches;
        if (all.size() == Branching::kMost) {
            const std::size_t dropped = old == 1 ? 2 : 1;
            all.erase(all.begin() + static_cast<std::ptrdiff_t>(dropped));
            if (old > dropped) --old;
        }
        all.push_back(std::move(branch));
        branching.shown = all.size() - 1;
        compare_with(old);
    }

    void fork() {
        const Tick tick = playback.tick();
        const std::shared_ptr<const BranchHistory> old = playback.past();
        branch_off({"What if " + std::to_string(++forks), tick});
        if (old->recorded) {
            playback = BranchPlayer(SimulatedBranch::afresh(*old).past());
            playback.seek(tick);
        }
        InputLog inputs = old->inputs;
        inputs.erase_after(tick, [](const Input& input) { return std::holds_alternative<Revise>(input); });
        if (latest_level != old->revision_at(tick)) {
            std::vector<Input> due = due_in(inputs, tick + 1);
            due.emplace_back(Revise{latest_level});
            inputs.set(tick + 1, std::move(due));
        }
        playback.simulated()->fork(std::move(inputs));
        user_has_player = false;
    }

    std::shared_ptr<const Branching> branches_now() {
        if (branching.branches.size() < 2) return nullptr;
        std::shared_ptr<const Snapshot> other;
        if (ghost && playback.tick() <= ghost->end() + kGhostCatchUp) {
            ghost->seek(playback.tick());
            if (ghost->tick() == playback.tick()) other = std::make_shared<const Snapshot>(ghost->snapshot());
        }
        shelve();
        auto now = std::make_shared<Branching>(branching);
        now->ghost = std::move(other);
        return now;
    }

    BranchPlayer playback;
    std::optional<BranchPlayer> ghost;
    Branching branching;
    int forks = 0;
    /// The shown branch has no inputs of the player left from the one that it forked off.
    bool user_has_player = false;
    std::shared_ptr<const Level> latest_level;
    Inspected inspected;
    MomentTest stop;
    std::optional<Tick> stop_saw;
};

Run::Run(const std::shared_ptr<const Level>& level) : history_(std::make_unique<History>(BranchPlayer(level))) {}
Run::Run(std::shared_ptr<const BranchHistory> past)
    : history_(std::make_unique<History>(BranchPlayer(std::move(past)))) {}
Run::Run(Run&&) noexcept = default;
Run& Run::operator=(Run&&) noexcept = default;
Run::~Run() = default;

void Run::submit(Input input) {
    if (tick() < end() || history_->playback.is_bounded()) history_->fork();
    SimulatedBranch& simulated = *history_->playback.simulated();
    const Tick next = tick() + 1;
    if (takes_the_controls(input) && !std::exchange(history_->user_has_player, true))
        hand_over_player(simulated, input);
    std::vector<Input> due = due_in(simulated.inputs(), next);
    if (const auto* revision = std::get_if<Revise>(&input)) {
        history_->latest_level = revision->level;
        // A drag while paused makes many revisions, and only the last is ever in force.
        if (!due.empty() && std::holds_alternative<Revise>(due.back())) due.pop_back();
    }
    due.push_back(std::move(input));
    simulated.set_inputs(next, std::move(due));
}

void Run::step() {
    seek(tick() + 1);
}

void Run::seek(Tick tick) {
    history_->inspected_playback().seek(tick);
}

void Run::inspect(std::string actor) {
    history_->inspected = std::move(actor);
}

void Run::set_stop(MomentTest stop) {
    history_->stop = std::move(stop);
    history_->stop_saw.reset();
}

bool Run::play_to(Tick tick) {
    History& history = *history_;
    if (history.playback.is_bounded()) tick = std::min(tick, end());
    if (history.stop && history.stop_saw != this->tick()) history.playback.passes(history.stop);
    while (history.stop && this->tick() < tick) {
        step();
        history.stop_saw = this->tick();
        if (history.playback.passes(history.stop)) return true;
    }
    seek(tick);
    return false;
}

void Run::show_branch(std::size_t index) {
    Branching& branching = history_->branching;
    if (index >= branching.branches.size() || index == branching.shown) return;
    history_->shelve();
    if (branching.compared == index) history_->compare_with(branching.shown);
    history_->load(index);
}

void Run::compare_with(std::optional<std::size_t> index) {
    if (index && (*index >= history_->branching.branches.size() || *index == history_->branching.shown)) return;
    history_->shelve();
    history_->compare_with(index);
}

void Run::add_branch(std::shared_ptr<const BranchHistory> past, std::string name) {
    history_->branch_off({std::move(name), 0, std::move(past)});
    history_->load(history_->branching.shown);
}

void Run::replace_branch(std::uint64_t branch, const std::shared_ptr<const BranchHistory>& past) {
    Branching& branching = history_->branching;
    history_->shelve();
    for (std::size_t i = 0; i < branching.branches.size(); ++i) {
        if (branching.branches[i].past->branch != branch) continue;
        branching.branches[i].past = past;
        if (i == branching.shown) history_->load(i);
        if (i == branching.compared) history_->compare_with(i);
    }
}

void Run::extend_branch(const std::shared_ptr<const BranchHistory>& longer) {
    History& history = *history_;
    history.shelve();
    for (std::size_t i = 0; i < history.branching.branches.size(); ++i) {
        std::shared_ptr<const BranchHistory>& past = history.branching.branches[i].past;
        if (past->branch != longer->branch || past->end >= longer->end) continue;
        past = longer;
        if (i == history.branching.compared) history.ghost->simulated()->extend(*longer);
        if (i != history.branching.shown) continue;
        history.playback.simulated()->extend(*longer);
        history.latest_level = longer->latest_revision();
    }
}

void Run::drop_other_branches() {
    history_->shelve();
    history_->ghost.reset();
    Branching& branching = history_->branching;
    if (branching.shown != 0 && branching.branches.front().past->of_a_game) {
        branching = {.branches = {branching.branches.front(), branching.branches[branching.shown]}, .shown = 1};
        return;
    }
    branching = {.branches = {{shows_game() ? "Game" : "Original"}}};
    history_->forks = 0;
}

Tick Run::tick() const {
    return history_->playback.tick();
}

bool Run::shows_game() const {
    const SimulatedBranch* simulated = history_->playback.simulated();
    return simulated != nullptr && simulated->of_a_game();
}

Tick Run::start() const {
    return history_->playback.start();
}

Tick Run::end() const {
    return history_->playback.end();
}

std::shared_ptr<const BranchHistory> Run::past() const {
    return history_->playback.past();
}

std::shared_ptr<const Snapshot> Run::snapshot() const {
    auto snapshot = std::make_shared<Snapshot>(history_->inspected_playback().snapshot());
    snapshot->branching = history_->branches_now();
    return snapshot;
}

}  // namespace scurry
