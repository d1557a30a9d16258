#include "core/soak/soak.h"

#include <fmt/core.h>

#include <chrono>

#include "app/cli/interruption.h"
#include "app/cli/judging/soak_output.h"
#include "app/cli/ranges.h"
#include "app/cli/verbs.h"
#include "core/condition/foregone.h"
#include "core/io/files/files.h"
#include "core/io/files/parallel.h"
#include "core/sim/run/simulation.h"
#include "core/soak/shrunk_files.h"
#include "core/species/loaded.h"

namespace scurry::cli {
namespace {

constexpr const char* kSoakFooter = R"(The exit status is 1 where there was an anomaly. Anomalies that look alike are
reported as one bug. Ctrl+C prints what has finished; with --report, the same
command goes on from there.

Examples:
  scurry-cli soak house.scurry --seeds 1..1000 --seconds 600 --harass --shrink bugs
  scurry-cli soak house.scurry --seeds 1..1000 --shard 2/8 --report part-2.json)";

struct SoakOptions {
    LevelOptions level;
    SeedRange seeds;
    Shard shard;
    bool harass = false;
    std::string shrink;
    std::string report;
};

/// Tells of progress and saves the report, now and then.
class SoakKeeper {
public:
    explicit SoakKeeper(const SoakOptions& options) : options_(options) {}

    Result<> save(const SoakReport& report, const std::vector<Bug>& bugs) const {
        if (options_.report.empty()) return {};
        return write_file(path_from_utf8(options_.report), report_to_json(report, bugs));
    }

    void note(const SoakReport& report) {
        const Clock::time_point now = Clock::now();
        if (now < due_) return;
        const std::vector<Bug> bugs = bugs_in(report);
        fmt::print(stderr, "scurry-cli: {} of {} runs, {}\n", report.runs.size(),
                   options_.shard.size_in(options_.seeds), counted(bugs.size(), "bug", "bugs"));
        if (const Result<> saved = save(report, bugs); !saved)
            fmt::print(stderr, "scurry-cli: warning: {}\n", saved.error().message());
        // A long report takes a while to write, and the runs wait for it.
        due_ = Clock::now() + std::max<Clock::duration>(std::chrono::seconds{2}, 50 * (Clock::now() - now));
    }

private:
    using Clock = std::chrono::steady_clock;

    const SoakOptions& options_;
    Clock::time_point due_ = Clock::now();
};

Result<> resume_soak(Soak& soak, const std::string& file) {
    std::error_code absent;
    if (!is_regular_file(path_from_utf8(file), absent) || is_empty(path_from_utf8(file), absent)) return {};
    const Result<SoakReport> earlier = load_soak_report(file);
    const Result<> resumed = earlier ? soak.resume(*earlier) : failure(earlier.error());
    if (resumed) return {};
    return failure({file, resumed.error().place, resumed.error().cause + "; remove it, or name another report"});
}

Result<Outcome> carry_out(Soak& soak, const SoakOptions& options) {
    SoakKeeper keeper{options};
    const Result<> ready =
        resume_soak(soak, options.report).and_then([&] { return keeper.save(soak.report(), bugs_in(soak.report())); });
    if (!ready) return failure(ready.error());

    const std::atomic<bool>& stop = catch_interruption();
    soak.run(options.shard, stop, [&keeper](const SoakReport& report) { keeper.note(report); });
    Result<std::vector<Bug>> bugs = bugs_in(soak.report());
    Result<> saved = keeper.save(soak.report(), *bugs);
    if (saved && !options.shrink.empty() && !bugs->empty() && !stop) {
        fmt::print(stderr, "scurry-cli: shrinking {}\n", counted(bugs->size(), "bug", "bugs"));
        bugs = shrink_bugs(soak, path_from_utf8(options.shrink), stop);
        saved = bugs ? keeper.save(soak.report(), *bugs) : failure(bugs.error());
    }
    if (!saved) return failure(saved.error());
    return soak_outcome(soak.report(), *bugs, options.level.json);
}

Result<Outcome> soak_level(const SoakOptions& options) {
    Result<LoadedLevel> loaded = open_level_or_run(options.level);
    if (!loaded) return failure(loaded.error());
    // Before the report is read, since going on from it is no slip.
    const Result<> safe = may_write({{path_from_utf8(options.report), FileKind::soak_report},
                                     {path_from_utf8(options.shrink), FileKind::folder, true}});
    if (!safe) return failure(safe.error());
    loaded->level.seed = options.seeds.first;
    print_warnings(options.level, loaded->warnings);
    if (!has_animals(loaded->level))
        return failure(
            {options.level.file, "", "there is nothing to soak: it has no animals; add some, as with --rats 4"});
    print_warnings(options.level,
                   Simulation{std::make_shared<const Level>(loaded->level), loaded_species()}.warnings());

    Soak soak{std::move(loaded->level), options.seeds, options.level.seconds, options.harass};
    Result<Outcome> outcome;
    with_thread_limit(options.level.threads.value_or(std::numeric_limits<int>::max()),
                      [&] { outcome = carry_out(soak, options); });
    return outcome;
}

void declare_soak(Flags& flags, SoakOptions& options) {
    flags
        .parsed(
            "--seeds", [&](const std::string& text) { return take_seeds(text, options.seeds); },
            "The first and the last seed to run", "A..B")
        .required();
    flags.on_off("--harass", options.harass, "Chase the animals, shove furniture at them and slam doors");
    flags.file("--shrink", options.shrink, "Save each bug in this folder, as the smallest level that shows it", "DIR");
    flags.parsed(
        "--shard", [&](const std::string& text) { return take_shard(text, options.shard); },
        "Run only the Ith of every N seeds; see scurry-cli merge", "I/N");
    flags.file("--report", options.report, "Keep the JSON report in this file as it grows, and go on from it");
    flags.text("LEVEL", options.level.file, "A .scurry level, a Sweet Home 3D home, a scene or a recording", "")
        .required();
    add_scene_flags(flags, options.level);
    add_simulation_flags(flags, options.level,
                         {"How long each run is (default 60)", "Has no effect here: see --seeds"});
}

}  // namespace

Verb soak_verb() {
    return make_verb<SoakOptions>({"soak", "Run many seeds on all cores, and shrink what goes wrong", kSoakFooter},
                                  declare_soak, soak_level);
}

}  // namespace scurry::cli
