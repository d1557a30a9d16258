#include "app/cli/verbs.h"
#include "core/io/export/exports.h"
#include "core/io/files/files.h"
#include "core/io/json/json_line.h"
#include "core/io/level/level_checks.h"
#include "core/sim/spawn/bake.h"
#include "core/species/loaded.h"

namespace scurry::cli {
namespace {

constexpr const char* kConvertFooter =
    R"(Models and textures that OUT cannot reach go to the folder NAME.assets beside it.
The seed, counts and tuning that the flags give are kept in OUT. A failed write leaves the old file.
A level refers to its scene and does not copy it. Its .glb holds only what was added, to lay over the scene.

Examples:
  scurry-cli convert home.sh3d -o home.scurry
  scurry-cli convert house.scurry -o house.glb
  scurry-cli convert house.scurry -o baked.scurry --bake --rats 12 --seed 4)";

struct ConvertOptions {
    LevelOptions level;
    std::string output;
    bool bake = false;
};

/// A level may be converted in place.
Result<> check_conversion(const LoadedLevel& loaded, const ConvertOptions& options) {
    const FileKind kind = is_glb_name(options.output) ? FileKind::glb : FileKind::level;
    Paths inputs = files_read();
    if (kind == FileKind::level && !loaded.imported) std::erase(inputs, path_from_utf8(options.level.file));
    return check_outputs({{path_from_utf8(options.output), kind}}, inputs);
}

Result<> write_level(LoadedLevel& loaded, const ConvertOptions& options) {
    if (is_glb_name(options.output)) return export_level(loaded.level, path_from_utf8(options.output));
    const std::filesystem::path origin = path_from_utf8(options.level.file);
    if (!options.bake) return save_level(loaded.level, path_from_utf8(options.output), origin);
    loaded.level = bake(loaded.level, loaded_species(), loaded.warnings);
    // The script may name a member of the population that was not drawn, or did not fit.
    Warnings given_already;
    if (const Result<> sound = check_level(loaded.level, given_already); !sound) {
        return failure({options.level.file, sound.error().place, sound.error().cause + " once the level is baked"});
    }
    return save_level_in_full(loaded.level, path_from_utf8(options.output), origin);
}

std::string conversion_as_json(const Warnings& warnings) {
    std::string text;
    JsonLine json{text};
    json.open("", '{').texts("warnings", warnings).close('}');
    return text + "\n";
}

Result<Outcome> convert(const ConvertOptions& options) {
    if (const Result<> named = check_output_name(options.output); !named && !is_glb_name(options.output))
        return failure(named.error());
    Result<LoadedLevel> loaded = open_level(options.level);
    if (!loaded) return failure(loaded.error());
    if (const Result<> safe = check_conversion(*loaded, options); !safe) return failure(safe.error());
    return write_level(*loaded, options).map([&] {
        print_warnings(options.level, loaded->warnings);
        return options.level.json ? conversion_as_json(loaded->warnings)
                                  : summary_of_writing(loaded->level, options.output);
    });
}

}  // namespace

Verb convert_verb() {
    const auto declare = [](Flags& flags, ConvertOptions& options) {
        flags.file("-o,--output", options.output, "The level to write, or a .glb file", "OUT").required();
        flags.on_off("--bake", options.bake,
                     "Spell out defaults, parts, rooms and curved walls, and place the population");
        add_level_argument(flags, options.level);
        add_simulation_flags(flags, options.level, {.seconds = kNothingSimulated});
    };
    return make_verb<ConvertOptions>(
        {"convert", "Write a level, a home or a scene as a .scurry or .glb file", kConvertFooter}, declare, convert);
}

}  // namespace scurry::cli
