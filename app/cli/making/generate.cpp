#include <fmt/core.h>

#include "app/cli/verbs.h"
#include "core/generate/generate.h"
#include "core/io/files/files.h"
#include "core/io/json/json_line.h"

namespace scurry::cli {
namespace {

constexpr const char* kGenerateFooter =
    R"(The same flags always give the same file. Every room can be reached, no door is blocked and nothing overlaps.
A building of several floors has stairs, and an office an elevator too. The population suits its size, unless the
flags say otherwise.

Examples:
  scurry-cli generate -o house.scurry --seed 7
  scurry-cli generate -o villa.scurry --rooms 12 --floors 2 --basement --snakes 0
  scurry-cli generate -o campus.scurry --style office --rooms 1000 --rats 5000)";

struct GenerateOptions {
    LevelOptions level;  ///< Only its flags; no file is read.
    BuildingOptions building;
    std::string style;
    std::string output;
};

std::string floors_as_json(const Level& level) {
    std::vector<std::string> floors;
    floors.reserve(level.floors.size());
    for (const Floor& floor : level.floors) floors.push_back(floor.id);
    std::string text;
    JsonLine json{text};
    json.open("", '{').texts("floors", floors).close('}');
    return text + "\n";
}

Result<Outcome> generate(const GenerateOptions& options) {
    if (const Result<> named = check_output_name(options.output); !named) return failure(named.error());
    if (const Result<> safe = may_write({{path_from_utf8(options.output), FileKind::level}}); !safe)
        return failure(safe.error());
    BuildingOptions building = options.building;
    building.style = options.style == "office" ? BuildingStyle::office : BuildingStyle::house;
    building.seed = options.level.seed.value_or(building.seed);
    Result<Level> level = generate_building(building);
    if (!level) return failure({"", "--rooms and --floors", level.error().cause});
    return apply_flags(*level, options.level)
        .and_then([&] { return save_level(*level, path_from_utf8(options.output)); })
        .map([&] { return options.level.json ? floors_as_json(*level) : summary_of_writing(*level, options.output); });
}

}  // namespace

Verb generate_verb() {
    const auto declare = [](Flags& flags, GenerateOptions& options) {
        BuildingOptions& building = options.building;
        flags.file("-o,--output", options.output, "The level to write", "OUT").required();
        flags.choice("--style", options.style, {"house", "office"}, "The kind of building (default house)");
        flags.whole("--rooms", building.rooms, 1, kMostGeneratedRooms,
                    fmt::format("Rooms on each floor, halls included (default {})", building.rooms));
        flags.whole("--floors", building.floors, 1, kMostGeneratedFloors,
                    "Floors, not counting the basement (default 1)");
        flags.on_off("--basement", building.basement, "Add a basement");
        add_simulation_flags(flags, options.level,
                             {kNothingSimulated, "Picks the building, and is the seed of its run (default 1)"});
    };
    return make_verb<GenerateOptions>(
        {"generate", "Write a furnished house or office, made from a seed", kGenerateFooter}, declare, generate);
}

}  // namespace scurry::cli
