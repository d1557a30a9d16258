#include "app/cli/level_options.h"

#include <fmt/core.h>

#include "app/cli/runs/playable.h"
#include "core/analysis/run_as_level.h"
#include "core/base/numbers.h"
#include "core/io/files/files.h"
#include "core/io/files/limits.h"
#include "core/io/files/parallel.h"
#include "core/io/files/text.h"
#include "core/io/level/level_checks.h"
#include "core/io/level/preset.h"
#include "core/io/recording/recording.h"
#include "core/level/oddities.h"
#include "core/species/loaded.h"

namespace scurry::cli {
namespace {

std::optional<double> tuning_value(std::string_view text) {
    if (text == "true" || text == "false") return text == "true" ? 1 : 0;
    const std::optional<double> value = number_in<double>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

Result<TuningValues> tuning_from(const LevelOptions& options) {
    TuningValues tuning;
    for (const std::string& setting : options.settings) {
        const auto refuse = [&setting](const std::string& cause) { return failure({"", "--set " + setting, cause}); };
        const std::size_t equals = setting.find('=');
        if (equals == std::string::npos) return refuse("expected KEY=VALUE");
        const std::string key = setting.substr(0, equals);
        const std::optional<double> value = tuning_value(setting.substr(equals + 1));
        if (!value) return refuse("the value must be a number, true or false");
        if (const Result<> valid = check_tuning(key, *value); !valid) return refuse(valid.error().cause);
        tuning[key] = *value;
    }
    if (options.no_fear) tuning["fear.enabled"] = 0;
    return tuning;
}

const Species* species_by_kind_or_plural(std::string_view name) {
    const std::span<const Species> all = all_species();
    const auto by_plural = std::ranges::find(all, name, &Species::plural);
    return find_species(name) != nullptr || by_plural == all.end() ? find_species(name) : &*by_plural;
}

Result<> set_count(Population& population, const std::string& setting) {
    const std::size_t equals = setting.find('=');
    const Species* species = species_by_kind_or_plural(setting.substr(0, equals));
    const double count = equals == std::string::npos ? -1 : tuning_value(setting.substr(equals + 1)).value_or(-1);
    if (count < 0 || count > kMostActors || count != std::floor(count))
        return failure({"", "--count " + setting, "expected KIND=N, with N from 0 to 100000"});
    if (species == nullptr || !species->has_population)
        return failure({"", "--count " + setting, "a population has no such kind; one of your own needs --species"});
    population.set_count(species->kind, {static_cast<int>(count), static_cast<int>(count)});
    return {};
}

Result<LoadedLevel> with_flags(Result<LoadedLevel> loaded, const LevelOptions& options) {
    if (!loaded) return loaded;
    if (const Result<> applied = apply_flags(loaded->level, options); !applied) return failure(applied.error());
    Warnings retuned;
    if (!options.settings.empty() || !options.preset.empty())
        warn_of_crossed_ranges(tuning_table(), loaded->level.tuning, retuned);
    for (const std::string& warning : retuned) {
        if (std::ranges::count(loaded->warnings, warning) == 0) loaded->warnings.push_back(warning);
    }
    return loaded;
}

void warn_of_oddities(LoadedLevel& loaded) {
    for (const Oddity& oddity : oddities_in(loaded.level)) {
        const auto accepts = [&oddity](const Waiver& it) { return it.code == oddity.code && it.id == oddity.id; };
        if (std::ranges::none_of(loaded.level.waivers, accepts)) loaded.warnings.push_back(oddity.message);
    }
}

Result<LoadedLevel> level_of_recording(const std::string& file) {
    return open_recording(file).map([](const Playable& playable) {
        ScriptedRun run = run_as_level(*playable.rerun.today, playable.rerun.today->end);
        LoadedLevel loaded{std::move(run.level)};
        if (!run.repeats)
            loaded.warnings.emplace_back("a script cannot say all of this run's edits, so it runs otherwise");
        return loaded;
    });
}

}  // namespace

void add_level_argument(Flags& flags, LevelOptions& options) {
    flags.text("LEVEL", options.file, "A .scurry level, a Sweet Home 3D home or a scene", "").required();
    add_scene_flags(flags, options);
}

void add_scene_flags(Flags& flags, LevelOptions& options) {
    flags.real("--unit", options.unit, 1e-6, kFarthest, "How long one unit of a scene is, whatever its file says",
               "METRES");
    flags.choice("--up", options.up, {"y", "z"}, "Which axis of a scene points up, whatever its file says");
}

void add_simulation_flags(Flags& flags, LevelOptions& options, const SimulationHelp& help) {
    flags.on_off("--json", options.json, "Print the result as JSON");
    flags.begin_group("Simulation");
    flags.real("--seconds", options.seconds, 0, kLatest, help.seconds, "S");
    flags.whole("--seed", options.seed, 0, UINT64_MAX, help.seed);
    for (const Species* species : populous_species()) {
        if (species->added) continue;
        flags.whole(fmt::format("--{}", species->plural), options.built_in_counts[species->kind], 0, kMostActors,
                    fmt::format("This many {} in the level's population", species->plural));
    }
    flags.repeated("--count", options.counts, "This many of any kind, such as mouse=4; repeatable", "KIND=N");
    flags.on_off("--no-fear", options.no_fear, "Rats notice nothing; short for --set fear.enabled=false");
    flags.file("--tuning", options.preset, "Use this preset, not the level's tuning; --set comes after it");
    flags.repeated("--set", options.settings, "Change a tuning value; repeatable. See scurry-cli --list-tuning",
                   "KEY=VALUE");
    flags.whole("--threads", options.threads, 1, 1U << 16U, "The most threads to use; it never changes a run");
    flags.begin_group("Options");
}

Result<> apply_flags(Level& level, const LevelOptions& options) {
    const auto tuning = tuning_from(options);
    if (!tuning) return failure(tuning.error());
    if (!options.preset.empty()) {
        Warnings warnings;
        const Result<Preset> preset = load_preset(path_from_utf8(options.preset), &warnings);
        if (!preset) return failure(preset.error());
        print_warnings({.file = options.preset}, warnings);
        level.tuning = preset->tuning;
    }
    for (const auto& [key, value] : *tuning) set_tuning(level.tuning, key, value);
    level.seed = options.seed.value_or(level.seed);
    for (const auto& [kind, count] : options.built_in_counts) {
        if (count) level.population.set_count(kind, {*count, *count});
    }
    for (const std::string& count : options.counts) {
        if (Result<> set = set_count(level.population, count); !set) return set;
    }
    Warnings given_already;
    if (const Result<> sound = check_level(level, given_already); !sound) {
        return failure(
            {options.file, sound.error().place, sound.error().cause + ", with the counts that the flags give"});
    }
    return {};
}

Result<LoadedLevel> open_level_to_check(const LevelOptions& options) {
    if (const auto tuning = tuning_from(options); !tuning) return failure(tuning.error());
    if (is_recording(path_from_utf8(options.file)))
        return failure({options.file, "", "this is a recording, not a level; see scurry-cli replay --help"});
    SceneOptions scene{.unit = options.unit};
    if (!options.up.empty()) scene.up = options.up == "z" ? UpAxis::z : UpAxis::y;
    Result<LoadedLevel> loaded;
    with_thread_limit(options.threads.value_or(std::numeric_limits<int>::max()),
                      [&] { loaded = load_level(path_from_utf8(options.file), scene); });
    return with_flags(std::move(loaded), options);
}

Result<LoadedLevel> open_level(const LevelOptions& options) {
    Result<LoadedLevel> loaded = open_level_to_check(options);
    if (loaded) warn_of_oddities(*loaded);
    return loaded;
}

Result<LoadedLevel> open_level_or_run(const LevelOptions& options) {
    if (!is_recording(path_from_utf8(options.file))) return open_level(options);
    if (options.unit || !options.up.empty())
        return failure({options.file, "", "--unit and --up are for a scene, and this is a recording"});
    return with_flags(level_of_recording(options.file), options);
}

void print_warnings(const LevelOptions& options, const Warnings& warnings) {
    for (const std::string& warning : warnings)
        fmt::print(stderr, "scurry-cli: warning: {}: {}\n", options.file, warning);
}

Result<> may_write(const Outputs& outputs) {
    return check_outputs(outputs, files_read());
}

bool is_glb_name(const std::string& output) {
    return lower_case(to_utf8(path_from_utf8(output).extension())) == ".glb";
}

Result<> check_output_name(const std::string& output) {
    const std::string extension = lower_case(to_utf8(path_from_utf8(output).extension()));
    for (const std::string_view other : {".sh3d", ".sh3x", ".glb", ".gltf", ".obj", ".fbx", ".dae", ".3ds", ".ifc"}) {
        if (extension == other)
            return failure(
                {output, "", "that format is not written; name a level NAME.scurry, or convert one to NAME.glb"});
    }
    return {};
}

std::string summary_of_writing(const Level& level, const std::string& output) {
    const auto total = [&level](auto list) {
        std::size_t count = 0;
        for (const Floor& floor : level.floors) count += (floor.*list).size();
        return count;
    };
    if (level.scene && is_glb_name(output)) return fmt::format("Wrote {}: what was added to the scene\n", output);
    return fmt::format(
        "Wrote {}: {}, {}, {}, {}\n", output, counted(level.floors.size(), "floor", "floors"),
        level.scene ? counted(total(&Floor::rooms), "room", "rooms") : counted(total(&Floor::walls), "wall", "walls"),
        counted(total(&Floor::doors), "door", "doors"), counted(total(&Floor::objects), "object", "objects"));
}

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

}  // namespace scurry::cli
