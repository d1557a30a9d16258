
#include <fmt/core.h>

#include "app/cli/verbs.h"
#include "core/io/json/json_line.h"
#include "core/species/loaded.h"

namespace scurry::cli {
namespace {

constexpr const char* kTuningFooter =
    R"(A key goes in a level's tuning, in a preset for --tuning, or after --set.

Examples:
  scurry-cli tuning | grep -A1 hide
  scurry-cli run house.scurry --set rat.hide.range=3)";

constexpr const char* kTuningPageHead = R"(# Tuning values

Change these in the editor's [Tuning dock](editor.md#tuning), in a level's `tuning`, in a preset, or with
`--set KEY=VALUE` on [the command line](command-line.md#tuning).

A [variant](species.md#a-variant) has the keys of its base under its own name: `mouse.hide.range`.

This page is the output of `scurry-cli tuning --markdown`, and a test holds it to that.
)";

struct TuningOptions {
    bool markdown = false;
    bool json = false;
};

std::string tuning_page() {
    std::string page = kTuningPageHead;
    std::string_view species;
    for (const TuningRow& row : tuning_table()) {
        const std::string_view own = row.key.substr(0, row.key.find('.'));
        if (const Species* owner = find_species(own); owner != nullptr && !owner->base.empty()) continue;
        if (std::exchange(species, own) != own)
            page += fmt::format("\n## {}\n\n| key | default | range | meaning |\n| --- | --- | --- | --- |\n", own);
        page += fmt::format("| `{}` | {}{}{} | {} to {} | {} |\n", row.key, row.standard, row.unit.empty() ? "" : " ",
                            row.unit, row.least, row.most, row.meaning);
    }
    return page;
}

std::string tuning_as_json() {
    std::string text;
    JsonLine json{text};
    json.open("", '{').open("tuning", '[');
    for (const TuningRow& row : tuning_table()) {
        json.open("", '{').text("key", row.key).text("unit", row.unit).raw("default", fmt::format("{}", row.standard));
        json.raw("least", fmt::format("{}", row.least)).raw("most", fmt::format("{}", row.most));
        json.text("meaning", row.meaning).close('}');
    }
    json.close(']').close('}');
    return text + "\n";
}

Result<Outcome> list_tuning(const TuningOptions& options) {
    if (options.markdown && options.json) return failure({"", "--markdown and --json", "choose one of them"});
    if (options.json) return tuning_as_json();
    return options.markdown ? tuning_page() : tuning_listing();
}

}  // namespace

std::string tuning_listing() {
    std::string text;
    for (const TuningRow& row : tuning_table()) {
        text += fmt::format("{} = {}{}{} ({} to {})\n    {}\n", row.key, row.standard, row.unit.empty() ? "" : " ",
                            row.unit, row.least, row.most, row.meaning);
    }
    return text;
}

Verb tuning_verb() {
    const auto declare = [](Flags& flags, TuningOptions& options) {
        flags.on_off("--markdown", options.markdown, "Print the manual's page of tuning values");
        flags.on_off("--json", options.json, "Print the table as JSON");
    };
    return make_verb<TuningOptions>({"tuning", "List every tuning key, its default and its range", kTuningFooter},
                                    declare, list_tuning);
}

}  // namespace scurry::cli
