// Measures the simulation beside DetourCrowd and Recast. docs/performance.md gives the method and the figures.
#include "core/sim/run/simulation.h"

#include <malloc.h>
#include <unistd.h>

#include <stdexcept>
#include <utility>

#include "core/io/files/parallel.h"
#include "core/io/recording/recording.h"
#include "core/level/revisions.h"
#include "core/replay/run.h"
#include "core/sim/run/state.h"
#include "core/soak/soak.h"
#include "core/species/loaded.h"
#include "tests/benchmarks/attaching.h"
#include "tests/benchmarks/building.h"
#include "tests/benchmarks/library.h"
#include "tests/benchmarks/measuring.h"
#include "tests/benchmarks/peer.h"

namespace scurry {
namespace {

constexpr int kSecondsOfARun = 60;
constexpr int kLaps = 21;
constexpr int kRepeats = 3;

/// Something whose every tick is timed, from the first.
struct Runner {
    std::function<void()> step;
    int animals = 0;
    double preparing = 0;
    double seconds = 0;
    double worst = 0;

    void run_a_second() {
        for (int tick = 0; tick < kTickRate; ++tick) {
            const double taken = seconds_for(step);
            seconds += taken;
            worst = std::max(worst, taken);
        }
    }
    double nanoseconds() const { return seconds * 1e9 / kSecondsOfARun / kTickRate / animals; }
    std::string in_words() const { return fmt::format("{:.0f} ns (worst {:.1f} ms)", nanoseconds(), worst * 1e3); }
};

/// Loaded as the library loads a game's level.
Runner runner_of(Simulation& simulation, std::string_view kind) {
    return {[&simulation] { simulation.step(); },
            static_cast<int>(std::ranges::count(simulation.actors(), kind, &ActorView::kind)),
            seconds_for([&simulation] { simulation.prepare_routes(); })};
}

void print_speed(std::string_view measure, const Runner& ours, const Runner& peer, double target) {
    const double ratio = peer.nanoseconds() / ours.nanoseconds();
    print_row(fmt::format(fmt::runtime(measure), ours.animals), ours.in_words(), "DetourCrowd, " + peer.in_words(),
              fmt::format("{:.1f}× as fast", ratio), fmt::format("{:g}×", target), ratio >= target);
}

/// They take turns, so that whatever slows the machine slows them all.
void measure_ticks() {
    Simulation large(benchmark_building(40, 25, 10'000, 0), loaded_species());
    Simulation small(benchmark_building(10, 10, 1000, 0), loaded_species());
    Simulation with_snakes(benchmark_building(10, 10, 0, 300), loaded_species());
    const std::unique_ptr<dtNavMesh> mesh = bake_with_recast(small.world().solids());
    PeerCrowd crowd(*mesh, small.actors());
    Runner many_rats = runner_of(large, "rat");
    Runner rats = runner_of(small, "rat");
    Runner snakes = runner_of(with_snakes, "snake");
    Runner peer{[&crowd] { crowd.step(); }, crowd.size()};
    for (int second = 0; second < kSecondsOfARun; ++second) {
        for (Runner* runner : {&rats, &snakes, &peer, &many_rats}) runner->run_a_second();
    }
    const double megabytes = peak_megabytes();
    fmt::print("DetourCrowd has {} agents, at a mean speed of {:.2f} m/s.\n", crowd.size(), crowd.mean_speed());
    print_heading();
    print_speed("a rat's tick, {} rats in 100 rooms", rats, peer, 10);
    print_speed("a snake's tick, {} snakes in 100 rooms", snakes, peer, 4);
    print_speed("a rat's tick, {} rats in 1000 rooms", many_rats, peer, 6);
    print_row("preparing the routes of 100 rooms, at loading", fmt::format("{:.2f} s", rats.preparing),
              fmt::format("1000 rooms, {:.2f} s", many_rats.preparing),
              fmt::format("{:.1f} times the time", many_rats.preparing / rats.preparing), "13 times",
              many_rats.preparing <= 13 * rats.preparing);
    print_row("peak memory, with all four at once", fmt::format("{:.0f} MB", megabytes), "", "", "300 MB",
              megabytes < 300);
}

std::shared_ptr<const Level> bare_room_with(int rats) {
    Floor floor{.id = "ground"};
    Vec2 corner{6, 6};
    for (const char* side : {"north", "west", "south", "east"})
        floor.walls.push_back({side, std::exchange(corner, left_of(corner)), corner});
    return std::make_shared<const Level>(Level{.floors = {floor}, .population = {.counts = {{"rat", {rats, rats}}}}});
}

void measure_throng() {
    Simulation thin(bare_room_with(200), loaded_species());
    Simulation dense(bare_room_with(2000), loaded_species());
    Runner few = runner_of(thin, "rat");
    Runner many = runner_of(dense, "rat");
    for (int second = 0; second < kSecondsOfARun; ++second) {
        for (Runner* runner : {&few, &many}) runner->run_a_second();
    }
    const double ratio = many.seconds / few.seconds;
    print_row(fmt::format("a rat's tick, {} in a room of 12 × 12 m", many.animals), many.in_words(),
              fmt::format("{} there, {}", few.animals, few.in_words()),
              fmt::format("{:.0f} times the time in all", ratio), "20 times", ratio <= 20);
}

void measure_soak() {
    const auto level = benchmark_building(3, 3, 50, 10);
    const auto soak_on = [&level](int threads) {
        Soak soak(*level, {1, 16}, 240, false);
        const auto run = [&soak] { soak.run({}, false, [](const SoakReport& /*so_far*/) {}); };
        return wall_seconds_for([&] { with_thread_limit(threads, run); });
    };
    std::vector<double> one;
    std::vector<double> two;
    for (int i = 0; i < kRepeats; ++i) {
        one.push_back(soak_on(1));
        two.push_back(soak_on(2));
    }
    const double ratio = median(one) / median(two);
    print_row("a soak of 16 seeds on two cores", fmt::format("{:.2f} s", median(two)),
              fmt::format("one core, {:.2f} s", median(one)), fmt::format("{:.2f}× as fast", ratio), "1.8×",
              ratio >= 1.8);
}

/// A whole tick of a building without animals, in which the input moves one object.
void measure_moves() {
    const auto level = benchmark_building(10, 10, 0, 0);
    Simulation simulation(level, loaded_species());
    std::vector<double> bakes;
    std::vector<double> scripted;
    std::vector<double> edited;
    for (std::size_t i = 0; i < kLaps; ++i) {
        if (i < kRepeats) bakes.push_back(wall_seconds_for([&] { bake_with_recast(simulation.world().solids()); }));
        Level changed = *simulation.state().authored;
        Object& object = changed.floors[0].objects[90 * i];
        const Input move = Action{Move{.id = object.id, .pos = object.pose.pos + 0.1}};
        scripted.push_back(wall_seconds_for([&] { simulation.step({&move, 1}); }));
        object.pose.pos -= 0.1;
        const Input edit = Revise{std::make_shared<const Level>(std::move(changed))};
        edited.push_back(wall_seconds_for([&] { simulation.step({&edit, 1}); }));
    }
    for (const auto& [measure, times] :
         {std::pair{"the world after a script moves an object", scripted}, {"after an edit moves it", edited}}) {
        const double ratio = median(bakes) / median(times);
        print_row(measure, fmt::format("{:.0f} µs", median(times) * 1e6),
                  fmt::format("Recast's bake, {:.0f} ms", median(bakes) * 1e3), fmt::format("{:.0f}× as fast", ratio),
                  "100×", ratio >= 100);
    }
}

double megabytes_in_use() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

Level with_adds(Level level, int count) {
    for (int i = 0; i < count; ++i) {
        const Vec2 pos = Vec2{i % 60, i / 60} * 0.15 + 0.5;
        level.script.push_back(
            {seconds_in(i), AddObject{{.id = fmt::format("added-{}", i), .kind = "bin", .pose = {pos}}}});
    }
    return level;
}

/// An edit in every tick, of a run that keeps its past as the editor's does.
void measure_edits() {
    auto level = benchmark_building(40, 25, 0, 0);
    Run run(level);
    const double before_drag = megabytes_in_use();
    while (run.tick() < Tick{30} * kTickRate) {
        Level next = *level;
        next.floors[0].objects[10'000].pose.pos.x += 0.001;
        level = revision_after(*level, std::move(next));
        run.submit(Revise{level});
        run.step();
    }
    const double drag = megabytes_in_use() - before_drag;
    print_row("memory kept by a 30 s drag in 1000 rooms", fmt::format("{:.0f} MB", drag), "", "", "150 MB", drag < 150);

    Simulation adding(std::make_shared<const Level>(with_adds(*level, 100)), loaded_species());
    const double seconds = seconds_for([&adding] {
        while (adding.tick() < 100) adding.step();
    });
    print_row("100 scripted adds there", fmt::format("{:.2f} s", seconds), "", "", "1 s", seconds < 1);

    Run recorded(std::make_shared<const Level>(with_adds(*benchmark_building(2, 2, 0, 0), 3000)));
    recorded.seek(3000);
    const std::filesystem::path file = std::filesystem::temp_directory_path() / fmt::format("{}.scurryrec", getpid());
    if (const Result<> saved = save_recording(*recorded.past(), file, {}, "benchmark"); !saved)
        throw std::runtime_error(saved.error().message());
    const double before_opening = megabytes_in_use();
    const Recording recording = load_recording(file).value();
    const double opened = megabytes_in_use() - before_opening;
    std::filesystem::remove(file);
    print_row("an open recording of 3000 adds in 4 rooms", fmt::format("{:.0f} MB", opened), "", "", "100 MB",
              opened < 100 && !recording.damaged);
}

}  // namespace
}  // namespace scurry

int main(int argc, char** argv) try {
    const bool only_attaching = argc > 1 && std::string_view{argv[1]} == "attach";
    only_attaching ? scurry::print_heading() : scurry::measure_ticks();
    if (!only_attaching) scurry::measure_throng();
    scurry::measure_attaching();
    if (only_attaching) return 0;
    scurry::measure_moves();
    scurry::measure_edits();
    scurry::measure_library();
    scurry::measure_soak();
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
