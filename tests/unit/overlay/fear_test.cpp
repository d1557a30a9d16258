#include "core/overlay/topics/fear.h"

#include <gmock/gmock.h>

#include "tests/unit/overlay/staged.h"

namespace scurry {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

StimulusNote sight_of(const std::string& person, Vec3 at, double distance) {
    return {.tick = Staged::kNow, .kind = "sight", .source = person, .at = at, .distance = distance};
}

Staged with_people() {
    Staged staged;
    for (const char* name : {"Ann", "Bo", "Cy", "Di"}) staged.level.floors[1].actors.push_back({name, name, "person"});
    std::vector<StimulusNote> looks{sight_of("Ann", upstairs(3, 1, 1), 2), sight_of("Bo", upstairs(1, 6, 1), 5),
                                    sight_of("Cy", upstairs(9, 1, 1), 8), sight_of("Di", {1, 1, 1}, 0)};
    looks[0].amount = 0.75;
    looks[1].unnoticed = "hidden by";
    looks[1].blocker = "bed";
    looks[1].blocked_at = upstairs(1, 3.5, 0.5);
    looks[2].unnoticed = "too far";
    looks[3].unnoticed = "on another floor";
    staged.notes["rat"].stimuli = looks;
    return staged;
}

TEST(FearDock, ListsEachPersonWithTheAmountTheOccluderOrTheDistance) {
    EXPECT_THAT(with_people().listed(fear_topic()),
                ElementsAre("Ann · +0.75/s · Seen 2.00 m away", "Bo · unnoticed · 5.00 m away: hidden by Bed",
                            "Cy · unnoticed · 8.00 m away: too far", "Di · unnoticed · On another floor"));
}

TEST(FearDock, ListsTheFrightBeforeSoundsWithTheirAges) {
    Staged staged;
    staged.notes["rat"].fright = FrightNote{Staged::kNow - 1, {2, -1}};
    staged.notes["rat"].stimuli = {
        {.tick = Staged::kNow - 30, .kind = "sound", .distance = 1, .amount = 0.2, .other_room = true}};
    EXPECT_THAT(staged.listed(fear_topic()),
                ElementsAre("Remembered fright · 1 tick ago · Keeps away from (2.00, −1.00)",
                            "Sound · 0.5 s ago · +0.20 · Heard 1.00 m away, from another room"));
}

TEST(FearDock, GivesEveryRatABarAndNoSnake) {
    Staged staged;
    staged.add_rat("snake", {2, 2}).fearful = false;
    staged.add_rat("calm", {3, 3}).fear = 0;
    const Table levels = fear::levels(staged.focus());
    ASSERT_THAT(levels.keys, ElementsAre("rat", "calm"));
    EXPECT_EQ(levels.row(0).bar, 0.8);
    EXPECT_EQ(levels.row(0).note, "seek cover");
    EXPECT_EQ(levels.row(1).value, "0.00");
}

TEST(FearOverlay, DrawsSightLinesSolidWhenNoticedAndDashedUpToTheOccluder) {
    const DrawList list = with_people().drawn(fear_topic());
    const auto noticed = in_style(list.lines, fear::kNoticed);
    ASSERT_EQ(noticed.size(), 1);
    EXPECT_EQ(noticed[0].to, upstairs(3, 1, 1));
    EXPECT_FALSE(noticed[0].dashed);

    const auto unnoticed = in_style(list.lines, fear::kUnnoticed);
    ASSERT_EQ(unnoticed.size(), 3) << "two to the hidden person, one to the far one, none to another floor";
    EXPECT_EQ(unnoticed[0].to, upstairs(1, 3.5, 0.5));
    EXPECT_TRUE(unnoticed[0].dashed);
    EXPECT_EQ(in_style(list.markers, fear::kOccluder).at(0).at, upstairs(1, 3.5, 0.5));
    EXPECT_THAT(labels_of(list), ElementsAre("+0.75/s", "Bed", "Too far"));
}

TEST(FearOverlay, DrawsWhatComesUpAStairwellFromWhereTheRatStands) {
    Staged staged;
    staged.actors.front().z = 0.25;
    staged.notes["rat"].stimuli = {sight_of("Ann", {3, 1, 1}, 3)};
    const auto lines = in_style(staged.drawn(fear_topic()).lines, fear::kNoticed);
    ASSERT_EQ(lines.size(), 1);
    EXPECT_NEAR(lines[0].from.z, Staged::kElevation + 0.285, 1e-9);
    EXPECT_EQ(lines[0].to, (Vec3{3, 1, 1}));
}

TEST(FearOverlay, DrawsTheInspectedRatOrAllButOnlyOnTheFloorShown) {
    Staged staged;
    staged.add_rat("beside", {2, 2});
    staged.add_rat("below", {3, 3}).floor = 0;
    for (const char* id : {"rat", "beside", "below"}) staged.notes[id].fright = FrightNote{0, {5, 5}};
    const auto frights = [&] { return in_style(staged.drawn(fear_topic()).markers, fear::kFright); };

    ASSERT_EQ(frights().size(), 1);
    EXPECT_EQ(frights()[0].at, upstairs(5, 5));
    staged.all = true;
    EXPECT_EQ(frights().size(), 2);
    staged.floor = 0;
    EXPECT_EQ(frights().size(), 1);
    staged.all = false;
    EXPECT_THAT(frights(), IsEmpty());
}

}  // namespace
}  // namespace scurry
