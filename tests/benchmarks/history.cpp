// Measures what a run's history costs. docs/performance.md gives the method and the figures.
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "core/base/random.h"
#include "core/io/level/level_file.h"
#include "core/io/recording/recording.h"
#include "core/replay/run.h"
#include "core/species/loaded.h"
#include "tests/benchmarks/measuring.h"

namespace scurry {
namespace {

constexpr int kSeeks = 100;
constexpr Tick kLap = 600;
constexpr Tick kTimedTicks = Tick{300} * kTickRate;

/// As the editor has it, with a rat in the docks.
Run inspected_run(const std::shared_ptr<const Level>& level) {
    Run run(level);
    const auto start = run.snapshot();
    run.inspect(std::ranges::find(start->actors, "rat", &ActorView::kind)->id);
    return run;
}

/// The two take turns, so that whatever slows the machine slows both.
void measure_ticks(const std::shared_ptr<const Level>& level) {
    Run run = inspected_run(level);
    Simulation bare(level, loaded_species());
    double without = 0;
    double with = 0;
    for (Tick next = kLap; next <= kTimedTicks; next += kLap) {
        without += seconds_for([&] {
            while (bare.tick() < next) bare.step();
        });
        with += seconds_for([&] { run.seek(next); });
    }
    const double micro = 1e6 / static_cast<double>(kTimedTicks);
    print_row("a tick of 100 animals, keeping history", fmt::format("{:.1f} µs", with * micro),
              fmt::format("without, {:.1f} µs", without * micro), fmt::format("{:+.0f}%", (with / without - 1) * 100),
              "25%", with / without <= 1.25);
}

void measure_seeks(const std::shared_ptr<const Level>& level, Tick end) {
    Run run = inspected_run(level);
    run.seek(end);
    Random random{1};
    std::vector<double> times;
    for (int i = 0; i < kSeeks; ++i) {
        const auto tick = static_cast<Tick>(random.unit() * static_cast<double>(run.end()));
        times.push_back(1000 * seconds_for([&] {
                            run.seek(tick);
                            run.snapshot();
                        }));
    }
    const double worst = std::ranges::max(times);
    print_row(fmt::format("the worst of {} seeks in {:g} s of them", kSeeks, seconds_in(end)),
              fmt::format("{:.0f} ms", worst), fmt::format("the median, {:.0f} ms", median(times)), "", "100 ms",
              worst <= 100);
    print_row("their peak memory", fmt::format("{:.0f} MB", peak_megabytes()), "", "", "256 MB",
              peak_megabytes() <= 256);
}

Result<> measure_file(const std::shared_ptr<const Level>& level, Tick end) {
    const std::filesystem::path file = std::filesystem::temp_directory_path() / "scurry-benchmark.scurryrec";
    Result<> saved;
    const double saving =
        seconds_for([&] { saved = save_recording({.level = level, .end = end}, file, {}, "benchmark"); });
    if (!saved) return saved;
    const double opening = seconds_for([&] { saved = load_recording(file).map([](const Recording& /*whole*/) {}); });
    const double megabytes = static_cast<double>(file_size(file)) / 1e6;
    print_row("a recording of them", fmt::format("{:.0f} MB", megabytes),
              fmt::format("saved in {:.0f} s, opened in {:.1f} s", saving, opening), "", "100 MB", megabytes <= 100);
    remove(file);
    return saved;
}

Result<> measure(const std::filesystem::path& file, double seconds) {
    Result<LoadedLevel> loaded = load_level(file);
    if (!loaded) return failure(loaded.error());
    for (Floor& floor : loaded->level.floors) floor.actors.clear();
    loaded->level.script.clear();
    loaded->level.population = {
        .counts = {{"rat", {80, 80}}, {"snake", {10, 10}}, {"spider", {10, 10}}, {"person", {2, 2}}}};
    const auto level = std::make_shared<const Level>(std::move(loaded->level));
    print_heading();
    measure_ticks(level);
    measure_seeks(level, ticks_in(seconds));
    return measure_file(level, ticks_in(seconds));
}

}  // namespace
}  // namespace scurry

int main(int argc, char** argv) {
    const double seconds = argc > 2 ? std::strtod(argv[2], nullptr) : 3600;
    if (argc < 2 || !(seconds >= 1 && seconds <= 1e6)) {
        fmt::print(stderr, "usage: benchmark_history LEVEL [SECONDS]\n");
        return 2;
    }
    const scurry::Result<> done = scurry::measure(argv[1], seconds);
    if (!done) fmt::print(stderr, "{}\n", done.error().message());
    return done ? 0 : 2;
}
