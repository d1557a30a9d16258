#pragma once

#include <memory>

#include "core/replay/past.h"
#include "core/replay/snapshot.h"

namespace scurry {

/// A simulation that keeps its inputs, key frames and notes, so that it can be inspected and can go back.
/// It belongs to one thread; its snapshots and its past may go to any.
class Run {
public:
    explicit Run(const std::shared_ptr<const Level>& level);
    Run(Run&&) noexcept;
    Run& operator=(Run&&) noexcept;
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;
    ~Run();

    /// The input takes effect in the next step. After going back it forks the run: the inputs of later ticks are
    /// dropped, but for the level's latest revision, which enters in that step too, since going back undoes no edit.
    void submit(Input input);
    void step();
    /// Goes to any tick, back or forward, with the inputs that the run had on the way.
    void seek(Tick tick);

    /// `play_to` shows it each tick that it takes, in order. An empty one costs nothing.
    void set_stop(MomentTest stop);
    /// Goes forward, but no further than a tick that passes the stop. Returns whether one did.
    bool play_to(Tick tick);

    Tick tick() const;
    std::shared_ptr<const Past> past() const;
    std::shared_ptr<const Snapshot> snapshot() const;

private:
    struct History;
    std::unique_ptr<History> history_;
};

}  // namespace scurry
