#include <gmock/gmock.h>

#include "core/overlay/topics/collisions.h"
#include "core/overlay/topics/hiding.h"
#include "core/overlay/topics/paths.h"
#include "tests/unit/overlay/staged.h"

namespace scurry {
namespace {

Solid top_over(Vec2 centre, Vec2 half, double top, Tread tread = Tread::ground) {
    return {{{centre, {1, 0}, half}, 0, top}, 2, Obstacle::object, tread};
}

TEST(Overlays, DrawAPathUpOntoAPlatformAndDownIntoASunkenRoom) {
    Staged staged;
    staged.solids = {top_over({3, 1}, {1, 1}, 0.25)};
    staged.level.floors[1].rooms = {{.id = "pit", .polygon = {{5, 0}, {7, 0}, {7, 2}, {5, 2}}, .raise = -0.25}};
    staged.notes["rat"].path = PathNote{.from = {1, 1}, .to = {6, 1}, .goal = "somewhere"};
    const auto lines = in_style(staged.drawn(paths_topic()).lines, paths::kCurrent);
    const auto height_at = [&lines](double x) {
        const auto spans = [x](const DrawList::Line& line) { return line.from.x <= x && x <= line.to.x; };
        const auto line = std::ranges::find_if(lines, spans);
        return line != lines.end() && line->from.z == line->to.z ? line->to.z - Staged::kElevation : kInfinity;
    };
    EXPECT_EQ(height_at(1.5), 0);
    EXPECT_EQ(height_at(3), 0.25);
    EXPECT_EQ(height_at(4.5), 0);
    EXPECT_EQ(height_at(5.5), -0.25);
    EXPECT_EQ(paths::table(staged.focus()).row(0).point, upstairs(6, 1, -0.25));
}

TEST(Overlays, TellTheGroundUnderABridgeFromTheBridge) {
    Staged staged;
    staged.solids = {top_over({1, 1}, {2, 1}, 1)};
    staged.solids[0].bottom = 0.9;
    staged.notes["rat"].contacts = {{Staged::kNow, {1.5, 1}, {-1, 0}, "bed"}};
    for (const double z : {0, 1}) {
        staged.actors.front().z = z;
        EXPECT_EQ(in_style(staged.drawn(collisions_topic()).markers, collisions::kContact).at(0).at,
                  upstairs(1.5, 1, z));
        EXPECT_EQ(collisions::table(staged.focus()).row(0).point, upstairs(1.5, 1, z));
    }
}

TEST(Overlays, FollowStairsDownTheirWell) {
    Snapshot snapshot = *Staged{}.focus().snapshot;
    FloorSolids solids(2);
    for (int i = 1; i <= 16; ++i) solids[0].push_back(top_over({0.25 * i, 0}, {0.125, 0.5}, 0.1875 * i, Tread::stairs));
    snapshot.solids = std::make_shared<const FloorSolids>(solids);
    const Relief relief(snapshot, 1);
    EXPECT_EQ(relief.line(upstairs(5, 0), {2, 0}).back(), (Vec3{2, 0, 1.5}));
    EXPECT_EQ(relief.line(upstairs(5, 0), {-1, 0}).back(), (Vec3{-1, 0, 0}));
    EXPECT_EQ(relief.line(upstairs(5, 1), {-1, 1}).back(), upstairs(-1, 1));
}

TEST(Overlays, MeasureCoverFromThePlatformThatItStandsOn) {
    Staged staged;
    staged.solids = {top_over({4, 4}, {1, 1}, 0.25)};
    staged.level.floors[1].objects.back().elevation = 0.25;
    staged.selected = "chest";
    const DrawList list = staged.drawn(hiding_topic());
    EXPECT_THAT(labels_of(list), testing::ElementsAre("Gap 3.0 cm: too low for a rat"));
    EXPECT_NEAR(list.labels.at(0).at.z, Staged::kElevation + 0.28, 1e-6);
}

}  // namespace
}  // namespace scurry
