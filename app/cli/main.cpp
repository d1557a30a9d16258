#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <csignal>
#include <cstdio>

#include "app/cli/verbs.h"
#include "core/io/limits.h"
#include "core/sim/tuning.h"

namespace scurry::cli {
namespace {

constexpr int kExitBadInput = 2;

constexpr const char* kAbout = R"(Simulates rats, snakes and people in a building, with no display.
A LEVEL is a .scurry file or a Sweet Home 3D home. The same level and seed always give the same run.)";

constexpr const char* kMainFooter = R"(Examples:
  scurry-cli run house.scurry                  a minute of the level, and what went wrong in it
  scurry-cli convert home.sh3d -o home.scurry  a Sweet Home 3D home as a level
  scurry-cli generate -o house.scurry          a furnished house
  scurry-cli run --help                        the flags of one verb

Exit status: 0 when all went well, and 2 for bad input, bad usage or a failed write.)";

constexpr const char* kRunFooter = R"(Anomalies are stuck, penetration, jitter, spin, self_crossing and escaped.
The exit status is 0 even when there are some. Warnings go to standard error.

Examples:
  scurry-cli run home.sh3d --seconds 600 --rats 20 --seed 3
  scurry-cli run house.scurry --trace run.jsonl --every 6
  scurry-cli run house.scurry --no-fear --json | jq .anomalies)";

constexpr const char* kConvertFooter =
    R"(Models and textures that OUT cannot reach go to the folder NAME.assets beside it.
The seed, counts and tuning that the flags give are kept in OUT. A failed write leaves the old file.

Examples:
  scurry-cli convert home.sh3d -o home.scurry
  scurry-cli convert house.scurry -o baked.scurry --bake --rats 12 --seed 4)";

constexpr const char* kGenerateFooter =
    R"(The same flags always give the same file. Every room can be reached, no door is blocked and nothing overlaps.
A building of several floors has stairs, and an office an elevator too. The population suits its size, unless the
flags say otherwise.

Examples:
  scurry-cli generate -o house.scurry --seed 7
  scurry-cli generate -o villa.scurry --rooms 12 --floors 2 --basement --snakes 0
  scurry-cli generate -o campus.scurry --style office --rooms 1000 --rats 5000)";

/// CLI11 would read "010" as octal, wrap "-1" round to a huge seed, and let "nan" through a range.
template <class Number, class Target>
CLI::Option* add_number(CLI::App& verb, const std::string& flag, Target& target, Number least, Number most,
                        const std::string& help) {
    const auto take = [=, &target](const std::string& text) {
        Number value{};
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc{} || end != text.data() + text.size() || !(value >= least && value <= most)) {
            throw CLI::ValidationError{flag,
                                       fmt::format("expected a {}number from {} to {}, but found \"{}\"",
                                                   std::is_integral_v<Number> ? "whole " : "", least, most, text)};
        }
        target = value;
    };
    return verb.add_option_function<std::string>(flag, take, help)->type_name("N")->take_last();
}

void add_shared_flags(CLI::App& verb, LevelOptions& options, const std::string& seconds_help,
                      const std::string& seed_help) {
    verb.add_flag("--json", options.json, "Print the result as JSON");
    const auto count = [&verb](const std::string& what, std::optional<int>& target) {
        return add_number(verb, "--" + what, target, 0, kMostActors,
                          "This many " + what + " in the level's population");
    };
    for (CLI::Option* option : {
             add_number(verb, "--seconds", options.seconds, 0.0, kLatest, seconds_help)->type_name("S"),
             add_number(verb, "--seed", options.seed, std::uint64_t{0}, UINT64_MAX, seed_help),
             count("rats", options.rats),
             count("snakes", options.snakes),
             count("spiders", options.spiders),
             count("people", options.people),
             verb.add_flag("--no-fear", options.no_fear, "Rats notice nothing; short for --set fear.enabled=false"),
             verb.add_option("--tuning", options.preset,
                             "Use this preset, not the level's tuning; --set comes after it")
                 ->type_name("FILE")
                 ->take_last()
                 ->check([](const std::string& name) { return name.empty() ? "the file's name is empty" : ""; }),
             verb.add_option("--set", options.settings,
                             "Change a tuning value; repeatable. See scurry-cli --list-tuning")
                 ->type_name("KEY=VALUE")
                 ->allow_extra_args(false),
             add_number(verb, "--threads", options.threads, 1, 1 << 16,
                        "The most threads to use; it never changes a run"),
         }) {
        option->group("Simulation");
    }
}

void add_level_options(CLI::App& verb, LevelOptions& options, const std::string& seconds_help) {
    verb.add_option("LEVEL", options.file, "A .scurry level or a Sweet Home 3D home")->required()->type_name("");
    add_shared_flags(verb, options, seconds_help, "Use this seed, not the level's");
}

std::string refuse_empty(const std::string& name) {
    return name.empty() ? "the file's name is empty" : "";
}

void add_output(CLI::App& verb, std::string& output) {
    verb.add_option("-o,--output", output, "The level to write")->required()->type_name("OUT")->check(refuse_empty);
}

