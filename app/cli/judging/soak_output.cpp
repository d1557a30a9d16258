#include "app/cli/judging/soak_output.h"

#include <fmt/core.h>

#include "app/cli/level_options.h"
#include "core/io/files/files.h"

namespace scurry::cli {
namespace {

std::string soak_as_text(const SoakReport& report, const std::vector<Bug>& bugs) {
    const double hours = static_cast<double>(report.runs.size()) * report.seconds / 3600;
    std::string text = fmt::format("{}{}{} of {:g} s{}, {:.2f} simulated hours\n", report.level,
                                   report.level.empty() ? "" : ": ", counted(report.runs.size(), "run", "runs"),
                                   report.seconds, report.harassed ? " with harassment" : "", hours);
    if (report.missing() > 0) {
        text +=
            fmt::format("Not run: {} of the seeds {}..{}\n", report.missing(), report.seeds.first, report.seeds.last);
    }
    if (bugs.empty()) return text + "No anomalies.\n";

    std::size_t anomalies = 0;
    for (const Bug& bug : bugs) anomalies += bug.count;
    text +=
        fmt::format("{}, from {}:\n", counted(anomalies, "anomaly", "anomalies"), counted(bugs.size(), "bug", "bugs"));
    for (const Bug& bug : bugs) {
        const Sighting& seen = bug.example;
        text += fmt::format("{:>6}  {}. Seed {}, {} at {:.2f} s, at ({:.2f}, {:.2f})\n", bug.count, bug.title(),
                            bug.seed, seen.actor, seconds_in(seen.tick), seen.pos.x, seen.pos.y);
        if (!bug.file.empty()) text += fmt::format("        shrunk to {}\n", bug.file);
    }
    return text;
}

}  // namespace

Result<SoakReport> load_soak_report(const std::string& file) {
    return read_file(path_from_utf8(file)).and_then(report_from_json).map_error([&file](Error error) {
        error.file = file;
        return error;
    });
}

Outcome soak_outcome(const SoakReport& report, const std::vector<Bug>& bugs, bool json) {
    return {json ? report_to_json(report, bugs) : soak_as_text(report, bugs), !bugs.empty()};
}

}  // namespace scurry::cli
