#include "tests/benchmarks/library.h"

#include <scurry/game.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <functional>
#include <numeric>
#include <optional>

#include "core/generate/generate.h"
#include "core/io/level/level_text.h"
#include "core/level/lookup.h"
#include "tests/benchmarks/building.h"
#include "tests/benchmarks/measuring.h"

namespace scurry {
namespace {

constexpr double kGameFrame = 1.0 / 60;
constexpr int kCallsTimed = 101;
constexpr int kSavesTimed = 11;

api::Run game_in(int columns, int rows, int rats, int snakes) {
    const std::string text = level_to_json(*benchmark_building(columns, rows, rats, snakes), Defaults::left_out);
    return api::Run{api::Level::parse(text, "office.scurry")};
}

double median_of(const std::function<void()>& work) {
    std::vector<double> times(kSavesTimed);
    for (double& time : times) time = seconds_for(work);
    return median(times);
}

void print_within_frame(std::string_view measure, double seconds, std::string_view beside = "") {
    print_row(measure, fmt::format("{:.2f} ms", seconds * 1e3), beside, "", "16.7 ms", seconds < kGameFrame);
}

void measure_saving() {
    api::Run run = game_in(10, 10, 195, 5);
    run.keep_recent();
    run.spawn("guard", "person", {2, 2, 0});
    for (int tick = 0; tick < 4200; ++tick) {
        run.drive("guard", {2 + 0.01 * (tick % 100), 2, 0}, 0);
        run.advance(kGameFrame);
    }
    const std::filesystem::path file = std::filesystem::temp_directory_path() / fmt::format("{}.scurryrec", getpid());
    std::vector<std::uint8_t> saved = run.save();
    print_within_frame("saving 200 animals in 100 rooms", median_of([&] { saved = run.save(); }),
                       fmt::format("{} kB", saved.size() / 1000));
    print_within_frame("asking to save their last minute", wall_seconds_for([&] { run.save_recent(file); }));
    while (std::ranges::count(run.events(), std::string_view{"saved"}, &ScurryEvent::type) == 0) {
        usleep(10'000);
        run.advance(0);
    }
    std::filesystem::remove(file);
    print_within_frame("restoring them", median_of([&] { run.restore(saved); }));
}

/// Every frame of a game's first minute, with a crate added every two seconds.
void measure_frames() {
    static constexpr std::array kCrate{ScurryPart{{0, 0, 0}, {0.5, 0.5, 0.5}, 0}};
    Level office = generate_building({.style = BuildingStyle::office, .rooms = 100}).value();
    office.population.counts = {{"rat", {200, 200}}, {"snake", {5, 5}}, {"person", {5, 5}}};
    const api::Level level = api::Level::parse(level_to_json(office, Defaults::left_out), "office.scurry");
    std::optional<api::Run> run;
    const double loading = seconds_for([&] { run.emplace(level); });
    std::vector<double> frames(3600);
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        const Vec2 place = office.floors[0].objects.at(frame / 10).pose.pos + 0.7;
        frames[frame] = seconds_for([&] {
            if (frame % 120 == 119) run->put_object(fmt::format("added-{}", frame), {place.x, place.y, 0}, 0, kCrate);
            run->advance(kGameFrame);
            run->actors();
        });
    }
    const double mean = std::reduce(frames.begin(), frames.end()) / static_cast<double>(frames.size());
    const double worst = std::ranges::max(frames);
    print_row("a game's worst frame", fmt::format("{:.2f} ms", worst * 1e3),
              fmt::format("the mean, {:.2f} ms; loading, {:.0f} ms", mean * 1e3, loading * 1e3),
              fmt::format("{:.1f} mean frames", worst / mean), "15, or 2 ms", worst <= std::max(15 * mean, 2e-3));
}

/// The slowest frame after a rat is sent to the first corner of the building, where so many rooms each way are shut
/// off.
double worst_frame_of_a_vain_order(int rooms_across) {
    Level level = *benchmark_building(10, 10, 0, 0);
    Floor& floor = level.floors[0];
    for (Door& door : floor.doors) {
        const Vec2 end = floor.walls[index_by_id(floor.walls, door.wall).value()].to;
        door.open = std::max(end.x, end.y) != kRoomSide * rooms_across;
    }
    api::Run run{api::Level::parse(level_to_json(level, Defaults::left_out), "office.scurry")};
    run.spawn("sent", "rat", {47.5, 47.5, 0});
    run.send("sent", {2.5, 2.5, 0});
    double worst = 0;
    for (int frame = 0; frame < 120; ++frame) worst = std::max(worst, seconds_for([&] { run.advance(kGameFrame); }));
    return worst;
}

void measure_vain_orders() {
    print_within_frame("the worst frame of an order into a shut room, of 100", worst_frame_of_a_vain_order(1));
    print_within_frame("into 25 that are shut off together", worst_frame_of_a_vain_order(5));
}

using TypedCall = void (*)(api::Run& run, const std::string& id, double x);

/// The call alone, and with the tick that carries it out, in a building without animals.
std::pair<double, double> seconds_of(api::Run& run, std::string_view name, TypedCall call) {
    std::vector<double> calls;
    std::vector<double> whole;
    for (int i = 0; i < kCallsTimed; ++i) {
        const std::string id = fmt::format("{} {}", name, i);
        calls.push_back(wall_seconds_for([&] { call(run, id, 2 + 0.001 * i); }));
        whole.push_back(calls.back() + wall_seconds_for([&] { run.advance(kGameFrame); }));
    }
    return {median(calls), median(whole)};
}

void measure_calls() {
    static constexpr std::array kParts{ScurryPart{{0, 0, 0}, {0.1, 0.1, 0.1}, 0}};
    static constexpr std::array kOutline{ScurryPoint{1, 1}, ScurryPoint{2, 1}, ScurryPoint{2, 2}};
    const std::vector<std::pair<std::string_view, TypedCall>> calls{
        {"drive", [](api::Run& run, const std::string& /*id*/, double x) { run.drive("guard", {x, 3, 0}, 0); }},
        {"sound_at", [](api::Run& run, const std::string& /*id*/, double x) { run.sound_at({x, 2, 0}, 1); }},
        {"move_object",
         [](api::Run& run, const std::string& /*id*/, double x) { run.move_object("box", {x, 1, 0}, 0); }},
        {"spawn and remove",
         [](api::Run& run, const std::string& id, double x) {
             run.spawn(id, "rat", {x, 2, 0});
             run.remove(id);
         }},
        {"set_zone",
         [](api::Run& run, const std::string& id, double /*x*/) { run.set_zone(id, SCURRY_AREA, kOutline, 0); }},
        {"put_object",
         [](api::Run& run, const std::string& id, double x) { run.put_object(id, {x, 4, 0}, 0, kParts); }}};
    std::array runs{game_in(2, 2, 0, 0), game_in(10, 10, 0, 0)};
    for (api::Run& run : runs) {
        run.spawn("guard", "person", {2, 3, 0});
        run.put_object("box", {2, 1, 0}, 0, kParts);
    }
    for (const auto& [name, call] : calls) {
        const double in_small = seconds_of(runs[0], name, call).second;
        const auto [alone, in_large] = seconds_of(runs[1], name, call);
        print_row(fmt::format("`{}` and its tick in 100 rooms", name), fmt::format("{:.0f} µs", in_large * 1e6),
                  fmt::format("4 rooms, {:.0f} µs", in_small * 1e6),
                  fmt::format("the call alone, {:.1f} µs", alone * 1e6), "100 µs", in_large < 1e-4);
    }
}

}  // namespace

void measure_library() {
    measure_frames();
    measure_vain_orders();
    measure_saving();
    measure_calls();
}

}  // namespace scurry
