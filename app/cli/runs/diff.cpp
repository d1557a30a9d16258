#include <fmt/core.h>

#include "app/cli/runs/playable.h"
#include "app/cli/verbs.h"
#include "core/io/json/json_line.h"

namespace scurry::cli {
namespace {

constexpr const char* kDiffFooter =
    R"(It names the first tick in which an actor differs, and exits with 1 if the runs differ at all.

Example:
  scurry-cli run house.scurry --record a.scurryrec
  scurry-cli run house.scurry --record b.scurryrec --set rat.hide.threat_weight=4
  scurry-cli diff a.scurryrec b.scurryrec)";

struct DiffOptions {
    std::string first;
    std::string second;
    bool json = false;
};

std::string difference_as_json(const std::optional<Difference>& difference) {
    if (!difference) return "{\"same\":true,\"tick\":null,\"actor\":null,\"field\":null}\n";
    std::string text;
    JsonLine json{text};
    json.open("", '{').flag("same", false).whole("tick", difference->tick);
    difference->actor.empty() ? json.raw("actor", "null") : json.text("actor", difference->actor);
    json.text("field", difference->field).texts("values", {difference->first, difference->second});
    if (difference->setting_differs_at) json.whole("setting_differs_at", *difference->setting_differs_at);
    return text + "}\n";
}

std::string difference_as_text(const std::optional<Difference>& difference, Tick end) {
    if (!difference) return fmt::format("The runs are the same through all {} ticks.\n", end);
    std::string text = fmt::format("The runs part at {:.2f} s (tick {}): {}.\n", seconds_in(difference->tick),
                                   difference->tick, difference->words());
    if (difference->setting_differs_at)
        text += fmt::format("Their furniture, doors or tuning differ from tick {}.\n", *difference->setting_differs_at);
    return text;
}

Result<Outcome> diff(const DiffOptions& options) {
    const Result<Playable> first = open_recording(options.first);
    if (!first) return failure(first.error());
    const Result<Playable> second = open_recording(options.second);
    if (!second) return failure(second.error());
    const std::optional<Difference> difference = first_difference(first->past(), second->past());
    return Outcome{options.json ? difference_as_json(difference) : difference_as_text(difference, first->past().end),
                   difference.has_value()};
}

}  // namespace

Verb diff_verb() {
    const auto declare = [](Flags& flags, DiffOptions& options) {
        flags.file("RECORDING", options.first, "A .scurryrec file", "").required();
        flags.file("OTHER", options.second, "The one to compare it with", "").required();
        flags.on_off("--json", options.json, "Print the result as JSON");
    };
    return make_verb<DiffOptions>({"diff", "Find where two recorded runs part", kDiffFooter}, declare, diff);
}

}  // namespace scurry::cli
