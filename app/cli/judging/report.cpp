#include <fmt/core.h>

#include <algorithm>
#include <future>
#include <map>

#include "app/cli/ranges.h"
#include "app/cli/verbs.h"
#include "core/analysis/export/exports.h"
#include "core/io/files/files.h"
#include "core/io/files/parallel.h"

namespace scurry::cli {
namespace {

constexpr const char* kReportFooter = R"(It prints each figure with its spread over the seeds. A baseline runs the same
seeds with the same flags, and the figures and maps then show the change from it.

Examples:
  scurry-cli report house.scurry --seeds 1..100 --html house.html
  scurry-cli report after.scurry --baseline before.scurry --png maps
  scurry-cli report house.scurry --baseline-set rat.sight.range=3
  scurry-cli report house.scurry --sweep rat.sight.range=2..8:4 --csv tables)";

struct ReportOptions {
    LevelOptions level;
    std::optional<SeedRange> seeds;
    std::string baseline;
    std::vector<std::string> baseline_settings;
    std::optional<SweepPlan> sweep;
    std::string html;
    std::string svg;
    std::string png;
    std::string csv;
};

/// By file. They wait until all is checked, so that a refusal stands alone.
using HeldWarnings = std::map<std::string, Warnings>;

Result<Level> open_for_report(const LevelOptions& level, HeldWarnings& held) {
    return open_level(level).map([&](LoadedLevel loaded) {
        Warnings& known = held[level.file];
        for (const std::string& warning : loaded.warnings) {
            if (std::ranges::count(known, warning) == 0) known.push_back(warning);
        }
        return std::move(loaded.level);
    });
}

Outputs outputs_of(const ReportOptions& options, const Level& level) {
    Outputs outputs{{path_from_utf8(options.html), FileKind::html}, {path_from_utf8(options.svg), FileKind::svg}};
    if (!options.png.empty())
        std::ranges::move(png_outputs(path_from_utf8(options.png), level), std::back_inserter(outputs));
    if (!options.csv.empty()) std::ranges::move(csv_outputs(path_from_utf8(options.csv)), std::back_inserter(outputs));
    return outputs;
}

Result<StudyPlan> plan_study(const ReportOptions& options, const Level& level, HeldWarnings& held) {
    constexpr std::uint64_t kMostRuns = 1'000'000;
    const std::uint64_t first = std::min(level.seed, std::numeric_limits<std::uint64_t>::max() - 19);
    StudyPlan plan{
        {options.seeds.value_or(SeedRange{first, first + 19}), options.level.seconds}, nullptr, options.sweep};
    if (plan.survey.runs() > kMostRuns)
        return failure({"", "--seeds", fmt::format("a report takes at most {} seeds", kMostRuns)});
    if (options.baseline.empty() && options.baseline_settings.empty()) return plan;
    LevelOptions other = options.level;
    if (!options.baseline.empty()) other.file = options.baseline;
    std::ranges::copy(options.baseline_settings, std::back_inserter(other.settings));
    return open_for_report(other, held).map([&plan](Level baseline) {
        plan.baseline = std::make_shared<const Level>(std::move(baseline));
        return plan;
    });
}

Study study_with_progress(const Level& level, const StudyPlan& plan, int threads) {
    WorkProgress progress;
    std::future<Study> work = std::async(std::launch::async, [&] {
        std::optional<Study> study;
        with_thread_limit(threads, [&] { study = study_level(level, plan, progress); });
        return std::move(*study);
    });
    while (work.wait_for(std::chrono::seconds{2}) != std::future_status::ready)
        fmt::print(stderr, "scurry-cli: {:.0f}% done\n", 100 * progress.share());
    return work.get();
}

Result<> write_report(const Study& study, const ReportOptions& options) {
    Result<> written;
    if (!options.html.empty()) written = write_file(path_from_utf8(options.html), study_html(study));
    if (written && !options.svg.empty()) written = write_file(path_from_utf8(options.svg), paths_svg(study.survey));
    if (written && !options.png.empty()) written = write_into(path_from_utf8(options.png), study_pngs(study));
    if (written && !options.csv.empty()) written = write_into(path_from_utf8(options.csv), study_csvs(study));
    return written;
}

std::string in_columns(const TextTable& table) {
    std::vector<std::size_t> widths(table.front().size());
    for (const auto& row : table) {
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size() + 2);
    }
    std::string text;
    for (const auto& row : table) {
        for (std::size_t i = 0; i + 1 < row.size(); ++i) text += fmt::format("{:<{}}", row[i], widths[i]);
        text += row.back() + "\n";
    }
    return text;
}

std::string study_as_text(const Study& study) {
    std::string text = extent_in_words(study.survey.plan) + "\n" + in_columns(figure_table(study));
    if (study.baseline) text += std::string{kChangeNote} + "\n";
    if (const std::string note = seeds_left_out(study); !note.empty()) text += note + "\n";
    if (study.sweep) text += "\n" + in_columns(sweep_table(*study.sweep));
    const std::vector<CoverUse>& cover = study.survey.cover;
    return text +
           fmt::format("Cover never used: {} of {}\n", std::ranges::count(cover, 0.0, &CoverUse::visits), cover.size());
}

Result<Outcome> report_on_level(const ReportOptions& options) {
    HeldWarnings held;
    const Result<Level> level = open_for_report(options.level, held);
    const Result<StudyPlan> plan = level.and_then([&](const Level& it) { return plan_study(options, it, held); });
    if (!plan) return failure(plan.error());
    if (const Result<> safe = may_write(outputs_of(options, *level)); !safe) return failure(safe.error());
    for (const auto& [file, warnings] : held) print_warnings({.file = file}, warnings);
    const Study study =
        study_with_progress(*level, *plan, options.level.threads.value_or(std::numeric_limits<int>::max()));
    return write_report(study, options).map([&] {
        return Outcome{options.level.json ? study_json(study) : study_as_text(study)};
    });
}

void declare_report(Flags& flags, ReportOptions& options) {
    flags.parsed(
        "--seeds", [&](const std::string& text) { return take_seeds(text, options.seeds.emplace()); },
        "The first and the last seed to run (default: 20 from the level's)", "A..B");
    flags.file("--baseline", options.baseline, "Compare with this level", "LEVEL");
    flags.repeated("--baseline-set", options.baseline_settings, "Compare with this tuning value; repeatable",
                   "KEY=VALUE");
    flags.parsed(
        "--sweep", [&](const std::string& text) { return take_sweep(text, options.sweep); },
        "Also run N values of a tuning key (default 5)", "KEY=A..B:N");
    flags.file("--html", options.html, "Write a report that needs no other file");
    flags.file("--svg", options.svg, "Write the plan with the paths of the first seed");
    flags.file("--png", options.png, "Write the maps and plots into this folder", "DIR");
    flags.file("--csv", options.csv, "Write the figures and the maps' cells into this folder", "DIR");
    add_level_argument(flags, options.level);
    add_simulation_flags(flags, options.level,
                         {"How long each run is (default 60)", "The first of 20 seeds, without --seeds"});
}

}  // namespace

Verb report_verb() {
    return make_verb<ReportOptions>(
        {"report", "Map and measure a level over many seeds, or compare two", kReportFooter}, declare_report,
        report_on_level);
}

}  // namespace scurry::cli
