#pragma once

#include <string>
#include <vector>

#include "core/replay/branch_history.h"
#include "core/replay/snapshot.h"

namespace scurry {

/// A run as it was recorded. It plays without the code that made it, and any thread may read it. Ticks run from the
/// start to the end of its `BranchHistory`.
class RecordedRun {
public:
    virtual ~RecordedRun() = default;

    virtual std::vector<ActorView> actors(Tick tick) const = 0;
    virtual std::vector<EventView> events(Tick tick) const = 0;
    virtual std::shared_ptr<const Level> level(Tick tick) const = 0;
    /// Fills in the level, the objects, the scenery and the fear switch.
    virtual void set_scene(Tick tick, Snapshot& snapshot) const = 0;
    /// Its fear and its trail, which is all that a recording has of them.
    virtual ActorNotes notes(std::string_view actor, Tick tick) const = 0;
    /// Empty for most ticks, and never for the last.
    virtual std::string hash(Tick tick) const = 0;
};

/// For a past that has a recorded run. It lacks the past.
Snapshot snapshot_as_recorded(const BranchHistory& past, Tick tick);
/// Shows a test that tick of such a past.
bool passes_as_recorded(const BranchHistory& past, Tick tick, const MomentTest& test);

}  // namespace scurry
