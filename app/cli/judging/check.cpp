#include <fmt/core.h>

#include "app/cli/verbs.h"
#include "core/analysis/findings.h"
#include "core/io/json/json_line.h"
#include "core/io/level/finding_codes.h"

namespace scurry::cli {
namespace {

std::string check_footer() {
    std::string text = "The exit status is 1 where there is a finding that the level does not waive. Codes:\n";
    for (const auto& [code, meaning] : kFindingCodes) text += fmt::format("  {:<19}{}\n", code, meaning);
    return text + "\nExample:\n  scurry-cli check house.scurry";
}

std::string findings_as_json(const Level& level, const std::vector<Finding>& findings) {
    std::string text;
    JsonLine json{text};
    json.open("", '{');
    for (const bool waived : {false, true}) {
        json.open(waived ? "waived" : "findings", '[');
        for (const Finding& finding : findings) {
            if (finding.waived != waived) continue;
            json.open("", '{')
                .text("code", finding.code)
                .text("id", finding.id)
                .text("floor", level.floors[finding.floor].id);
            json.point("pos", finding.pos).text("message", finding.message).close('}');
        }
        json.close(']');
    }
    json.close('}');
    return text + "\n";
}

std::string findings_as_text(const Level& level, const std::vector<Finding>& findings) {
    std::string text;
    std::size_t open = 0;
    for (const Finding& finding : findings) {
        if (finding.waived) continue;
        ++open;
        text += fmt::format("{:<19}{} ({} on {}, at {:.2f}, {:.2f})\n", finding.code, finding.message, finding.id,
                            level.floors[finding.floor].id, finding.pos.x, finding.pos.y);
    }
    const std::size_t waived = findings.size() - open;
    return text + counted(open, "finding", "findings") + (waived > 0 ? fmt::format(", and {} waived\n", waived) : "\n");
}

Result<Outcome> check_layout(const LevelOptions& options) {
    const Result<LoadedLevel> loaded = open_level_to_check(options);
    if (!loaded) return failure(loaded.error());
    print_warnings(options, loaded->warnings);
    const std::vector<Finding> findings = findings_in(loaded->level);
    return Outcome{options.json ? findings_as_json(loaded->level, findings) : findings_as_text(loaded->level, findings),
                   !std::ranges::all_of(findings, &Finding::waived)};
}

}  // namespace

Verb check_verb() {
    const auto declare = [](Flags& flags, LevelOptions& options) {
        add_level_argument(flags, options);
        add_simulation_flags(flags, options, {kNothingSimulated, kNothingSimulated});
    };
    return make_verb<LevelOptions>({"check", "Look for faults in a level's layout", check_footer()}, declare,
                                   check_layout);
}

}  // namespace scurry::cli
