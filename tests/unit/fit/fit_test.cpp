#include "core/fit/fit.h"

#include <gmock/gmock.h>

#include <atomic>

#include "core/soak/expectations.h"

namespace scurry {
namespace {

using namespace ::testing;

/// A rat that stays is frightened by a bang at 0.5 s, and a table stands in the far corner.
Level startled(const Expectation& expectation) {
    Floor floor{.id = "ground"};
    const std::vector<Vec2> corners{{0, 0}, {6, 0}, {6, 3}, {0, 3}};
    for (std::size_t i = 0; i < corners.size(); ++i)
        floor.walls.push_back({"wall-" + std::to_string(i), corners[i], corners[(i + 1) % 4]});
    floor.objects.push_back({.id = "table", .kind = "coffee_table", .pose = {{5, 2.5}}});
    floor.actors.push_back({.id = "rat", .kind = "rat", .pose = {{2, 1.5}}, .stay = true});
    Level level{.floors = {floor}, .expect = {expectation}};
    level.script.push_back({.action = MakeSound{{1, 1.5}}, .when = "true", .delay = 0.5});
    return level;
}

FitRequest quickly(const std::vector<Knob>& knobs) {
    return {.knobs = knobs, .seeds = 10, .check_seeds = 20, .trials = 40};
}

const Expectation kCalmAtFirst{.never = "fear > 0", .by = 1.5};
const Knob kDelay{Knob::Kind::delay};
const Knob kIdleTuning{Knob::Kind::tuning, "snake.speed_max"};

TEST(Fit, FindsTheSmallestChangeAndLeavesTheRestAlone) {
    const Fit found = fit(startled(kCalmAtFirst), quickly({kIdleTuning, kDelay})).value();
    EXPECT_EQ(found.outcome, Fit::Outcome::found);
    ASSERT_THAT(found.changes, ElementsAre(Field(&KnobChange::knob, kDelay)));
    EXPECT_THAT(found.changes[0].to.x, AllOf(Ge(1.49), Lt(1.7)));
    EXPECT_THAT(found.summary,
                EndsWith("Of 20 seeds that it did not search with, it held in 0 before and in 20 after."));
    EXPECT_EQ(fit(startled(kCalmAtFirst), quickly({kIdleTuning, kDelay}))->summary, found.summary);
}

TEST(Fit, MovesFurnitureButNotIntoAWall) {
    Level level = startled({.eventually = "state == \"hidden\"", .by = 2});
    const Fit found = fit(level, quickly({{.kind = Knob::Kind::place, .name = "table", .reach = 2.5}})).value();
    ASSERT_EQ(found.outcome, Fit::Outcome::found);
    EXPECT_LT(found.held_before, 10);
    apply_changes(level, found.changes);
    EXPECT_LT(level.floors[0].objects[0].pose.pos.x, 5);
    EXPECT_LT(level.floors[0].objects[0].pose.pos.y, 2.7);
    level.expect[0].seeds = 20;
    EXPECT_EQ(judge_expectation(level.expect[0], level, 60)->held, found.held_after);
}

TEST(Fit, SaysWhenItFindsNoneOrNeedsNone) {
    const Fit none = fit(startled(kCalmAtFirst), quickly({kIdleTuning})).value();
    EXPECT_EQ(none.outcome, Fit::Outcome::none_found);
    EXPECT_THAT(none.summary, StartsWith("No change was found that reaches 100%"));
    EXPECT_EQ(fit(startled({.never = "fear > 0", .by = 0.4}), quickly({kDelay}))->outcome, Fit::Outcome::already_met);
}

TEST(Fit, StopsWhenCancelled) {
    std::atomic<int> reports = 0;
    const Fit stopped =
        fit(
            startled(kCalmAtFirst), quickly({kDelay}), [&](double) { ++reports; }, [&] { return reports >= 3; })
            .value();
    EXPECT_EQ(stopped.outcome, Fit::Outcome::cancelled);
    EXPECT_THAT(stopped.changes, IsEmpty());
    EXPECT_EQ(reports, 3);
}

TEST(Fit, RefusesWhatTheLevelLacks) {
    const auto cause = [](const std::vector<Knob>& knobs) {
        return fit(startled(kCalmAtFirst), quickly(knobs)).error().cause;
    };
    EXPECT_THAT(cause({}), HasSubstr("say what may change"));
    EXPECT_THAT(cause({{Knob::Kind::place, "sofa"}}), HasSubstr("no object \"sofa\""));
    EXPECT_THAT(cause({{Knob::Kind::delay, "", 3}}), HasSubstr("no entry 3"));
    EXPECT_THAT(cause({{Knob::Kind::tuning, "rat.sped"}}), HasSubstr("rat.sped"));
    EXPECT_THAT(cause({{Knob::Kind::delay, "", 0, 2, 1}}), HasSubstr("nothing to search"));
    EXPECT_THAT(cause({kDelay, kDelay}), HasSubstr("twice"));
}

}  // namespace
}  // namespace scurry
