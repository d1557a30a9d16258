#include <fmt/core.h>

#include <chrono>

#include "app/cli/verbs.h"
#include "core/io/files/files.h"
#include "core/io/files/parallel.h"
#include "core/io/json/json_line.h"
#include "core/io/level/preset.h"
#include "core/io/level/unknown_fields.h"
#include "core/soak/junit.h"

namespace scurry::cli {
namespace {

constexpr const char* kTestFooter = R"(The exit status is 1 where an expectation fails. An entry of "expect" reads:
  {"actor": "rat", "eventually": "state == \"hidden\"", "by": 5, "seeds": 20, "share": 0.9}
with one of "eventually", "always" and "never".

Example:
  scurry-cli test levels/*.scurry --junit results.xml)";

struct TestOptions {
    LevelOptions shared;
    std::vector<std::string> files;
    std::string junit;
};

/// One that does not load is refused where it is applied.
Result<> check_preset_fields(const std::string& file) {
    Warnings warnings;
    if (file.empty() || !load_preset(path_from_utf8(file), &warnings)) return {};
    return refuse_unknown_fields(warnings).map_error(
        [&file](const Error& error) { return Error{file, error.place, error.cause}; });
}

/// All are read before any is run, so that a slip in the last is not found an hour later.
Result<std::vector<Level>> open_tests(const TestOptions& options) {
    if (const Result<> known = check_preset_fields(options.shared.preset); !known) return failure(known.error());
    std::vector<Level> levels;
    for (const std::string& file : options.files) {
        LevelOptions one = options.shared;
        one.file = file;
        Result<LoadedLevel> loaded = open_level_or_run(one);
        if (!loaded) return failure(loaded.error());
        if (const Result<> sound = check_expectations(loaded->level, one.seconds); !sound)
            return failure({file, sound.error().place, sound.error().cause});
        if (loaded->level.expect.empty() && options.files.size() > 1)
            loaded->warnings.emplace_back("it has no expect list, so it is skipped");
        print_warnings(one, loaded->warnings);
        levels.push_back(std::move(loaded->level));
    }
    if (const Result<> safe = may_write({{path_from_utf8(options.junit), FileKind::junit}}); !safe)
        return failure(safe.error());
    if (std::ranges::all_of(levels, [](const Level& level) { return level.expect.empty(); }))
        return failure({levels.size() == 1 ? options.files.front() : "", "",
                        "there is nothing to test: no level has an expect list"});
    return levels;
}

LevelVerdicts judge_level(const std::string& file, const Level& level, double seconds) {
    const auto start = std::chrono::steady_clock::now();
    std::vector<Verdict> verdicts = judge_expectations(level, seconds).value();
    return {file, std::move(verdicts), std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()};
}

std::int64_t count_verdicts(const std::vector<LevelVerdicts>& levels, bool passed) {
    std::int64_t count = 0;
    for (const LevelVerdicts& level : levels) count += std::ranges::count(level.verdicts, passed, &Verdict::passed);
    return count;
}

std::string verdicts_as_json(const std::vector<LevelVerdicts>& levels) {
    std::string text;
    JsonLine json{text};
    json.open("", '{').whole("passed", count_verdicts(levels, true)).whole("failed", count_verdicts(levels, false));
    json.open("results", '[');
    for (const LevelVerdicts& level : levels) {
        for (const Verdict& verdict : level.verdicts) {
            json.open("", '{').text("level", level.file).text("name", verdict.name).flag("passed", verdict.passed);
            json.raw("seeds", std::to_string(verdict.seeds)).raw("held", std::to_string(verdict.held));
            json.text("message", verdict.message).close('}');
        }
    }
    json.close(']').close('}');
    return text + "\n";
}

std::string verdicts_as_text(const std::vector<LevelVerdicts>& levels) {
    std::string text;
    for (const LevelVerdicts& level : levels) {
        for (const Verdict& verdict : level.verdicts) {
            text += fmt::format("{}  {}: {}\n", verdict.passed ? "pass" : "FAIL", level.file, verdict.name);
            if (!verdict.passed) text += fmt::format("      {}\n", verdict.message);
        }
    }
    return text + fmt::format("{} passed, {} failed\n", count_verdicts(levels, true), count_verdicts(levels, false));
}

Result<Outcome> test_levels(const TestOptions& options) {
    const Result<std::vector<Level>> levels = open_tests(options);
    if (!levels) return failure(levels.error());
    std::vector<LevelVerdicts> results(levels->size());
    with_thread_limit(options.shared.threads.value_or(std::numeric_limits<int>::max()), [&] {
        for_each_index(results.size(), [&](std::size_t i) {
            results[i] = judge_level(options.files[i], (*levels)[i], options.shared.seconds);
        });
    });
    if (!options.junit.empty()) {
        const Result<> written = write_file(path_from_utf8(options.junit), junit_xml(results));
        if (!written) return failure(written.error());
    }
    return Outcome{options.shared.json ? verdicts_as_json(results) : verdicts_as_text(results),
                   count_verdicts(results, false) > 0};
}

}  // namespace

Verb test_verb() {
    const auto declare = [](Flags& flags, TestOptions& options) {
        flags.repeated("LEVEL", options.files, "Levels or recordings with an expect list", "").required();
        flags.file("--junit", options.junit, "Write the results to this file, as JUnit XML");
        add_scene_flags(flags, options.shared);
        add_simulation_flags(flags, options.shared,
                             {"The end of an expectation that has no \"by\" (default 60)",
                              "Count seeds from this one, not from the level's"});
    };
    return make_verb<TestOptions>({"test", "Check what levels expect of their runs", kTestFooter}, declare,
                                  test_levels);
}

}  // namespace scurry::cli
