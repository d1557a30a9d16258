#include "core/soak/soak.h"

#include <set>

#include "core/sim/run/simulation.h"
#include "core/soak/expectations.h"
#include "core/soak/shrunk_files.h"
#include "core/species/loaded.h"
#include "tests/unit/analysis/pens.h"
#include "tests/unit/baking/sets.h"

namespace scurry {
namespace {

const std::atomic<bool> never_stop = false;

Soak soaked(Level level, SeedRange seeds, double seconds, bool harassed, Shard shard = {}) {
    Soak soak{std::move(level), seeds, seconds, harassed};
    soak.run(shard, never_stop, [](const SoakReport&) {});
    return soak;
}

std::string hash_after(Level level, double seconds) {
    Simulation simulation{std::make_shared<const Level>(std::move(level)), loaded_species()};
    while (simulation.tick() < ticks_in(seconds)) simulation.step();
    return simulation.hash();
}

Level busy_pen() {
    return pen("", R"("population": {"rats": 3, "snakes": 1},)");
}

TEST(Soak, EachSeedIsThePlainRun) {
    const SoakReport report = soaked(busy_pen(), {4, 6}, 2, false).report();
    ASSERT_EQ(report.runs.size(), 3U);
    Level level = busy_pen();
    level.seed = 5;
    EXPECT_EQ(report.runs.at(5).hash, hash_after(level, 2));
    EXPECT_THAT(bugs_in(report), IsEmpty());
}

TEST(Soak, HarassmentIsAScriptThatRepeatsTheRun) {
    const Soak soak = soaked(busy_pen(), {1, 1}, 90, true);
    const Level replica = soak.replica(1, ticks_in(90));
    EXPECT_EQ(hash_after(replica, 90), soak.report().runs.at(1).hash);
    std::set<std::size_t> done;
    for (const ScriptEntry& entry : replica.script) done.insert(entry.action.index());
    EXPECT_THAT(done, ElementsAre(Action{Move{}}.index(), Action{Walk{}}.index(), Action{SetDoor{}}.index(),
                                  Action{Go{}}.index()));
}

TEST(Soak, ShardsMergeIntoTheSameReport) {
    const SoakReport whole = soaked(trap(), {3, 6}, 24, false).report();
    std::optional<SoakReport> merged;
    for (const std::uint64_t number : {3U, 1U, 2U}) {
        const SoakReport part = soaked(trap(), {3, 6}, 24, false, {number, 3}).report();
        EXPECT_EQ(part.runs.size(), number == 1 ? 2U : 1U);
        const SoakReport read = must(report_from_json(report_to_json(part, bugs_in(part))));
        if (!merged) merged = read;
        must(merge_into(*merged, read));
    }
    EXPECT_EQ(*merged, whole);
    EXPECT_EQ(merged->missing(), 0U);
}

TEST(Soak, AnInterruptedOneGoesOnFromWhatItFinished) {
    Soak first{busy_pen(), {1, 40}, 1, false};
    std::atomic<bool> stop = false;
    first.run({}, stop, [&stop](const SoakReport&) { stop = true; });
    ASSERT_GT(first.report().missing(), 0U);

    Soak second{busy_pen(), {1, 40}, 1, false};
    must(second.resume(first.report()));
    std::uint64_t ran = 0;
    second.run({}, never_stop, [&ran](const SoakReport&) { ++ran; });
    EXPECT_EQ(ran, first.report().missing());
    EXPECT_EQ(second.report(), soaked(busy_pen(), {1, 40}, 1, false).report());
}

TEST(Soak, RefusesTheReportOfOtherRuns) {
    SoakReport report = soaked(busy_pen(), {1, 1}, 1, false).report();
    EXPECT_THAT(error_of(Soak(busy_pen(), {1, 2}, 2, false).resume(report)), HasSubstr("other flags"));
    EXPECT_THAT(error_of(Soak(trap(), {1, 2}, 1, false).resume(report)), HasSubstr("another level"));
    report.runs.at(1).hash = "0";
    EXPECT_THAT(error_of(Soak(busy_pen(), {1, 2}, 1, false).resume(report)), HasSubstr("seed 1: it ran differently"));
}

TEST(SoakReports, TheFirstVersionOpensWhole) {
    const std::string text = must(read_file("tests/data/soak-version-1.json"));
    const SoakReport report = must(report_from_json(text));
    EXPECT_EQ(report_to_json(report, bugs_in(report)), text);
    EXPECT_EQ(bugs_in(report).at(0).count, 2U);
}

TEST(SoakReports, AFaultIsNamedWithItsPlace) {
    const auto error_with = [](const std::string& from, const std::string& to) {
        std::string text = must(read_file("tests/data/soak-version-1.json"));
        return error_of(report_from_json(text.replace(text.rfind(from), from.size(), to)));
    };
    EXPECT_THAT(error_with("\"version\":1", "\"version\":2"), HasSubstr("version 2"));
    EXPECT_THAT(error_with("\"tick\":", "\"tick\":-"), HasSubstr("runs[1].anomalies[0].tick: expected a whole number"));
    EXPECT_THAT(error_with("}", ""), HasSubstr("line"));
    EXPECT_THAT(error_of(report_from_json("[]")), HasSubstr("not the report of a soak"));
}

TEST(Shrinking, OneBugSeenOftenBecomesOneSmallLevelThatFails) {
    const ScratchFolder folder;
    const std::vector<Bug> bugs = must(shrink_bugs(soaked(trap(), {1, 3}, 25, false), folder / "bugs", never_stop));
    ASSERT_EQ(bugs.size(), 1U);
    EXPECT_EQ(bugs[0].count, 3U);

    const Level shrunk = must(load_level(bugs[0].file)).level;
    std::vector<std::string> objects;
    for (const Object& object : shrunk.floors.at(0).objects) objects.push_back(object.id);
    EXPECT_THAT(objects, ElementsAre("left", "right", "back", "board"));
    EXPECT_EQ(shrunk.floors[0].actors.size(), 1U);
    EXPECT_LE(shrunk.script.size(), 1U) << "only the move into the trap may stay";
    EXPECT_EQ(shrunk.open_at.value().select, "inmate");
    EXPECT_NEAR(shrunk.open_at.value().time, 13, 0.5);
    EXPECT_THAT(must(judge_expectations(shrunk, 60)).at(0).message, HasSubstr("stuck was true of inmate at 15."));
}

TEST(Shrinking, ABugInASceneFailsFromWhereItIsSaved) {
    const ScratchFolder folder;
    Level level = must(load_level("docs/examples/inn/inn.glb")).level;
    level.population = {};
    Floor& ground = level.floors.front();
    const Vec2 shift = run_with_rats(level, 1, 0).actors().front().pose.pos - 1.0;
    const Level boards = trap();
    for (Object board : boards.floors[0].objects) {
        board.pose.pos += shift;
        if (board.id != "table" && board.id != "crate") ground.objects.push_back(board);
    }
    ground.actors = {{.id = "inmate", .kind = "rat", .pose = {shift + 1.0, 90}, .length = 0.2}};
    const std::vector<Bug> bugs = must(shrink_bugs(soaked(level, {1, 1}, 20, false), folder / "bugs", never_stop));
    const Level shrunk = must(load_level(bugs.at(0).file)).level;
    EXPECT_LT(shrunk.floors.front().objects.size(), ground.objects.size());
    EXPECT_THAT(must(judge_expectations(shrunk, 60)).at(0).message, HasSubstr("stuck was true of inmate"));
}

}  // namespace
}  // namespace scurry
