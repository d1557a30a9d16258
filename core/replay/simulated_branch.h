#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "core/replay/branch_history.h"
#include "core/replay/key_frames.h"
#include "core/replay/snapshot.h"

namespace scurry {

/// The bytes that one branch's history may take. Past them, seeks take longer and the oldest of the index goes.
struct Budget {
    std::size_t key_frames = std::size_t{200} << 20U;
    std::size_t mark_index = std::size_t{32} << 20U;
    std::size_t game_inputs = std::size_t{256} << 20U;  ///< Past these, a game's branch forgets its older half.
};

/// For a run that only goes forward.
inline constexpr Budget kNoHistory{0, 0, SIZE_MAX};

/// One branch of a run, and a simulation that moves back and forth along it.
class SimulatedBranch {
public:
    explicit SimulatedBranch(const std::shared_ptr<const Level>& level, const InputLog& inputs = {},
                             Budget budget = {});
    /// Begins with a state that some run had.
    explicit SimulatedBranch(const State& origin, const InputLog& inputs = {}, Budget budget = {});
    /// At the start of a past that has key frames.
    explicit SimulatedBranch(const BranchHistory& past, Budget budget = {});
    /// A new branch with the same beginning and the same inputs, which has taken no tick yet.
    static SimulatedBranch afresh(const BranchHistory& past, Budget budget = {});

    /// Becomes a new branch that begins with that state. Its simulation keeps its caches.
    void start_over(const State& origin, Budget budget = {});
    /// Takes in what the same branch has gone on to do elsewhere. It stays at its tick, unless that is forgotten.
    void extend(const BranchHistory& longer);
    /// Makes a key frame no later than that tick its start. It must be at that tick, or past it.
    void forget_before(Tick tick);
    /// Forgets all that came after the current tick, and takes these inputs from now on.
    void fork(InputLog inputs);
    /// For a tick that it has not reached.
    void set_inputs(Tick tick, std::vector<Input> inputs) { past_.inputs.set(tick, std::move(inputs)); }
    void erase_later_inputs(const std::function<bool(const Input&)>& goes) { past_.inputs.erase_after(end(), goes); }
    const InputLog& inputs() const { return past_.inputs; }
    // As in `BranchHistory`.
    const std::shared_ptr<const Level>& level() const { return past_.level; }
    const std::shared_ptr<const State>& origin() const { return past_.origin; }
    Tick start() const { return past_.start(); }
    bool of_a_game() const { return past_.of_a_game; }

    void belong_to_game() { past_.of_a_game = true; }
    /// For a run that is never taken back. Without notes a tick is quicker, and overlays have nothing to draw.
    void take_notes(bool on) { takes_notes_ = on; }
    /// Ticks are quicker with one actor, or none, inspected. It needs its inputs, to look back at that one's last
    /// search.
    void inspect(Inspected actor) { inspected_ = std::move(actor); }
    void forget_inputs() { past_.inputs = {}; }

    /// Takes a tick that nobody will look at.
    void advance(bool near = false);
    /// Goes there so that it can be shown, with the tick before it to blend from.
    void seek(Tick tick);

    Tick tick() const { return simulation_.tick(); }
    Tick end() const { return past_.end; }
    const Simulation& simulation() const { return simulation_; }
    /// Of the tick that was taken last, and good until the next.
    std::span<const EventView> events() const { return events_; }
    std::span<const Mark> marks() const { return marks_; }
    /// With their tails.
    std::vector<ActorView> actors() const;

    std::shared_ptr<const BranchHistory> past();
    /// It lacks the past.
    Snapshot snapshot();

private:
    SimulatedBranch(Simulation simulation, BranchHistory past, Budget budget);

    void take_note(std::size_t faults_before);
    void restore(const KeyFrame& key);
    std::shared_ptr<const FloorSolids> solids();
    /// Runs the tick of a search for cover again, if only its winner was noted.
    std::shared_ptr<const HidingDecision> whole_decision_of(Name actor);

    Simulation simulation_;
    ReportLog reports_;
    DrawnTails tails_;
    bool takes_notes_ = true;
    Inspected inspected_;
    Name recalled_actor_ = 0;
    std::shared_ptr<const HidingDecision> recalled_;
    Tick notes_good_from_ = 0;
    std::vector<EventView> events_;
    std::vector<Mark> marks_;
    std::vector<ActorView> actors_before_;

    BranchHistory past_;  ///< But for its index of marks and key frames, which are the next two.
    MarkIndexWriter mark_index_;
    KeyFrames key_frames_;

    std::shared_ptr<const FloorSolids> solids_;
    std::shared_ptr<const Layout> solids_layout_;
    std::vector<Placement> solids_placements_;
    std::vector<Swing> solids_doors_;
};

/// A number that no other branch has.
std::uint64_t new_branch();
/// Where the objects of the state's level are, by floor.
std::vector<std::vector<ObjectView>> view_objects(const State& state);

}  // namespace scurry
