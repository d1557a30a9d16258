#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "core/replay/branch_history.h"
#include "core/replay/snapshot.h"
#include "core/replay/viewpoint.h"

namespace scurry {

class Run;

/// Keeps a run on a thread of its own, and paces it by the clock. No call waits for that thread.
class Runner {
public:
    using Clock = std::chrono::steady_clock;

    struct Frame {
        std::shared_ptr<const Snapshot> snapshot;
        std::vector<Input> pending;  ///< Submitted, but not in the snapshot yet.
        Clock::time_point due;       ///< When its tick was due, while playing.
        bool stopped = false;        ///< The stop has paused it since the last frame was taken.
        bool ran_out = false;        ///< Likewise the start of the run, or the end of a recorded run.
    };

    /// `on_frame` is called on the run's thread, once for any number of snapshots until `take_frame` is called.
    explicit Runner(std::function<void()> on_frame);
    ~Runner();

    /// Starts again with a level, or with `past` if there is one. `stand_in`, if any, is the snapshot until the run is
    /// ready.
    void restart(std::shared_ptr<const Level> level, std::shared_ptr<const Snapshot> stand_in = nullptr,
                 std::shared_ptr<const BranchHistory> past = nullptr);
    /// It is called on the run's thread, before any seek that waits.
    void command(std::function<void(Run&)> command);
    /// A game's branch has gone further. A run that plays at its end keeps up with it.
    void extend(std::shared_ptr<const BranchHistory> longer, bool goes_on);
    void drop_waiting_inputs();
    /// It enters the next tick that is taken forward.
    void submit(Input input);
    /// Ticks a second; 0 pauses, and less plays backward.
    void set_rate(double rate);
    void set_loop(std::optional<TickRange> loop);
    void set_stop(MomentTest stop);
    /// As `Run::inspect`. It outlasts a restart.
    void inspect(std::string actor);
    void seek(Tick tick);
    /// Counts from the end of a seek that is under way, so that quick presses of a key add up.
    void seek_by(Tick ticks);

    Frame take_frame();
    /// Whether all that was asked for is done, and taken.
    bool settled() const;

private:
    /// What the thread does while it does not hold the lock.
    struct Job {
        std::shared_ptr<const Level> level;  ///< Restart with this; or else go to `to`.
        Tick to = 0;
        std::vector<Input> inputs;
        std::uint64_t generation = 0;
        bool plays = false;  ///< The stop applies.
        std::shared_ptr<const BranchHistory> past;
        std::function<void(Run&)> command;
    };

    void work();
    std::optional<Job> await_job(std::unique_lock<std::mutex>& lock);
    /// One that waits for no clock.
    std::optional<Job> take_urgent_job();
    bool follows_game() const;
    // These two give the clock's last moment for never.
    Clock::time_point next_extension() const;
    Clock::time_point next_tick() const;
    Job take_extension();
    Job take_job(Tick to);
    Job play_on(Tick ticks);
    /// Returns whether the stop did.
    static bool perform(const Job& job, Run& run);
    void take_stock(const Job& job, const Run& run, bool stopped);
    Clock::duration period() const;
    void publish(const Job& job, std::shared_ptr<const Snapshot> snapshot);

    std::function<void()> on_frame_;
    mutable std::mutex mutex_;
    std::condition_variable wake_;
    std::shared_ptr<const Level> restart_with_;
    std::shared_ptr<const BranchHistory> restart_from_;
    std::deque<std::function<void(Run&)>> commands_;
    std::shared_ptr<const BranchHistory> longer_;
    Clock::time_point extended_;
    bool game_goes_on_ = false;
    bool shows_game_ = false;
    std::optional<TickRange> loop_;
    Tick start_ = 0;
    Tick end_ = 0;                  ///< These two are of the branch that is shown.
    std::uint64_t generation_ = 0;  ///< Counts restarts, to drop what an older run finishes late.
    std::vector<Input> waiting_;
    std::vector<Input> entering_;  ///< Taken by the thread, and not yet in a snapshot.
    std::optional<MomentTest> new_stop_;
    std::string inspected_;
    std::optional<Tick> target_;
    Tick tick_ = 0;  ///< At which the job in hand ends.
    double rate_ = 0;
    Clock::time_point due_;  ///< Of that tick.
    Clock::duration between_frames_{};
    Frame frame_;
    bool busy_ = false;
    bool announced_ = false;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace scurry
