#include "tests/render/shown_viewport.h"

namespace scurry {
namespace {

using staging::kCellar;
using staging::kGround;
using staging::kUpstairs;

class ShownHouse : public ShownViewport {
protected:
    void SetUp() override {
        level = staging::house();
        ShownViewport::SetUp();
        viewport.set_floor(kGround);
    }

    static ActorView on(std::size_t floor, ActorView actor, double z = 0) {
        actor.floor = floor;
        actor.z = z;
        return actor;
    }
    /// Whether the picture changes when the last of them comes.
    bool is_seen(std::vector<ActorView> actors) {
        show(actors);
        const QImage with = picture();
        actors.pop_back();
        show(actors);
        return picture() != with;
    }
};

TEST_F(ShownHouse, WhoeverIsOnAnotherStoreyShowsThroughTheWellAndNowhereElse) {
    viewport.look_at({5, 2, 0}, 7, 90, 85);
    EXPECT_TRUE(is_seen({on(kCellar, staging::rat({5, 0.6}), 0.18)}));
    EXPECT_FALSE(is_seen({on(kCellar, staging::rat({3.5, 2}))}));
    EXPECT_FALSE(is_seen({on(kUpstairs, staging::person({4, 2}))}));

    ActorView player = on(kGround, staging::person({5, 3.75}));
    player.id = "player";
    player.player = PlayerView{.eye = 1.6};
    show({player});
    viewport.look_through(ViewportEyes{"player", -90, -50});
    EXPECT_TRUE(is_seen({player, on(kCellar, staging::person({5, 0.6}), 0.18)}));
    EXPECT_FALSE(is_seen({player, on(kCellar, staging::person({2, 2}))}));
}

TEST_F(ShownHouse, FollowingARatFollowsItDownstairs) {
    show({on(kGround, staging::rat({5, 3.6}))});
    viewport.follow("rat");
    show({on(kCellar, staging::rat({5, 3.2}), 2.52)});
    EXPECT_EQ(viewport.followed(), "rat");
    EXPECT_EQ(viewport.floor(), kCellar);
    EXPECT_EQ(viewport.pick(QRectF(viewport.rect()).center()), "rat");
    viewport.set_floor(kUpstairs);
    EXPECT_EQ(viewport.followed(), "");
}

TEST_F(ShownHouse, EditedWallsAreMadeElsewhereAndTheLatestEditShowsInTheEnd) {
    viewport.look_at({3, 2, 0}, 16, 70, 30);
    const Level original = level;
    Level edited = level;
    edited.floors[kGround].walls.front().thickness = 0.6;
    level = edited;
    show();
    const QImage wanted = picture();
    level = original;
    show();
    const QImage before = picture();
    ASSERT_NE(before, wanted);

    std::vector<Viewport::Chore> chores;
    viewport.remake_elsewhere([&chores](Viewport::Chore chore) { chores.push_back(std::move(chore)); });
    level.floors[kGround].walls.pop_back();
    show();
    level = edited;
    show();
    EXPECT_EQ(picture(), before);
    for (const std::size_t done : {0U, 1U}) {
        ASSERT_EQ(chores.size(), done + 1);
        chores[done]()();
    }
    EXPECT_EQ(chores.size(), 2U);
    EXPECT_EQ(picture(), wanted);
}

TEST_F(ShownHouse, EveryModeDrawsItsOwnPicture) {
    std::vector<QImage> seen;
    for (const StoreyMode mode :
         {StoreyMode::cut_away, StoreyMode::ghosted, StoreyMode::section, StoreyMode::exploded}) {
        viewport.set_storey_mode(mode);
        viewport.look_at({3, 2, 0}, 16, 70, 30);
        const QImage image = picture();
        EXPECT_EQ(std::ranges::count(seen, image), 0);
        seen.push_back(image);
    }
}

TEST_F(ShownHouse, ASectionIsCappedAndTakesTheStoreyUnderItInHand) {
    viewport.set_storey_mode(StoreyMode::section);
    viewport.set_section(3.5);
    EXPECT_EQ(viewport.floor(), kUpstairs);
    viewport.look_at({3, 0, 3.5}, 3, 90, 45);
    const QImage image = picture();
    const auto grey_at = [&](Vec3 point) {
        return qGray(image.pixel((viewport.project(point) * image.devicePixelRatio()).toPoint()));
    };
    EXPECT_NEAR(grey_at({3, 0, 3.5}), 71, 4);
    EXPECT_GT(grey_at({3, -0.05, 3.3}), 150);
    viewport.set_floor(kCellar);
    EXPECT_DOUBLE_EQ(viewport.section(), -1.5);
}

TEST_F(ShownHouse, AClickInAnExplodedViewTakesThatStoreyInHandAndNothingMoves) {
    viewport.set_storey_mode(StoreyMode::exploded);
    const QImage before = picture();
    // The cellar is the lowest thing in the picture.
    QPoint cellar{viewport.width() / 2, viewport.height() - 1};
    while (cellar.y() > 0 && qGray(before.pixel(cellar * before.devicePixelRatio())) < 120) cellar.ry() -= 1;
    QTest::mouseClick(&viewport, Qt::LeftButton, {}, cellar - QPoint{0, 2});
    EXPECT_EQ(viewport.floor(), kCellar);
    EXPECT_LT(glm::distance(viewport.pointer_at(cellar).floor_point.value(), Vec2{2.2, 0}), 1.5);
}

}  // namespace
}  // namespace scurry
