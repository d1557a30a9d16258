#include "core/fit/fit.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

#include "app/cli/verbs.h"
#include "core/io/files/files.h"
#include "core/io/files/parallel.h"
#include "core/io/json/json_line.h"
#include "core/soak/expectations.h"

namespace scurry::cli {
namespace {

constexpr const char* kFitFooter =
    R"(The exit status is 1 where no change meets the expectation, and then nothing is written.

Example:
  scurry-cli fit scare.scurry --expect 0 --delay 1 --tune rat.flee.speed_min=1..2 --move crate-1=0.5 -o scare.scurry)";

struct FitOptions {
    LevelOptions shared;
    std::string expectation;
    std::vector<std::string> tunings;
    std::vector<std::string> delays;
    std::vector<std::string> places;
    FitRequest request;
    std::string output;
};

template <class Number>
std::optional<Number> number_in(std::string_view text) {
    Number number{};
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    return fault == std::errc{} && end == text.data() + text.size() ? std::optional{number} : std::nullopt;
}

/// Returns whether the text after the "=" suits the knob.
bool read_limits(std::string_view text, Knob& knob) {
    if (knob.kind == Knob::Kind::place) {
        knob.reach = number_in<double>(text).value_or(0);
        return knob.reach > 0;
    }
    const std::size_t dots = text.find("..");
    if (dots == std::string_view::npos) return false;
    knob.least = number_in<double>(text.substr(0, dots));
    knob.most = number_in<double>(text.substr(dots + 2));
    return knob.least && knob.most;
}

Result<> add_knobs(Knob::Kind kind, const std::vector<std::string>& texts, std::string_view flag,
                   std::string_view shape, std::vector<Knob>& knobs) {
    for (const std::string& text : texts) {
        const std::size_t equals = text.find('=');
        Knob knob{kind, text.substr(0, equals)};
        const std::optional<std::size_t> entry = number_in<std::size_t>(knob.name);
        if (kind == Knob::Kind::delay) knob = {kind, {}, entry.value_or(0)};
        if ((kind == Knob::Kind::delay && !entry) ||
            (equals != std::string::npos && !read_limits(text.substr(equals + 1), knob)))
            return failure({.cause = fmt::format("{} {}: write it as {}", flag, text, shape)});
        knobs.push_back(std::move(knob));
    }
    return {};
}

Result<std::size_t> expectation_called(const std::string& wanted, const Level& level) {
    const std::size_t count = level.expect.size();
    if (count == 0) return failure({.cause = "there is nothing to fit: the level has no expect list"});
    if (wanted.empty() && count == 1) return 0;
    const auto named = std::ranges::find(level.expect, wanted, &Expectation::name);
    if (!wanted.empty() && named != level.expect.end()) return static_cast<std::size_t>(named - level.expect.begin());
    if (const auto index = number_in<std::size_t>(wanted); index && *index < count) return *index;
    return failure({.cause = fmt::format("give --expect the name of one of its expectations, or a number from 0 to {}",
                                         count - 1)});
}

Result<FitRequest> request_of(const FitOptions& options, const Level& level) {
    FitRequest request = options.request;
    request.seconds = options.shared.seconds;
    return check_expectations(level, request.seconds)
        .and_then([&] {
            return add_knobs(Knob::Kind::tuning, options.tunings, "--tune", "KEY or KEY=LEAST..MOST", request.knobs);
        })
        .and_then([&] {
            return add_knobs(Knob::Kind::delay, options.delays, "--delay",
                             "ENTRY or ENTRY=LEAST..MOST, with entries counted from 0", request.knobs);
        })
        .and_then(
            [&] { return add_knobs(Knob::Kind::place, options.places, "--move", "ID or ID=METRES", request.knobs); })
        .and_then([&] { return expectation_called(options.expectation, level); })
        .map([&](std::size_t index) {
            request.expectation = index;
            return request;
        });
}

std::string fit_as_json(const Fit& found) {
    constexpr auto kOutcomes = std::to_array<std::string_view>({"found", "already_met", "none_found", "cancelled"});
    std::string text;
    JsonLine json{text};
    json.open("", '{').text("outcome", kOutcomes.at(static_cast<std::size_t>(found.outcome))).open("changes", '[');
    for (const KnobChange& change : found.changes) {
        const Knob& knob = change.knob;
        json.open("", '{');
        if (knob.kind == Knob::Kind::place) {
            json.text("id", knob.name).point("from", change.from).point("to", change.to);
        } else {
            knob.kind == Knob::Kind::tuning ? json.text("key", knob.name)
                                            : json.raw("entry", std::to_string(knob.entry));
            json.number("from", change.from.x).number("to", change.to.x);
        }
        json.close('}');
    }
    json.close(']').raw("seeds", std::to_string(found.seeds)).raw("held_before", std::to_string(found.held_before));
    json.raw("held_after", std::to_string(found.held_after)).whole("trials", found.trials);
    json.text("summary", found.summary).close('}');
    return text + "\n";
}

/// A level may be fitted in place.
Result<> check_fit_output(const FitOptions& options, const LoadedLevel& loaded) {
    if (options.output.empty()) return {};
    Paths inputs = files_read();
    if (!loaded.imported) std::erase(inputs, path_from_utf8(options.shared.file));
    return check_output_name(options.output).and_then([&] {
        return check_outputs({{path_from_utf8(options.output), FileKind::level}}, inputs);
    });
}

Result<Outcome> fit_level(const FitOptions& options) {
    Result<LoadedLevel> loaded = open_level(options.shared);
    if (!loaded) return failure(loaded.error());
    if (const Result<> safe = check_fit_output(options, *loaded); !safe) return failure(safe.error());
    print_warnings(options.shared, loaded->warnings);
    Result<Fit> found;
    with_thread_limit(options.shared.threads.value_or(std::numeric_limits<int>::max()), [&] {
        found = request_of(options, loaded->level).and_then([&](const FitRequest& request) {
            return fit(loaded->level, request);
        });
    });
    if (!found) return failure({options.shared.file, found.error().place, found.error().cause});
    const bool is_met = found->outcome != Fit::Outcome::none_found;
    if (is_met && !options.output.empty()) {
        apply_changes(loaded->level, found->changes);
        const Result<> saved =
            save_level(loaded->level, path_from_utf8(options.output), path_from_utf8(options.shared.file));
        if (!saved) return failure(saved.error());
    }
    return Outcome{options.shared.json ? fit_as_json(*found) : found->summary + "\n", !is_met};
}

}  // namespace

