#include "app/cli/verbs.h"
#include "core/io/files.h"
#include "core/io/json_line.h"

namespace scurry::cli {
namespace {

std::string floors_as_json(const Level& level) {
    std::vector<std::string> floors;
    floors.reserve(level.floors.size());
    for (const Floor& floor : level.floors) floors.push_back(floor.id);
    std::string text;
    JsonLine json{text};
    json.open("", '{').texts("floors", floors).close('}');
    return text + "\n";
}

}  // namespace

Result<std::string> generate(const GenerateOptions& options) {
    if (const Result<> named = check_output_name(options.output); !named) return failure(named.error());
    BuildingOptions building = options.building;
    building.seed = options.level.seed.value_or(building.seed);
    Result<Level> level = generate_building(building);
    if (!level) return failure({"", "--rooms and --floors", level.error().cause});
    return apply_flags(*level, options.level)
        .and_then([&] { return save_level(*level, path_from_utf8(options.output)); })
        .map([&] { return options.level.json ? floors_as_json(*level) : summary_of_writing(*level, options.output); });
}

}  // namespace scurry::cli
