#include "app/cli/judging/soak_output.h"
#include "app/cli/verbs.h"
#include "core/io/files/files.h"

namespace scurry::cli {
namespace {

constexpr const char* kMergeFooter = R"(The result is that of one soak over all the seeds. The exit status is 1 where
there was an anomaly, or where seeds of the range are missing.

Example:
  parallel scurry-cli soak house.scurry --seeds 1..1000 --shard {}/4 --report part-{}.json ::: 1 2 3 4
  scurry-cli merge part-*.json -o all.json)";

struct MergeOptions {
    std::vector<std::string> reports;
    std::string output;
    bool json = false;
};

Result<Outcome> merge_reports(const MergeOptions& options) {
    std::optional<SoakReport> whole;
    for (const std::string& file : options.reports) {
        const Result<SoakReport> part = load_soak_report(file);
        if (!part) return failure(part.error());
        if (!whole) whole = *part;
        if (const Result<> merged = merge_into(*whole, *part); !merged)
            return failure({file, merged.error().place, merged.error().cause});
    }
    if (const Result<> safe = may_write({{path_from_utf8(options.output), FileKind::soak_report}}); !safe)
        return failure(safe.error());
    const std::vector<Bug> bugs = bugs_in(*whole);
    if (!options.output.empty()) {
        const Result<> written = write_file(path_from_utf8(options.output), report_to_json(*whole, bugs));
        if (!written) return failure(written.error());
    }
    Outcome outcome = soak_outcome(*whole, bugs, options.json);
    outcome.found = outcome.found || whole->missing() > 0;
    return outcome;
}

}  // namespace

Verb merge_verb() {
    const auto declare = [](Flags& flags, MergeOptions& options) {
        flags.repeated("REPORT", options.reports, "What soak wrote with --report, or printed with --json", "")
            .required();
        flags.file("-o,--output", options.output, "Write the merged report to this file");
        flags.on_off("--json", options.json, "Print the result as JSON");
    };
    return make_verb<MergeOptions>({"merge", "Join the reports of a soak's shards", kMergeFooter}, declare,
                                   merge_reports);
}

}  // namespace scurry::cli