Verb fit_verb() {
    const auto declare = [](Flags& flags, FitOptions& options) {
        constexpr std::uint64_t kMostOfEither = 100'000;
        add_level_argument(flags, options.shared);
        flags.text("--expect", options.expectation, "The expectation to meet: its name, or its number from 0", "WHICH");
        flags.repeated("--tune", options.tunings, "A tuning value that may change", "KEY[=LEAST..MOST]");
        flags.repeated("--delay", options.delays, "An entry of the script whose delay or time may change",
                       "ENTRY[=LEAST..MOST]");
        flags.repeated("--move", options.places, "An object that may move, by 1.5 m unless you say", "ID[=METRES]");
        flags.real("--share", options.request.share, 0.01, 1,
                   "The share of seeds to reach, in place of the expectation's");
        flags.whole("--search-seeds", options.request.seeds, 1, kMostOfEither,
                    "How many seeds to try each change with (default 40)");
        flags.whole("--check-seeds", options.request.check_seeds, 1, kMostOfEither,
                    "How many others to measure before and after with (default 100)");
        flags.whole("--trials", options.request.trials, 1, kMostOfEither, "How many changes to try (default 80)");
        flags.file("-o,--output", options.output, "Write the changed level to this file", "OUT");
        add_simulation_flags(flags, options.shared,
                             {"The end of an expectation that has no \"by\" (default 60)",
                              "Count seeds from this one, not from the level's"});
    };
    return make_verb<FitOptions>({"fit", "Search for the smallest change that makes an expectation hold", kFitFooter},
                                 declare, fit_level);
}

}  // namespace scurry::cli
