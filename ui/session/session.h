#pragma once

#include <QObject>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/replay/snapshot.h"

namespace scurry {

struct Moment;
struct BranchHistory;
class Runner;
class Timeline;
class Workbench;

/// What a dock's row points at in the viewport, or the reverse. Either part may be missing.
struct Highlight {
    std::string id;
    std::optional<Vec3> point;  ///< In world coordinates.

    bool operator==(const Highlight&) const = default;
};

/// One open level and its run, as every dock sees them. It belongs to the UI thread; the run goes on in another.
class Session : public QObject {
    Q_OBJECT

public:
    /// Starts paused at tick 0.
    explicit Session(std::shared_ptr<const Level> level, QObject* parent = nullptr);
    ~Session() override;

    /// Replaces the document, forgets its history and the selection, and starts its run, which may have a past.
    void open(std::shared_ptr<const Level> level, std::shared_ptr<const BranchHistory> past = nullptr);
    /// The document with its undo history, and all that tools work on. Changes made through it are signalled here.
    Workbench& workbench() { return *workbench_; }
    /// The document's latest revision.
    const std::shared_ptr<const Level>& level() const;
    /// Changes a copy of the level, as one step that can be undone, and tells the run.
    void edit(const std::string& name, const std::function<void(Level&)>& change);

    /// The run's latest tick, with the edits that wait for the next one already showing. Never null.
    const std::shared_ptr<const Snapshot>& snapshot() const { return snapshot_; }
    /// How far to draw the actors from `actors_before` (0) to `actors` (1) at this moment.
    double blend() const;

    /// Ids, the latest last.
    const std::vector<std::string>& selection() const;
    /// The latest of the selection, or empty.
    std::string selected() const;
    /// An empty id selects nothing. The floor shown follows.
    void select(const std::string& id);
    /// Snapshots list all the hiding spots that this actor weighed, and of the others only the one that each chose.
    void inspect(const std::string& actor);

    const Highlight& highlight() const { return highlight_; }
    void set_highlight(Highlight highlight);

    /// The floor shown, as an index into the level's floors.
    std::size_t floor() const;
    void set_floor(std::size_t floor);

    bool playing() const { return playing_; }
    void set_playing(bool playing);
    /// Whether it is playing, and backward.
    bool backward() const { return backward_; }
    void play_backward();
    /// Pauses and goes that many ticks forward or back.
    void step(Tick ticks);
    /// Pauses and goes to a tick.
    void seek(Tick tick);
    /// The run pauses on the first tick that it plays forward for which `stop` is true; seeks and steps pass it by.
    /// It is called on the run's thread, and outlasts a restart. An empty one costs nothing.
    void set_stop(std::function<bool(const Moment&)> stop);
    /// Bookmarks, the loop, branches and recordings.
    Timeline& timeline() { return *timeline_; }
    /// Runs the edited level from tick 0.
    void restart();
    double speed() const { return speed_; }
    void set_speed(double speed);
    /// The user's switch, which outlasts a restart. `Snapshot::fear_on` also follows the level's script.
    bool fear() const { return fear_; }
    void set_fear(bool on);
    /// Whether the snapshot reflects every command so far, and every `Errand` has reported.
    bool settled() const;
    /// Calls `then` once the snapshot does, unless another level is opened first.
    void when_arrived(const std::function<void()>& then);

signals:
    /// Another level was opened. The signals for all that it changed follow.
    void opened();
    /// The level, its undo history or its modified flag.
    void level_changed();
    void snapshot_changed();
    void selection_changed();
    void highlight_changed();
    void floor_changed();
    /// Playing, the speed or the fear switch.
    void controls_changed();
    /// It has paused because of `set_stop`, and the snapshot is of that tick.
    void stopped(scurry::Tick tick);
    /// A species was loaded again, and may have other tuning, states and looks.
    void species_changed();
    /// A line of plain text for the status bar.
    void notice(const QString& text);

private:
    class Link;
    friend class Errand;
    friend class Timeline;

    void take_frame();
    void pace();

    std::shared_ptr<int> errands_ = std::make_shared<int>();
    std::unique_ptr<Runner> runner_;
    std::unique_ptr<Link> link_;
    std::unique_ptr<Workbench> workbench_;
    Timeline* timeline_ = nullptr;
    std::shared_ptr<const Snapshot> snapshot_;
    std::chrono::steady_clock::time_point due_;  ///< Of the snapshot's tick.
    Highlight highlight_;
    bool playing_ = false;
    bool backward_ = false;
    double speed_ = 1;
    bool fear_ = true;
};

}  // namespace scurry