CLI::App* add_run(CLI::App& app, RunOptions& options) {
    CLI::App* verb = app.add_subcommand("run", "Simulate a level, and report its hash and anomalies");
    verb->footer(kRunFooter);
    verb->add_option("--trace", options.trace, "Write every actor's state to this file, as JSON Lines")
        ->type_name("FILE")
        ->check(refuse_empty);
    add_number(*verb, "--every", options.every, Tick{1}, ticks_in(kLatest),
               "Ticks between lines of the trace (default 1; 60 is a second)")
        ->type_name("TICKS");
    add_level_options(*verb, options.level, "How long to simulate (default 60)");
    return verb;
}

void add_convert(CLI::App& app, ConvertOptions& options) {
    CLI::App* verb = app.add_subcommand("convert", "Write a level or a Sweet Home 3D home as a .scurry file");
    verb->footer(kConvertFooter);
    add_output(*verb, options.output);
    verb->add_flag("--bake", options.bake,
                   "Spell out defaults, parts, rooms and curved walls, and place the population");
    add_level_options(*verb, options.level, "Has no effect here: nothing is simulated");
}

CLI::App* add_generate(CLI::App& app, GenerateOptions& options) {
    CLI::App* verb = app.add_subcommand("generate", "Write a furnished house or office, made from a seed");
    verb->footer(kGenerateFooter);
    add_output(*verb, options.output);
    BuildingOptions& building = options.building;
    const auto take_style = [&building](const std::string& text) {
        if (text != "house" && text != "office")
            throw CLI::ValidationError{"--style", fmt::format("expected house or office, but found \"{}\"", text)};
        building.style = text == "house" ? BuildingStyle::house : BuildingStyle::office;
    };
    verb->add_option_function<std::string>("--style", take_style, "The kind of building (default house)")
        ->type_name("house|office")
        ->take_last();
    add_number(*verb, "--rooms", building.rooms, 1, kMostGeneratedRooms,
               fmt::format("Rooms on each floor, halls included (default {})", building.rooms));
    add_number(*verb, "--floors", building.floors, 1, kMostGeneratedFloors,
               "Floors, not counting the basement (default 1)");
    verb->add_flag("--basement", building.basement, "Add a basement");
    add_shared_flags(*verb, options.level, "Has no effect here: nothing is simulated",
                     "Picks the building, and is the seed of its run (default 1)");
    return verb;
}

std::string tuning_listing() {
    std::string text;
    for (const TuningRow& row : tuning_table()) {
        text += fmt::format("{} = {}{}{} ({} to {})\n    {}\n", row.key, row.standard, row.unit.empty() ? "" : " ",
                            row.unit, row.least, row.most, row.meaning);
    }
    return text;
}

Result<std::string> obey(int argc, char** argv) {
    CLI::App app{kAbout, "scurry-cli"};
    app.get_formatter()->label("SUBCOMMAND", "VERB");
    app.group("Verbs");
    app.set_version_flag("--version", "scurry-cli " SCURRY_VERSION, "Print the version and exit");
    bool list_tuning = false;
    app.add_flag("--list-tuning", list_tuning, "Print every tuning key, its default and its range");
    RunOptions run_options;
    ConvertOptions convert_options;
    const CLI::App* run_verb = add_run(app, run_options);
    add_convert(app, convert_options);
    GenerateOptions generate_options;
    const CLI::App* generate_verb = add_generate(app, generate_options);
    app.footer(kMainFooter)->require_subcommand(0, 1)->allow_extras();

    const auto misuse = [&app](const std::string& cause) {
        const std::string verb = app.get_subcommands().empty() ? "" : app.get_subcommands().front()->get_name() + " ";
        return failure({"", "", fmt::format("{} (see scurry-cli {}--help)", cause, verb)});
    };
    try {
        app.parse(argc, argv);
    } catch (const CLI::CallForVersion& version) {
        return fmt::format("{}\n", version.what());
    } catch (const CLI::Success&) {
        return app.help();
    } catch (const CLI::ParseError& error) {
        return misuse(error.what());
    }
    if (!app.remaining().empty()) return misuse(fmt::format("\"{}\" is not a verb", app.remaining().front()));
    if (list_tuning) return tuning_listing();
    if (app.get_subcommands().empty()) return misuse("name a verb: run, convert or generate");
    if (generate_verb->parsed()) return generate(generate_options);
    return run_verb->parsed() ? run(run_options) : convert(convert_options);
}

int report(const Result<std::string>& result) {
    if (result && std::fputs(result->c_str(), stdout) >= 0 && std::fflush(stdout) == 0) return 0;
    fmt::print(stderr, "scurry-cli: {}\n", result ? "standard output cannot be written" : result.error().message());
    return kExitBadInput;
}

}  // namespace
}  // namespace scurry::cli

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    // A limit on file size should fail the write, like a full disk, and not kill us with a draft left behind.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
    try {
        return scurry::cli::report(scurry::cli::obey(argc, argv));
    } catch (const std::exception& error) {
        return scurry::cli::report(scurry::failure({"", "", error.what()}));
    }
}
