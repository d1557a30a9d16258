#include "app/cli/runs/playable.h"

#include <fmt/core.h>

#include "app/cli/level_options.h"
#include "core/io/files/files.h"

namespace scurry::cli {

Result<Playable> open_recording(const std::string& file) {
    Result<Recording> recording = load_recording(path_from_utf8(file));
    if (!recording) return failure(recording.error());
    const Rerun rerun = run_again(*recording->past).value_or(Rerun{});
    if (rerun.difference) {
        recording->warnings.push_back(fmt::format(
            "this build does not repeat the run that release {} recorded, so it plays as recorded; in tick {}, {}",
            recording->release, rerun.difference->tick, rerun.difference->words()));
    } else if (rerun.hash_differs_at) {
        recording->warnings.push_back(fmt::format(
            "this build has another hash in tick {} than release {} recorded, but every actor does the same",
            *rerun.hash_differs_at, recording->release));
    }
    print_warnings({.file = file}, recording->warnings);
    return Playable{std::move(*recording), rerun};
}

Result<Tick> tick_within(const Playable& playable, const std::string& file, const std::string& flag, double seconds) {
    if (ticks_in(seconds) < playable.past().start()) {
        return failure({file, flag,
                        fmt::format("the recording begins at {:g} s, after {:g} s", seconds_in(playable.past().start()),
                                    seconds)});
    }
    if (ticks_in(seconds) <= playable.past().end) return ticks_in(seconds);
    return failure(
        {file, flag,
         fmt::format("the recording ends at {:g} s, before {:g} s", seconds_in(playable.past().end), seconds)});
}

}  // namespace scurry::cli
