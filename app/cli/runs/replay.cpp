#include <fmt/core.h>

#include "app/cli/runs/playable.h"
#include "app/cli/runs/run_summary.h"
#include "app/cli/verbs.h"
#include "core/io/files/limits.h"
#include "core/io/json/json_line.h"
#include "core/io/trace/trace_writer.h"
#include "core/replay/recorded/recorded_run.h"
#include "core/species/loaded.h"

namespace scurry::cli {
namespace {

constexpr const char* kReplayFooter =
    R"(A recording that this build would not repeat plays as it was recorded, and a damaged one as far as it is sound.
Both give a warning, and with --verify an exit status of 1.

Examples:
  scurry-cli replay run.scurryrec --verify
  scurry-cli replay run.scurryrec --from 30 --trace late.jsonl)";

struct ReplayOptions {
    std::string file;
    std::optional<double> from;
    TraceOptions trace;
    bool verify = false;
    bool json = false;
};

Result<> write_trace(const BranchHistory& past, Tick from, const TraceOptions& options) {
    if (options.file.empty()) return {};
    std::optional<TraceWriter> trace;
    past.first_where(from, past.end, [&](const Moment& moment) {
        if (trace) {
            trace->record(moment);
        } else {
            trace.emplace(path_from_utf8(options.file), moment, options.every);
        }
        return !trace->status();
    });
    return trace ? trace->finish() : Result<>{};
}

/// A plug-in that does not even repeat itself may show that in any field, and a recording holds only some.
std::optional<Difference> first_departure(const Playable& playable) {
    const bool has_plug_in =
        std::ranges::any_of(all_species(), [](const Species& it) { return it.added && it.base.empty(); });
    const std::optional<Difference> own = has_plug_in ? difference_from_itself(*playable.rerun.today) : std::nullopt;
    return own ? own : playable.rerun.difference;
}

std::string verdict_on(const Playable& playable, const std::optional<Difference>& first) {
    if (first) return fmt::format("Not verified: in tick {}, {}.\n", first->tick, first->words());
    if (playable.rerun.hash_differs_at)
        return fmt::format("Not verified: the hash of tick {} differs.\n", *playable.rerun.hash_differs_at);
    return playable.recording.damaged ? "Not verified: the file is damaged.\n" : "Verified: every hash is the same.\n";
}

Result<Outcome> replay(const ReplayOptions& options) {
    // Opening a recording runs it again, which may take long.
    const Result<> safe =
        check_outputs({{path_from_utf8(options.trace.file), FileKind::trace}}, {path_from_utf8(options.file)});
    if (!safe) return failure(safe.error());
    const Result<Playable> playable = open_recording(options.file);
    if (!playable) return failure(playable.error());
    const BranchHistory& past = playable->past();
    const double seconds = options.from.value_or(seconds_in(past.start()));
    const Result<> traced = tick_within(*playable, options.file, "--from", seconds).and_then([&](Tick from) {
        return write_trace(past, from, options.trace);
    });
    if (!traced) return failure(traced.error());

    const RecordedRun& recorded = *playable->recording.past->recorded;
    const RunSummary summary{past.end, recorded.hash(past.end), recorded.actors(past.end), *past.anomalies,
                             playable->recording.warnings};
    const std::optional<Difference> first = options.verify ? first_departure(*playable) : std::nullopt;
    const bool verified = playable->verified() && !first;
    const bool found = options.verify && !verified;
    if (!options.json)
        return Outcome{summary.text(*past.level, options.file) + (options.verify ? verdict_on(*playable, first) : ""),
                       found};
    std::string more = fmt::format(R"("verified":{},"as_recorded":{},"damaged":{})", verified, past.recorded != nullptr,
                                   playable->recording.damaged);
    if (first)
        JsonLine{more}
            .open("differs", '{')
            .whole("tick", first->tick)
            .text("actor", first->actor)
            .text("field", first->field)
            .close('}');
    return Outcome{summary.json(more), found};
}

}  // namespace

Verb replay_verb() {
    const auto declare = [](Flags& flags, ReplayOptions& options) {
        flags.file("RECORDING", options.file, "A .scurryrec file", "").required();
        flags.real("--from", options.from, 0, kLatest, "Seek to this time; the trace starts there", "SECONDS");
        add_trace_flags(flags, options.trace);
        flags.on_off("--verify", options.verify, "Exit with 1 unless the file is whole and every hash is repeated");
        flags.on_off("--json", options.json, "Print the result as JSON");
    };
    return make_verb<ReplayOptions>({"replay", "Play a recording to its end", kReplayFooter}, declare, replay);
}

}  // namespace scurry::cli
