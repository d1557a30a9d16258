#include <gmock/gmock.h>

#include "core/overlay/topics/collisions.h"
#include "core/overlay/topics/paths.h"
#include "tests/unit/overlay/staged.h"

namespace scurry {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Staged blocked_ago(Tick age) {
    Staged staged;
    const Tick tick = Staged::kNow - age;
    ActorNotes& notes = staged.notes["rat"];
    notes.path = PathNote{tick, {1, 1}, {1, 2}, 0.8, "along the wall"};
    notes.rejected = {{tick, {1, 1}, {3, 1}, 0.5, "under cover", "blocked by", "sofa", {2.5, 1}}};
    notes.contacts = {{tick, {2.5, 1}, {-1, 0}, "sofa", {0, -1}}};
    return staged;
}

TEST(PathsDock, ListsTheCurrentSegmentThenWhatBlockedTheOthers) {
    const Staged staged = blocked_ago(60);
    EXPECT_THAT(staged.listed(paths_topic()), ElementsAre("Along the wall · 0.80 m/s · 1.00 m at 90° to (1.00, 2.00)",
                                                          "Blocked by Sofa · 1.0 s ago · Under cover, 2.00 m at 0°"));
    EXPECT_EQ(paths::summary(staged.focus()).value, "decided 1.0 s ago");
}

TEST(PathsDock, TellsApartCandidatesOfOneTick) {
    Staged staged = blocked_ago(0);
    staged.notes["rat"].rejected.resize(2, PathNote{.tick = Staged::kNow});
    const Table table = paths::table(staged.focus());
    EXPECT_NE(table.keys.at(1), table.keys.at(2));
}

TEST(PathsOverlay, DrawsASnakesHeadingSinePathAndSegments) {
    Staged staged;
    ActorView& snake = staged.actors[0];
    snake.kind = "snake";
    snake.pose.yaw = 90;
    snake.body.assign(19, {1, 1});
    staged.notes["rat"].ahead = {{1, 1}, {1.1, 1.2}, {0.9, 1.4}};

    const DrawList list = staged.drawn(paths_topic());
    EXPECT_EQ(in_style(list.lines, paths::kHeading).at(0).to, upstairs(1, 1.25));
    EXPECT_EQ(in_style(list.lines, paths::kSine).size(), 2);
    EXPECT_EQ(in_style(list.markers, paths::kSegments).size(), 19);
    EXPECT_THAT(paths::table(staged.focus()).keys, ElementsAre("Heading", "Sine path", "Segments"));
}

TEST(PathsOverlay, JoinsTheTrailToTheAnimalWithoutAGap) {
    Staged staged;
    for (int i = 25; i > 0; --i) staged.notes["rat"].trail.emplace_back(1 - i, 1);
    const auto trail = in_style(staged.drawn(paths_topic()).lines, paths::kTrail);
    ASSERT_EQ(trail.size(), 25);
    EXPECT_EQ(trail.front().from, upstairs(1, 1));
    EXPECT_LT(trail.back().color.a, trail.front().color.a);
}

TEST(PathsOverlay, KeepsDetailForTheInspectedAnimalAloneInACrowd) {
    Staged staged = blocked_ago(0);
    staged.all = true;
    for (std::size_t i = 0; i < Focus::kCrowd; ++i) {
        staged.notes[staged.add_rat(std::to_string(i), {2, 2}).id] = staged.notes["rat"];
    }
    const DrawList list = staged.drawn(paths_topic());
    EXPECT_EQ(in_style(list.lines, paths::kCurrent).size(), Focus::kCrowd + 1);
    EXPECT_EQ(in_style(list.markers, paths::kBlocker).size(), 1);
}

TEST(Lingering, MarksFadeOverThreeSecondsAndTheirRowsStay) {
    for (const auto& [topic, style] :
         {std::pair{paths_topic(), paths::kBlocker}, std::pair{collisions_topic(), collisions::kContact}}) {
        const auto fresh = in_style(blocked_ago(0).drawn(topic).markers, style);
        const auto older = in_style(blocked_ago(150).drawn(topic).markers, style);
        EXPECT_EQ(fresh.at(0).at, upstairs(2.5, 1));
        EXPECT_EQ(fresh.at(0).color.a, 255);
        EXPECT_LT(older.at(0).color.a, 128);
        EXPECT_THAT(in_style(blocked_ago(180).drawn(topic).markers, style), IsEmpty());
        EXPECT_THAT(blocked_ago(300).listed(topic).back(), testing::HasSubstr("Sofa · 5.0 s ago"));
    }
}

TEST(Collisions, AContactHasItsPointNormalThingAndChosenDirection) {
    const Staged staged = blocked_ago(0);
    EXPECT_THAT(staged.listed(collisions_topic()), ElementsAre("Sofa · now · 2.50 · 1.00 · 180° · 270°"));
    const DrawList list = staged.drawn(collisions_topic());
    EXPECT_LT(in_style(list.lines, collisions::kNormal).at(0).to.x, 2.5);
    EXPECT_LT(in_style(list.lines, collisions::kChosen).at(0).to.y, 1);
}

TEST(Collisions, GrowsOnlyWhatBlocksIntoOneOutlineNearTheAnimal) {
    Staged staged;
    const Footprint wall = Footprint::slab({-9, 1.5}, {9, 1.9}, 0.1);
    const Footprint leg = Footprint::disc({1, 1.6}, 0.1);
    staged.solids = {{{wall, 0, 2}},
                     {{leg, 0, 0.4}},
                     {{Footprint::disc({1, 0.5}, 0.2), 0.3, 0.4}},  // A seat overhead.
                     {{Footprint::disc({0.5, 1}, 0.2), 0, 0.01}}};  // A rug.

    const auto outline = in_style(staged.drawn(collisions_topic()).lines, collisions::kGrown);
    ASSERT_GT(outline.size(), 4);
    for (const DrawList::Line& line : outline) {
        const Vec2 end{line.from};
        EXPECT_NEAR(std::min(wall.distance(end), leg.distance(end)), 0.035, 0.003);
        EXPECT_LE(glm::distance(end, Vec2{1, 1}), 1.501);
    }
}

}  // namespace
}  // namespace scurry
