#include "app/cli/arguments.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "app/cli/verbs.h"
#include "core/base/numbers.h"
#include "core/base/spelling.h"
#include "core/extension/loading.h"
#include "core/io/files/files.h"
#include "core/io/level/unknown_fields.h"

// The one file that includes CLI11, so it holds the members of `Flags` too.
namespace scurry::cli {
namespace {

constexpr const char* kAbout = R"(Simulates rats, snakes, spiders and people in a building, with no display.
A LEVEL is a .scurry file, a Sweet Home 3D home or a scene (glTF, GLB, FBX, OBJ or IFC).
The same level and seed always give the same run.)";

constexpr const char* kMainFooter = R"(Examples:
  scurry-cli run house.scurry                  a minute of the level, and what went wrong in it
  scurry-cli convert home.sh3d -o home.scurry  a Sweet Home 3D home as a level
  scurry-cli generate -o house.scurry          a furnished house
  scurry-cli run --help                        the flags of one verb

Exit status: 0 when all went well; 1 when check, soak, test, diff or --verify found something; 2 for bad input, bad
usage or a failed write.)";

/// CLI11 would read "010" as octal, wrap "-1" round to a huge seed, and let "nan" through a range.
template <class Number>
auto number_taker(const std::function<void(Number)>& take, Number least, Number most) {
    return [=](const std::string& text) -> std::string {
        const std::optional<Number> value = number_in<Number>(text);
        if (!value || !(*value >= least && *value <= most)) {
            return fmt::format("expected a {}number from {} to {}, but found \"{}\"",
                               std::is_integral_v<Number> ? "whole " : "", least, most, text);
        }
        take(*value);
        return "";
    };
}

std::string one_of(std::vector<std::string> words) {
    const std::string last = words.back();
    words.pop_back();
    return fmt::format("{} or {}", fmt::join(words, ", "), last);
}

std::string unknown_argument(const CLI::App& app) {
    const std::string typed = app.remaining(true).front();
    std::vector<std::string> flags;
    for (const CLI::App* verb : app.get_subcommands()) {
        for (const CLI::Option* option : verb->get_options()) flags.push_back(option->get_name());
    }
    const std::string_view meant = likely_meant(typed, std::vector<std::string_view>{flags.begin(), flags.end()});
    return fmt::format("{} was not expected{}", typed, meant.empty() ? "" : fmt::format("; did you mean {}?", meant));
}

std::string unknown_verb(const std::string& typed, const std::vector<std::string>& verbs) {
    const std::string_view meant = likely_meant(typed, std::vector<std::string_view>{verbs.begin(), verbs.end()});
    return fmt::format("\"{}\" is not a verb{}", typed, meant.empty() ? "" : fmt::format("; did you mean {}?", meant));
}

/// `strictly` refuses a file with a field that is not known.
Result<> add_species(const std::vector<std::string>& files, bool strictly) {
    add_stock_species();
    for (const std::string& file : files) {
        Warnings warnings;
        if (Result<> loaded = load_species(path_from_utf8(file), &warnings); !loaded) return loaded;
        if (const Result<> known = refuse_unknown_fields(warnings); !known && strictly)
            return failure({file, known.error().place, known.error().cause});
        print_warnings({.file = file}, warnings);
    }
    return {};
}

}  // namespace

Flags& Flags::on_off(const std::string& name, bool& target, const std::string& help) {
    last_ = verb_.add_flag(name, target, help);
    return *this;
}

Flags& Flags::text(const std::string& name, std::string& target, const std::string& help, const std::string& shown) {
    last_ = verb_.add_option(name, target, help)->type_name(shown);
    return *this;
}

Flags& Flags::file(const std::string& name, std::string& target, const std::string& help, const std::string& shown) {
    text(name, target, help, shown);
    last_->check([](const std::string& path) -> std::string { return path.empty() ? "the file's name is empty" : ""; });
    return *this;
}

Flags& Flags::choice(const std::string& name, std::string& target, const std::vector<std::string>& choices,
                     const std::string& help) {
    const auto take = [choices, &target](const std::string& word) -> std::string {
        if (std::ranges::find(choices, word) == choices.end())
            return fmt::format("expected {}, but found \"{}\"", one_of(choices), word);
        target = word;
        return "";
    };
    return parsed(name, take, help, fmt::format("{}", fmt::join(choices, "|")));
}

Flags& Flags::repeated(const std::string& name, std::vector<std::string>& target, const std::string& help,
                       const std::string& shown) {
    last_ = verb_.add_option(name, target, help)->type_name(shown)->allow_extra_args(!name.starts_with('-'));
    return *this;
}

Flags& Flags::parsed(const std::string& name, const std::function<std::string(const std::string&)>& take,
                     const std::string& help, const std::string& shown) {
    const auto take_or_throw = [name, take](const std::string& value) {
        if (const std::string refusal = take(value); !refusal.empty()) throw CLI::ValidationError{name, refusal};
    };
    last_ = verb_.add_option_function<std::string>(name, take_or_throw, help)->type_name(shown)->take_last();
    return *this;
}

Flags& Flags::add_real(const std::string& name, const std::function<void(double)>& take, double least, double most,
                       const std::string& help, const std::string& shown) {
    return parsed(name, number_taker(take, least, most), help, shown);
}

Flags& Flags::add_whole(const std::string& name, const std::function<void(std::uint64_t)>& take, std::uint64_t least,
                        std::uint64_t most, const std::string& help, const std::string& shown) {
    return parsed(name, number_taker(take, least, most), help, shown);
}

Flags& Flags::required() {
    last_->required();
    return *this;
}

void Flags::begin_group(const std::string& heading) {
    verb_.option_defaults()->group(heading);
}

Result<Outcome> obey(const std::vector<Verb>& verbs, int argc, char** argv) {
    CLI::App app{kAbout, "scurry-cli"};
    app.get_formatter()->label("SUBCOMMAND", "VERB");
    app.group("Verbs");
    app.set_version_flag("--version", "scurry-cli " SCURRY_VERSION, "Print the version and exit");
    bool list_tuning = false;
    app.add_flag("--list-tuning", list_tuning, "Print every tuning key, its default and its range");
    std::vector<std::string> species;
    std::vector<std::string> names;
    for (const Verb& verb : verbs) {
        Flags flags{*app.add_subcommand(verb.help.name, verb.help.summary)->footer(verb.help.footer)};
        verb.declare(flags);
        flags.begin_group("Options");
        flags.repeated("--species", species,
                       "Load a variant's file, or a plug-in's library and run its code; repeatable", "FILE");
        names.push_back(verb.help.name);
    }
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
    } catch (const CLI::ExtrasError&) {
        return misuse(unknown_argument(app));
    } catch (const CLI::ParseError& error) {
        return misuse(error.what());
    }
    if (!app.remaining().empty()) return misuse(unknown_verb(app.remaining().front(), names));
    // A test of a species that is not the one meant would pass by mistake.
    const bool strictly = app.got_subcommand("test");
    if (const Result<> added = add_species(species, strictly); !added) return failure(added.error());
    if (list_tuning) return tuning_listing();
    for (const Verb& verb : verbs) {
        if (app.got_subcommand(verb.help.name)) return verb.act();
    }
    return misuse("name a verb: " + one_of(names));
}

}  // namespace scurry::cli
