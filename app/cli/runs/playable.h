#pragma once

#include <string>

#include "core/io/recording/recording.h"
#include "core/replay/difference.h"

namespace scurry::cli {

/// A recording, and what today's code makes of it.
struct Playable {
    Recording recording;
    Rerun rerun;

    const BranchHistory& past() const { return *rerun.to_play; }
    bool verified() const { return !recording.damaged && !rerun.hash_differs_at; }
};

/// Prints the warnings, which say if it is damaged or plays as recorded.
Result<Playable> open_recording(const std::string& file);
/// Fails for a time that lies outside it.
Result<Tick> tick_within(const Playable& playable, const std::string& file, const std::string& flag, double seconds);

}  // namespace scurry::cli
