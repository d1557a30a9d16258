#include <fmt/format.h>

#include "app/cli/verbs.h"
#include "core/io/json_line.h"
#include "core/io/limits.h"
#include "core/io/trace_writer.h"

namespace scurry::cli {
namespace {

constexpr const char* kRunFooter = R"(Anomalies are stuck, penetration, jitter, spin, self_crossing and escaped.
The exit status is 0 even when there are some. Warnings go to standard error.

Examples:
  scurry-cli run home.sh3d --seconds 600 --rats 20 --seed 3
  scurry-cli run house.scurry --trace run.jsonl --every 6
  scurry-cli run house.scurry --no-fear --json | jq .anomalies)";

struct RunOptions {
    LevelOptions level;
    std::string trace;
    Tick every = 1;
};

Result<> simulate(Simulation& simulation, const Level& level, const RunOptions& options) {
    const Tick end = ticks_in(options.level.seconds);
    if (options.trace.empty()) {
        while (simulation.tick() < end) simulation.step();
        return {};
    }
    TraceWriter trace{path_from_utf8(options.trace), level, simulation, options.every};
    while (simulation.tick() < end && trace.status()) {
        simulation.step();
        trace.record(simulation);
    }
    return trace.finish();
}

std::string run_as_json(const Simulation& simulation, const Warnings& warnings) {
    std::string text;
    JsonLine json{text};
    json.open("", '{').whole("ticks", simulation.tick()).text("hash", simulation.hash()).open("anomalies", '[');
    for (const Anomaly& anomaly : simulation.anomalies()) {
        json.open("", '{').text("kind", anomaly.kind).text("actor", anomaly.actor).whole("tick", anomaly.tick);
        json.point("pos", anomaly.pos).close('}');
    }
    json.close(']').texts("warnings", warnings).close('}');
    return text + "\n";
}

/// "8 rats, 2 snakes, 1 person".
std::string census_of(const Simulation& simulation) {
    std::map<std::string, std::size_t> counts;
    for (const ActorView& actor : simulation.actors()) ++counts[std::string{actor.kind}];
    std::vector<std::string> kinds;
    kinds.reserve(counts.size());
    for (const auto& [kind, count] : counts)
        kinds.push_back(counted(count, kind, kind == "person" ? "people" : kind + "s"));
    return kinds.empty() ? "no animals or people" : fmt::format("{}", fmt::join(kinds, ", "));
}

std::string run_as_text(const Simulation& simulation, const Level& level, const RunOptions& options) {
    constexpr std::size_t kMostListed = 20;
    const std::vector<Anomaly> anomalies = simulation.anomalies();
    std::string text =
        fmt::format("{}: {}\nRan {:g} s ({} ticks) with seed {}. Hash {}\n{}\n",
                    level.name.empty() ? options.level.file : level.name, census_of(simulation),
                    seconds_in(simulation.tick()), simulation.tick(), level.seed, simulation.hash(),
                    anomalies.empty() ? "No anomalies." : counted(anomalies.size(), "anomaly:", "anomalies:"));
    for (std::size_t i = 0; i < std::min(anomalies.size(), kMostListed); ++i) {
        const Anomaly& anomaly = anomalies[i];
        text += fmt::format("  {:<13} {} at {:.2f} s (tick {}), at ({:.2f}, {:.2f})\n", anomaly.kind, anomaly.actor,
                            seconds_in(anomaly.tick), anomaly.tick, anomaly.pos.x, anomaly.pos.y);
    }
    if (anomalies.size() > kMostListed)
        text += fmt::format("  and {} more; --json lists all\n", anomalies.size() - kMostListed);
    return text;
}

Result<Outcome> run(const RunOptions& options) {
    if (const Result<> safe = protect_input(options.level, options.trace); !safe) return failure(safe.error());
    Result<LoadedLevel> loaded = open_level(options.level);
    if (!loaded) return failure(loaded.error());
    const auto level = std::make_shared<const Level>(std::move(loaded->level));
    Simulation simulation{level};
    Warnings& warnings = loaded->warnings;
    warnings.insert(warnings.end(), simulation.warnings().begin(), simulation.warnings().end());
    print_warnings(options.level, warnings);
    return simulate(simulation, *level, options).map([&] {
        return options.level.json ? run_as_json(simulation, warnings) : run_as_text(simulation, *level, options);
    });
}

}  // namespace

Verb run_verb() {
    const auto declare = [](Flags& flags, RunOptions& options) {
        flags.file("--trace", options.trace, "Write every actor's state to this file, as JSON Lines");
        flags.whole("--every", options.every, 1, ticks_in(kLatest),
                    "Ticks between lines of the trace (default 1; 60 is a second)", "TICKS");
        add_level_argument(flags, options.level);
        add_simulation_flags(flags, options.level);
    };
    return make_verb<RunOptions>({"run", "Simulate a level, and report its hash and anomalies", kRunFooter}, declare,
                                 run);
}

}  // namespace scurry::cli
