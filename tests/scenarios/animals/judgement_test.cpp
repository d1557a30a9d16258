#include <gmock/gmock.h>

#include "core/explain/explain.h"
#include "core/replay/run.h"
#include "core/species/loaded.h"
#include "tests/scenarios/scene.h"

// Which cover is worth having, and who notices whom.
namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

double closest_to(const Film& film, Vec2 point) {
    double closest = kInfinity;
    for (const ActorView& rat : film.track()) closest = std::min(closest, glm::distance(rat.pose.pos, point));
    return closest;
}

/// As the rat judged it at its first fright.
Candidate verdict_on(const Scene& scene, const std::string& object) {
    scurry::Run run(scene.variant(1).shared());
    run.seek(1);
    const Explanation why = explain(*run.past(), "rat-1", 1).value();
    const auto found = std::ranges::find(why.candidates, object, &Candidate::object);
    return found != why.candidates.end() ? *found : Candidate{};
}

Scene startled_by(Vec2 person, Scene scene) {
    return scene.person(person).at(0s, MakeSound{person, 1});
}

void expect_flees_from(Vec2 person, const Scene& scene) {
    for_each_variant(startled_by(person, scene), 6s, [person](const Film& film) {
        EXPECT_EQ(film.at(0.1s).state, "flee");
        EXPECT_EQ(film.first("rat-1", in_state("hidden")), kInfinity);
        EXPECT_GE(closest_to(film, person), 1);
    });
}

TEST(WorthwhileCover, NotAChairBesideTheThreat) {
    const auto room_with_chair = [](double x) {
        return Scene::room(8, 5).rat({6, 2.5}).furniture("chair", "chair", {{x, 2.5}});
    };
    expect_flees_from({2.4, 2.5}, room_with_chair(3));
    EXPECT_EQ(verdict_on(startled_by({2.4, 2.5}, room_with_chair(3)), "chair").rejected, "too near the threat");
    for_each_variant(startled_by({2.4, 2.5}, room_with_chair(3.7)), 4s,
                     [](const Film& film) { EXPECT_EQ(film.last().cover, "chair"); });
}

TEST(WorthwhileCover, NotOneBeyondTheThreat) {
    const Scene scene = Scene::room(12, 1.8).rat({5, 0.9}).cover("bed", {1, 0.9}, 0.1);
    expect_flees_from({3, 1.4}, scene);
    EXPECT_EQ(verdict_on(startled_by({3, 1.4}, scene), "bed").rejected, "the way there passes too near the threat");
}

TEST(WorthwhileCover, NorOnePastASecondPerson) {
    const Scene scene = Scene::room(12, 6).rat({5, 3}).cover("bed", {1, 3}, 0.1, {0.4, 0.4}).person({2.5, 3.5});
    EXPECT_EQ(verdict_on(startled_by({5, 1.6}, scene), "bed").rejected, "the way there passes too near the threat");
    for_each_variant(startled_by({5, 1.6}, scene), 3s,
                     [](const Film& film) { EXPECT_GE(closest_to(film, {2.5, 3.5}), 1); });
}

TEST(WorthwhileCover, FleeingFromOnePersonItSetsOffWideOfAnother) {
    const Scene scene = startled_by({4, 4}, Scene::room(12, 8).rat({5, 4}).person({7.5, 4}));
    for (int number = 0; number < 4; ++number) {
        scurry::Run run(scene.variant(number).shared());
        run.seek(1);
        const Explanation why = explain(*run.past(), "rat-1", 1).value();
        const Vec2 other = run.snapshot()->actors.at(1).pose.pos;
        EXPECT_EQ(why.choice, "flee");
        EXPECT_GE(distance_to_segment(other, why.from, why.to.value()), 1);
    }
}

TEST(WorthwhileCover, ItGivesUpASpotThatTheThreatGetsToFirst) {
    const Scene scene =
        startled_by({1, 1}, Scene::room(10, 6).rat({5.5, 3}, 180).cover("stool", {1, 3}, 0.1, {0.4, 0.4}))
            .at(0s, Walk{"person-1", {{1, 2.4}}});
    for_each_variant(scene, 5s, [](const Film& film) {
        EXPECT_EQ(film.at(0.1s).state, "seek_cover");
        EXPECT_GE(closest_to(film, {1, 2.4}), 1);
    });
}

