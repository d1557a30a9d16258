// Measures how scurry-cli's work grows with its input. docs/performance.md gives the method and the figures.
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <stdexcept>
#include <string>

#include "core/io/level/level_file.h"
#include "tests/benchmarks/building.h"
#include "tests/benchmarks/measuring.h"

namespace scurry {
namespace {

struct Cost {
    double seconds = kInfinity;
    double megabytes = 0;
};

/// The least of three runs of the whole program.
Cost cost_of_command(std::vector<std::string> words) {
    std::vector<char*> arguments{nullptr};
    words.insert(words.begin(), SCURRY_CLI);
    for (std::string& word : words) arguments.insert(arguments.end() - 1, word.data());
    posix_spawn_file_actions_t silence;
    posix_spawn_file_actions_init(&silence);
    posix_spawn_file_actions_addopen(&silence, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    Cost cost;
    for (int run = 0; run < 3; ++run) {
        pid_t child = 0;
        int status = 0;
        rusage usage{};
        // `check` exits with 1 for a finding.
        if (posix_spawn(&child, SCURRY_CLI, &silence, nullptr, arguments.data(), environ) != 0 ||
            wait4(child, &status, 0, &usage) < 0 || !WIFEXITED(status) || WEXITSTATUS(status) > 1)
            throw std::runtime_error("scurry-cli " + words[1] + " has failed\n");
        const double seconds = static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                               static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
        cost = {std::min(cost.seconds, seconds), static_cast<double>(usage.ru_maxrss) * 1024 / 1e6};
    }
    posix_spawn_file_actions_destroy(&silence);
    return cost;
}

Cost cost_of(const Level& level, std::vector<std::string> words) {
    if (const Result<> saved = save_level(level, "level.scurry"); !saved)
        throw std::runtime_error(saved.error().message());
    words.insert(words.begin() + 1, "level.scurry");
    return cost_of_command(std::move(words));
}

Floor floor_within(const std::vector<Vec2>& corners, const std::string& id) {
    Floor floor{.id = id};
    for (std::size_t i = 0; i < corners.size(); ++i)
        floor.walls.push_back(
            {.id = fmt::format("{}-wall-{}", id, i), .from = corners[i], .to = corners[(i + 1) % corners.size()]});
    return floor;
}

Level with_rats(std::vector<Floor> floors) {
    return {.floors = std::move(floors), .population = {.counts = {{"rat", {5, 5}}}}};
}

Level ring_of(int walls) {
    std::vector<Vec2> corners;
    corners.reserve(static_cast<std::size_t>(walls));
    for (int i = 0; i < walls; ++i) corners.push_back(direction_of(360.0 * i / walls) * 20.0);
    return with_rats({floor_within(corners, "ground")});
}

Level tower_of(int storeys) {
    std::vector<Floor> floors;
    for (int i = 0; i < storeys; ++i) {
        Floor& floor = floors.emplace_back(floor_within({{0, 0}, {8, 0}, {8, 6}, {0, 6}}, fmt::format("floor-{}", i)));
        floor.elevation = 2.7 * i;
        floor.objects.push_back({.id = fmt::format("sofa-{}", i), .kind = "sofa", .pose = {{2, 2}}});
    }
    return with_rats(std::move(floors));
}

Level gallery_along(double yaw) {
    const Vec2 length = direction_of(yaw) * 2000.0;
    const Vec2 width = left_of(direction_of(yaw)) * 10.0;
    return with_rats({floor_within({{0, 0}, length, length + width, width}, "ground")});
}

/// Of recording them, one in each tick, and of playing that.
std::pair<Cost, Cost> costs_of_adds(int count) {
    Level level = *benchmark_building(2, 2, 0, 0);
    for (int i = 0; i < count; ++i) {
        const Vec2 pos = Vec2{i % 60, i / 60} * 0.15 + 0.5;
        level.script.push_back(
            {seconds_in(i), AddObject{{.id = fmt::format("added-{}", i), .kind = "bin", .pose = {pos}}}});
    }
    const Cost recording =
        cost_of(level, {"run", "--seconds", fmt::format("{}", seconds_in(count)), "--record", "run.scurryrec"});
    return {recording, cost_of_command({"replay", "run.scurryrec", "--verify"})};
}

void print_time(std::string_view measure, std::string_view fewer, Cost small, Cost large) {
    const double ratio = large.seconds / small.seconds;
    print_row(measure, fmt::format("{:.2f} s", large.seconds), fmt::format("{}, {:.3f} s", fewer, small.seconds),
              fmt::format("{:.1f}× as long", ratio), "13×", ratio <= 13);
}

void print_memory(std::string_view measure, std::string_view other, Cost small, Cost large, double target) {
    const double ratio = large.megabytes / small.megabytes;
    print_row(measure, fmt::format("{:.0f} MB", large.megabytes), fmt::format("{}, {:.0f} MB", other, small.megabytes),
              fmt::format("{:.2f}× as much", ratio), fmt::format("{:g}×", target), ratio <= target);
}

void measure_growth() {
    print_heading();
    print_time("`check` of a ring of 5000 walls", "500 walls", cost_of(ring_of(500), {"check"}),
               cost_of(ring_of(5000), {"check"}));
    const std::vector<std::string> convert{"convert", "-o", "ring.glb"};
    print_time("`convert` of it to glTF", "500 walls", cost_of(ring_of(500), convert), cost_of(ring_of(5000), convert));
    const std::vector<std::string> report{"report", "--seconds", "2", "--seeds", "1..1"};
    print_time("`report` on 200 floors", "20 floors", cost_of(tower_of(20), report), cost_of(tower_of(200), report));

    const auto [recording_few, playing_few] = costs_of_adds(150);
    const auto [recording, playing] = costs_of_adds(1500);
    print_time("recording 1500 adds", "150 adds", recording_few, recording);
    print_memory("its peak memory", "150 adds", recording_few, recording, 3);
    print_time("playing that recording", "150 adds", playing_few, playing);
    print_memory("its peak memory", "150 adds", playing_few, playing, 3);

    const std::vector<std::string> run{"run", "--seconds", "5"};
    print_memory("`run` in a building of 2 km, turned by 45°", "unturned", cost_of(gallery_along(0), run),
                 cost_of(gallery_along(45), run), 1.1);
}

}  // namespace
}  // namespace scurry

int main() try {
    const std::filesystem::path folder = std::filesystem::temp_directory_path() / fmt::format("scurry-{}", getpid());
    create_directory(folder);
    current_path(folder);
    scurry::measure_growth();
    remove_all(folder);
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
