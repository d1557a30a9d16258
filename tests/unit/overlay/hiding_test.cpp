#include "core/overlay/topics/hiding.h"

#include <gmock/gmock.h>

#include "tests/unit/overlay/staged.h"

namespace scurry {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Terms scored(double distance, double threat, double protection, double occupied) {
    return {{{"distance", distance}, {"threat", threat}, {"protection", protection}, {"occupied", occupied}}};
}

Staged decided() {
    Staged staged;
    staged.notes["rat"].hiding = std::make_shared<const HidingDecision>(
        HidingDecision{.tick = 0,
                       .from = {1, 1},
                       .candidates = {{"sofa", {3, 1}, 0.06, scored(-0.4, 0.9, 0.8, 0), true},
                                      {"bed", {1, 4}, 0.2, scored(-0.6, 0.5, 0.6, -1)},
                                      {.object = "chest",
                                       .pos = {4, 4},
                                       .rejected = "no line of sight: blocked by",
                                       .blocker = "bed",
                                       .blocked_at = {2, 2}}}});
    return staged;
}

TEST(HidingDock, SplitsEachScoreAndSaysWhyOthersWereRuledOut) {
    EXPECT_THAT(decided().listed(hiding_topic()),
                ElementsAre("Sofa · gap 6.0 cm · winner · −0.40 · +0.90 · +0.80 · 0.00 · = 1.30",
                            "Bed · gap 20.0 cm · −0.60 · +0.50 · +0.60 · −1.00 · = −0.50",
                            "Chest · No line of sight: blocked by Bed"));
    EXPECT_EQ(hiding::summary(decided().focus()).value, "decided 10.0 s ago");
}

TEST(HidingDock, APieceIsNeverBlockedByItsOwnName) {
    Staged staged;
    staged.notes["rat"].hiding = std::make_shared<const HidingDecision>(
        HidingDecision{.candidates = {{.object = "sofa", .rejected = "no way there: blocked by", .blocker = "sofa"}}});
    EXPECT_THAT(staged.listed(hiding_topic()), ElementsAre("Sofa · No way there: blocked by its own leg or side"));
}

TEST(HidingOverlay, GivesSpotsTheirScoresColoursAndShapes) {
    const DrawList list = decided().drawn(hiding_topic());
    EXPECT_THAT(labels_of(list), ElementsAre("1.30", "−0.50"));
    EXPECT_EQ(in_style(list.markers, hiding::kWinner).at(0).at, upstairs(3, 1));
    EXPECT_EQ(in_style(list.markers, {palette::ramp(0)}).at(0).at, upstairs(1, 4));
    EXPECT_EQ(in_style(list.markers, hiding::kRuledOut).at(0).symbol, DrawList::Symbol::cross);
}

TEST(HidingOverlay, HighlightsARuledOutSpotWithItsReasonAndBlocker) {
    DrawList list = decided().drawn(hiding_topic());
    draw_highlight(hiding::table(decided().focus()).row(2), list);
    EXPECT_EQ(list.labels.front().text, "Chest, no line of sight: blocked by Bed");
    EXPECT_EQ(list.lines.back().to, upstairs(4, 4));
    EXPECT_EQ(list.markers.back().at, upstairs(2, 2));
}

TEST(HidingOverlay, ShowsTheCoverAndGapOfSelectedFurniture) {
    Staged staged;
    staged.selected = "sofa";
    DrawList list = staged.drawn(hiding_topic());
    EXPECT_THAT(labels_of(list), ElementsAre("Gap 6.0 cm: a rat squeezes in"));
    const auto spots = in_style(list.markers, hiding::kCover);
    ASSERT_FALSE(spots.empty());
    for (const DrawList::Marker& spot : spots) EXPECT_NEAR(spot.at.x, 3, 0.5);

    staged.selected = "chest";
    list = staged.drawn(hiding_topic());
    EXPECT_THAT(labels_of(list), ElementsAre("Gap 3.0 cm: too low for a rat"));
    EXPECT_THAT(in_style(list.markers, hiding::kCover), IsEmpty());
}

TEST(HidingOverlay, JudgesSelectedFurnitureForTheInspectedAnimal) {
    Staged staged;
    staged.hiders.push_back(
        {.length = 0.1, .radius = 0.017, .height = 0.034, .headroom = 0.025, .kind = "elephant_shrew"});
    staged.add_rat("shrew", {2, 2}).kind = "elephant_shrew";
    staged.selected = "sofa";
    EXPECT_THAT(labels_of(staged.drawn(hiding_topic())), ElementsAre("Gap 6.0 cm: a rat squeezes in"));
    staged.inspected = "shrew";
    EXPECT_THAT(labels_of(staged.drawn(hiding_topic())), ElementsAre("Gap 6.0 cm: an elephant shrew fits"));
}

TEST(ShelterCache, FollowsAPieceThatIsMovedOrRaised) {
    Staged staged;
    ShelterCache cache;
    Object& chest = staged.level.floors[1].objects.back();
    EXPECT_EQ(cache.find(*staged.focus().snapshot, "chest")->cover.fit, GapFit::too_low);
    chest.pose.pos = {7, 7};
    EXPECT_EQ(cache.find(*staged.focus().snapshot, "chest")->pose, chest.pose);
    chest.elevation = 0.1;
    EXPECT_EQ(cache.find(*staged.focus().snapshot, "chest")->cover.fit, GapFit::fits);
    EXPECT_FALSE(cache.find(*staged.focus().snapshot, "rat"));
}

TEST(Inspection, AnAnimalOutlastsTheSelectionOfFurnitureAndPeople) {
    Staged staged;
    staged.add_rat("other", {2, 2});
    staged.add_rat("person", {3, 3}).body.clear();
    const auto snapshot = staged.focus().snapshot;
    EXPECT_EQ(actor_to_inspect(*snapshot, "rat", "sofa"), "rat");
    EXPECT_EQ(actor_to_inspect(*snapshot, "rat", "person"), "rat");
    EXPECT_EQ(actor_to_inspect(*snapshot, "rat", "other"), "other");
    EXPECT_EQ(actor_to_inspect(*snapshot, "rat", ""), "");
    EXPECT_EQ(actor_to_inspect(*snapshot, "", "person"), "person");
    EXPECT_EQ(actor_to_inspect(*snapshot, "removed", "sofa"), "");
}

}  // namespace
}  // namespace scurry
