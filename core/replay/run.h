#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/replay/branch_history.h"
#include "core/replay/snapshot.h"

namespace scurry {

/// A simulation that keeps its inputs, key frames and notes, so that it can be inspected, go back and fork.
/// It belongs to one thread; its snapshots and its past may go to any.
class Run {
public:
    explicit Run(const std::shared_ptr<const Level>& level);
    /// At the start of a run that has been before, such as a recording.
    explicit Run(std::shared_ptr<const BranchHistory> past);
    Run(Run&&) noexcept;
    Run& operator=(Run&&) noexcept;
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;
    ~Run();

    /// The input takes effect in the next step. After going back it starts a new branch, and the old one is kept. The
    /// actions of later ticks go on in the new one, but for the player's once an input has taken its controls. The
    /// level's latest revision enters in that step too, since going back undoes no edit.
    void submit(Input input);
    void step();
    /// Goes to any tick, back or forward, with the inputs that the run had on the way. A recorded run, or a
    /// game's, stops at its end.
    void seek(Tick tick);

    /// From now on, snapshots list every spot of the last search for cover only for that actor, if any, and the winner
    /// for the others. Ticks are then quicker.
    void inspect(std::string actor);

    /// `play_to` shows it each tick that it takes, in order. After a jump it is first shown the tick that the run is
    /// at, so that it can tell what is new, and that answer does not count. An empty one costs nothing.
    void set_stop(MomentTest stop);
    /// Goes forward, but no further than a tick that passes the stop. Returns whether one did.
    bool play_to(Tick tick);

    // Branches are counted as in `Branching`, and a number that none has is passed over. The tick stays as it is, or
    // goes back to the end of a shorter branch.
    void show_branch(std::size_t index);
    void compare_with(std::optional<std::size_t> index);
    /// Shows it, and compares it with the one that was shown.
    void add_branch(std::shared_ptr<const BranchHistory> past, std::string name);
    /// Puts another past in the place of that `BranchHistory::branch`, if it is still kept.
    void replace_branch(std::uint64_t branch, const std::shared_ptr<const BranchHistory>& past);
    /// The same for a past that has only gone further, as a game's does. Nothing is simulated, and a shorter one is
    /// passed over.
    void extend_branch(const std::shared_ptr<const BranchHistory>& longer);
    /// Keeps only the one that is shown, and a game's.
    void drop_other_branches();

    Tick tick() const;
    bool shows_game() const;
    Tick start() const;
    /// The furthest that the branch has been.
    Tick end() const;
    std::shared_ptr<const BranchHistory> past() const;
    std::shared_ptr<const Snapshot> snapshot() const;

private:
    struct History;
    std::unique_ptr<History> history_;
};

}  // namespace scurry