TEST(WorthwhileCover, OneThatTheThreatCannotSeeIntoScoresMore) {
    // Two benches alike, of which the first is a little nearer, and the second is behind a crate.
    const Scene scene = startled_by({3, 0.6}, Scene::room(6, 6)
                                                  .rat({3, 3}, 90)
                                                  .cover("open", {1.25, 3}, 0.5, {0.4, 0.4})
                                                  .cover("screened", {4.8, 3}, 0.5, {0.4, 0.4})
                                                  .block("crate", {4.3, 2.3}, {1, 0.3, 0.8}));
    for_each_variant(scene, 4s, [](const Film& film) { EXPECT_EQ(film.last().cover, "screened"); });
    EXPECT_EQ(verdict_on(scene, "open").exposed, true);
    EXPECT_EQ(verdict_on(scene, "screened").exposed, false);
}

TEST(WorthwhileCover, AShelfHighOnAWallIsNone) {
    const auto room_with_shelf = [](double depth, double height) {
        return Scene::room(8, 5).rat({4, 3.2}).object(
            {.id = "shelf", .pose = {{5, 5 - depth / 2}}, .elevation = height, .size = Vec3{0.8, depth, 0.03}});
    };
    expect_flees_from({2.2, 4.2}, room_with_shelf(0.4, 0.95));
    EXPECT_EQ(verdict_on(startled_by({2.2, 4.2}, room_with_shelf(0.2, 0.95)), "shelf").rejected,
              "its roof is too narrow for its height");
    for (const Scene& scene : {room_with_shelf(0.5, 0.95), room_with_shelf(0.2, 0.35)})
        for_each_variant(startled_by({2.2, 4.2}, scene), 4s,
                         [](const Film& film) { EXPECT_EQ(film.last().cover, "shelf"); });
}

/// The rat hides at about (5, 3), and from 3 s on the person walks to that far from there.
Scene approached_under(Scene scene, double distance) {
    return startled_by({2, 3}, scene.rat({4, 3})).at(3s, Walk{"person-1", {{5 - distance, 3}}});
}

TEST(FlushedOut, FromUnderAChairOrATable) {
    const Scene room = Scene::room(12, 6);
    for (const Scene& scene :
         {Scene{room}.furniture("it", "chair", {{5, 3}}), Scene{room}.cover("it", {5, 3}, 0.7, {0.45, 0.45})}) {
        for_each_variant(approached_under(scene, 0.5), 7s, [](const Film& film) {
            ASSERT_EQ(film.at(3s).cover, "it");
            const Seconds bolted{film.first("rat-1", [](const ActorView& rat) { return rat.state != "hidden"; }, 3s)};
            ASSERT_LT(bolted, 6s);
            EXPECT_NEAR(glm::distance(film.at(bolted).pose.pos, film.at(bolted, "person-1").pose.pos), 0.55, 0.07);
            EXPECT_GT(glm::distance(film.last().pose.pos, film.last("person-1").pose.pos), 2);
        });
        for_each_variant(approached_under(scene, 0.75), 7s,
                         [](const Film& film) { EXPECT_EQ(film.last().pose.pos, film.at(3s).pose.pos); });
    }
}

TEST(FlushedOut, ItLeavesALongTableAltogether) {
    const Scene scene = startled_by({2, 3}, Scene::room(14, 6).rat({4, 3}).cover("table", {6, 3}, 0.7, {2.4, 0.45}))
                            .at(3s, Walk{"person-1", {{4.52, 3}}});
    for_each_variant(scene, 7s, [](const Film& film) {
        ASSERT_EQ(film.at(3s).cover, "table");
        EXPECT_EQ(film.last().cover, "");
    });
}

TEST(FlushedOut, NotFromUnderSomethingLow) {
    for_each_variant(approached_under(Scene::room(12, 6).cover("sofa", {5, 3}, 0.1, {0.4, 0.4}), 0.48), 9s,
                     [](const Film& film) {
                         EXPECT_EQ(film.last().cover, "sofa");
                         EXPECT_EQ(film.last().pose.pos, film.at(3s).pose.pos);
                     });
}

TEST(FlushedOut, OneThatIsSurprisedUnderSomethingLowStaysThere) {
    const Scene scene = Scene::room(6, 6).cover("sofa", {3, 3}, 0.1, {0.6, 0.6}).rat({3, 3});
    for_each_variant(startled_by({2.4, 3}, scene), 3s, [](const Film& film) { EXPECT_EQ(film.last().cover, "sofa"); });
}

