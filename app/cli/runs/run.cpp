#include <fmt/core.h>

#include <utility>

#include "app/cli/runs/run_summary.h"
#include "app/cli/runs/serving.h"
#include "app/cli/verbs.h"
#include "core/io/recording/recording.h"
#include "core/io/state/state_codec.h"
#include "core/io/trace/trace_writer.h"
#include "core/replay/simulated_branch.h"
#include "core/species/loaded.h"

namespace scurry::cli {
namespace {

constexpr const char* kRunFooter = R"(Anomalies are stuck, penetration, jitter, spin, self_crossing, escaped and afloat.
The exit status is 0 even when there are some. Warnings go to standard error.

Examples:
  scurry-cli run home.sh3d --seconds 600 --rats 20 --seed 3
  scurry-cli run house.scurry --trace run.jsonl --every 6
  scurry-cli run house.scurry --record run.scurryrec
  scurry-cli run house.scurry --seconds 10 --load-state noon.state --save-state later.state
  scurry-cli run house.scurry --no-fear --json | jq .anomalies)";

struct RunOptions {
    LevelOptions level;
    TraceOptions trace;
    ServeOptions serve;
    std::string record;
    std::string load_state;
    std::string save_state;
};

/// Where a run goes on from.
struct Resumption {
    State state;
    std::vector<Input> inputs;  ///< What a game had asked for when it saved, and the tuning that the flags change.
};

Result<Resumption> resumption_of(const std::shared_ptr<const Level>& level, const RunOptions& options,
                                 Warnings& warnings) {
    const Result<std::string> bytes = read_file(path_from_utf8(options.load_state));
    if (!bytes) return failure(bytes.error());
    Backlog backlog;
    const Result<State> state = StateCodec(level).restore(*bytes, &backlog);
    if (!state) return failure({options.load_state, state.error().place, state.error().cause});
    if (options.level.seed.value_or(state->seed) != state->seed)
        warnings.push_back(fmt::format("--seed has no effect: the saved run has seed {}", state->seed));
    Level flagged = *state->authored;
    if (const Result<> applied = apply_flags(flagged, options.level); !applied) return failure(applied.error());
    std::vector<Input> first{backlog.actions.begin(), backlog.actions.end()};
    if (flagged.tuning != state->authored->tuning) first.emplace_back(Revise{std::make_shared<const Level>(flagged)});
    return Resumption{*state, std::move(first)};
}

/// Takes the simulation a tick further with those inputs, and says whether it may go on.
using Step = std::function<bool(const std::vector<Input>&)>;

/// `due` are the inputs of the first tick.
Result<> simulate(const Simulation& simulation, const Step& step, std::vector<Input> due, const Warnings& warnings,
                  const RunOptions& options) {
    Result<Serving> serving = Serving::start(simulation, options.serve, warnings);
    if (!serving) return failure(serving.error());
    std::optional<TraceWriter> trace;
    if (!options.trace.file.empty()) {
        trace.emplace(path_from_utf8(options.trace.file), *simulation.state().layout->level, simulation,
                      options.trace.every);
    }
    for (const Tick end = simulation.tick() + ticks_in(options.level.seconds);
         simulation.tick() < end && (!trace || trace->status());) {
        serving->await_tick(due);
        const bool goes_on = step(due);
        serving->publish(std::exchange(due, {}));
        if (!goes_on) return {};
        if (trace) trace->record(simulation);
    }
    return trace ? trace->finish() : Result<>{};
}

struct Start {
    std::shared_ptr<const Level> level;  ///< As it was loaded, which is how a later run will be given it.
    std::optional<Resumption> from;
    Warnings warnings;
};

/// `finish` closes whatever `step` writes to.
Result<Outcome> run_with(const Simulation& simulation, const Step& step, const std::function<Result<>()>& finish,
                         const Start& start, const RunOptions& options) {
    const Level named{.name = simulation.state().authored->name, .seed = simulation.state().seed};
    Warnings warnings = start.warnings;
    warnings.insert(warnings.end(), simulation.warnings().begin(), simulation.warnings().end());
    print_warnings(options.level, warnings);

    Result<> done =
        simulate(simulation, step, start.from ? start.from->inputs : std::vector<Input>{}, warnings, options);
    if (done) done = finish();
    if (done && !options.save_state.empty())
        done = write_file(path_from_utf8(options.save_state), StateCodec(start.level).save(simulation.state()));
    if (!done) return failure(done.error());
    const RunSummary summary{simulation.tick(), simulation.hash(), simulation.actors(), simulation.anomalies(),
                             warnings};
    return options.level.json ? summary.json() : summary.text(named, options.level.file);
}

Result<Outcome> run_unrecorded(const Start& start, const RunOptions& options) {
    Simulation simulation = start.from ? Simulation{start.from->state} : Simulation{start.level, loaded_species()};
    const auto step = [&simulation](const std::vector<Input>& due) {
        simulation.step(due);
        return true;
    };
    return run_with(simulation, step, [] { return Result<>{}; }, start, options);
}

Result<Outcome> run_recorded(const Start& start, const RunOptions& options) {
    SimulatedBranch branch =
        start.from ? SimulatedBranch{start.from->state, {}, kNoHistory} : SimulatedBranch{start.level, {}, kNoHistory};
    const Tick end = branch.tick() + ticks_in(options.level.seconds);
    RecordingWriter recording{path_from_utf8(options.record), branch, end, {.tick = branch.tick()}, SCURRY_VERSION};
    const auto step = [&](const std::vector<Input>& due) {
        if (!due.empty()) branch.set_inputs(branch.tick() + 1, due);
        branch.advance();
        recording.record(branch);
        return recording.status().has_value();
    };
    return run_with(branch.simulation(), step, [&recording] { return recording.finish(); }, start, options);
}

Result<Outcome> run(const RunOptions& options) {
    Result<LoadedLevel> loaded = open_level(options.level);
    if (!loaded) return failure(loaded.error());
    const auto level = std::make_shared<const Level>(std::move(loaded->level));
    // A state may be saved over the one that was loaded, so that one does not count among the inputs.
    const Result<> safe = may_write({{path_from_utf8(options.trace.file), FileKind::trace},
                                     {path_from_utf8(options.record), FileKind::recording},
                                     {path_from_utf8(options.save_state), FileKind::state}});
    if (!safe) return failure(safe.error());
    std::optional<Resumption> from;
    if (!options.load_state.empty()) {
        Result<Resumption> read = resumption_of(level, options, loaded->warnings);
        if (!read) return failure(read.error());
        from = std::move(*read);
    }
    const Start start{level, std::move(from), std::move(loaded->warnings)};
    return options.record.empty() ? run_unrecorded(start, options) : run_recorded(start, options);
}

}  // namespace

Verb run_verb() {
    const auto declare = [](Flags& flags, RunOptions& options) {
        add_trace_flags(flags, options.trace);
        flags.file("--record", options.record, "Save the run as a .scurryrec file, for replay, diff and the editor");
        flags.file("--save-state", options.save_state, "Save the state at the end, as a game does");
        flags.file("--load-state", options.load_state,
                   "Go on from a saved state for --seconds more, with its seed, actors and tuning");
        add_serve_flags(flags, options.serve);
        add_level_argument(flags, options.level);
        add_simulation_flags(flags, options.level);
    };
    return make_verb<RunOptions>({"run", "Simulate a level, and report its hash and anomalies", kRunFooter}, declare,
                                 run);
}

}  // namespace scurry::cli