Scene with_sluggish_rat(Scene scene, Vec2 pos) {
    return scene.rat(pos).tune("rat.explore.speed_min", 0.05).tune("rat.explore.speed_max", 0.05);
}

TEST(Noticing, RatsFearAnyPartOfASnakeWithinAMetre) {
    const Scene snake = Scene::room(8, 8).snake({4, 4});
    for (const Vec2 near : {Vec2{4.9, 4}, Vec2{3.2, 4.85}}) {
        for_each_variant(with_sluggish_rat(snake, near), 1s,
                         [](const Film& film) { EXPECT_LT(film.first("rat-1", in_state("flee")), 0.3); });
    }
    for (const Scene& safe : {with_sluggish_rat(snake, {3.4, 5.2}),
                              with_sluggish_rat(snake, {3.4, 4.6}).wall("sheet", {-0.1, 4.3}, {8.1, 4.3})})
        for_each_variant(safe, 0.5s, [](const Film& film) { EXPECT_EQ(film.last().fear, 0); });
}

TEST(Noticing, ASpeciesCanFrightenOneThatNeverHeardOfIt) {
    const auto fear_beside = [](std::vector<Dread> frightens) {
        Species stoat = *find_species("spider");
        stoat.kind = "stoat";
        stoat.plural = "stoats";
        stoat.tuning.clear();
        stoat.frightens = std::move(frightens);
        const Scene scene = with_sluggish_rat(Scene::room(8, 8), {2, 4}).actor({.kind = "stoat", .pose = {{4.5, 4}}});
        Simulation run{scene.variant(1).shared(),
                       std::make_shared<const SpeciesSet>(loaded_species()->with(stoat).value())};
        while (run.tick() < 20) run.step();
        return run.actors().front().fear;
    };
    EXPECT_GT(fear_beside({{"rat", 3}}), 0.3);
    EXPECT_EQ(fear_beside({{"rat", 2}, {"snake", 3}}), 0);
}

TEST(Noticing, AGunshotCarriesFurtherThanASlam) {
    const auto fear_at = [](double range) {
        return Scene::room(20, 3)
            .rat({16, 1.5})
            .at(0s, MakeSound{.pos = {1, 1.5}, .range = range})
            .variant(1)
            .run_for(0.1s)
            .last()
            .fear;
    };
    EXPECT_EQ(fear_at(8), 0);
    EXPECT_NEAR(fear_at(60), 0.75, 0.02);
}

/// The light goes off, without a click, in the room that has that x.
Scene dark_at(Scene scene, double x) {
    return scene.furniture("switch", "light_switch", {{x, 0.1}}).tune("switch.volume", 0).at(0s, FlipSwitch{"switch"});
}

TEST(Darkness, HalvesHowFarARatSeesIntoTheRoom) {
    const auto expect_seen = [](const Scene& scene, bool seen) {
        for_each_variant(scene, 0.5s, [seen](const Film& film) { EXPECT_EQ(film.last().fear > 0, seen); }, 3);
    };
    const auto apart = [](double distance) {
        return with_sluggish_rat(two_rooms(), {5 + distance / 2, 2}).person({5 - distance / 2, 2});
    };
    expect_seen(apart(3.3), true);
    expect_seen(dark_at(apart(3.3), 1), false);
    expect_seen(dark_at(apart(2.7), 1), true);
    expect_seen(dark_at(apart(3.3), 7), true);
}

TEST(Darkness, HalvesItForSnakesAndForZombiesToo) {
    for_each_variant(
        dark_at(with_sluggish_rat(Scene::room(8, 8).snake({4, 4}), {3.4, 4.75}), 1), 0.5s,
        [](const Film& film) { EXPECT_EQ(film.last().fear, 0); }, 3);
    const auto chases = [](const Scene& scene) {
        return Scene{scene}
                   .actor({.kind = "zombie", .pose = {{1, 2}}, .still = true})
                   .variant(1)
                   .run_for(1s)
                   .last("zombie-1")
                   .state == "chase";
    };
    EXPECT_TRUE(chases(with_player(Scene::room(9, 4), {6, 2})));
    EXPECT_FALSE(chases(dark_at(with_player(Scene::room(9, 4), {6, 2}), 1)));
    EXPECT_TRUE(chases(dark_at(with_player(Scene::room(9, 4), {4.5, 2}), 1)));
}

}  // namespace
}  // namespace scurry::testing
