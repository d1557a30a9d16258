#include <gmock/gmock.h>

#include "core/replay/run.h"
#include "core/sim/crowd/crowd.h"
#include "tests/scenarios/scene.h"

namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

std::shared_ptr<const Snapshot> snapshot_at(const Scene& scene, Seconds time) {
    scurry::Run run(scene.shared());
    run.seek(ticks_in(time.count()));
    return run.snapshot();
}

auto ruled_out(const std::string& object, std::string_view reason, const std::string& blocker = "") {
    return AllOf(Field(&HidingNote::object, object), Field(&HidingNote::rejected, reason),
                 Field(&HidingNote::blocker, blocker));
}

TEST(Notes, ListEveryCoverWithItsScoreOrTheReasonAgainstIt) {
    const Scene scene = Scene::room(6, 6)
                            .rat({3, 3})
                            .at(0s, MakeSound{{3, 2}, 1})
                            .cover("bed", {4, 5}, 0.12)
                            .cover("table", {5, 3}, 0.7)
                            .cover("chest", {2, 2}, 0.03)
                            .wall("screen", {0, 4}, {2.8, 4})
                            .cover("sofa", {1, 5}, 0.1)
                            .block("outdoor-railing", {7, 3}, {0.1, 2, 1})
                            .cover("outdoor-bench", {3, -1}, 0.2);
    const auto snapshot = snapshot_at(scene, 4s);
    const HidingDecision& decision = *snapshot->notes[0]->hiding;
    EXPECT_EQ(decision.tick, 1);
    ASSERT_THAT(decision.candidates,
                ElementsAre(ruled_out("bed", ""), ruled_out("table", ""), ruled_out("chest", "gap too low"),
                            ruled_out("sofa", "no line of sight: blocked by", "screen")));
    EXPECT_TRUE(decision.candidates[0].chosen);
    EXPECT_GT(sum_of(decision.candidates[0].terms), sum_of(decision.candidates[1].terms));
    EXPECT_NEAR(glm::distance(snapshot->actors[0].pose.pos, decision.candidates[0].pos), 0, 1e-6);
}

TEST(Notes, ListEveryCoverForWhoeverIsInspectedLaterAndTheWinnerForTheRest) {
    const Scene scene = Scene::room(6, 6)
                            .rat({3, 3})
                            .rat({2, 3})
                            .at(5s, MakeSound{{3, 2}, 1})
                            .cover("bed", {4, 5}, 0.12)
                            .cover("table", {5, 3}, 0.7)
                            .cover("sofa", {1, 4}, 0.1);
    const auto whole = snapshot_at(scene, 12s);
    const auto rows_of = [](const Snapshot& snapshot, std::size_t actor) {
        std::vector<std::pair<std::string, double>> rows;
        for (const HidingNote& note : snapshot.notes[actor]->hiding->candidates)
            rows.emplace_back(note.object, sum_of(note.terms));
        return rows;
    };
    scurry::Run run(scene.shared());
    run.inspect("");
    run.seek(whole->tick);
    for (const std::size_t inspected : {0U, 1U}) {
        run.inspect(whole->actors[inspected].id);
        const auto snapshot = run.snapshot();
        EXPECT_EQ(snapshot->hash, whole->hash);
        ASSERT_TRUE(whole->notes[0]->hiding && whole->notes[1]->hiding);
        ASSERT_GT(rows_of(*whole, inspected).size(), 1U);
        EXPECT_EQ(rows_of(*snapshot, inspected), rows_of(*whole, inspected));
        EXPECT_THAT(rows_of(*snapshot, 1 - inspected), ElementsAre(rows_of(*whole, 1 - inspected).front()));
    }
}

TEST(Notes, SayWhyAPersonOrASoundWentUnnoticed) {
    const Scene scene = Scene::room(20, 4)
                            .wall("screen", {2, 0}, {2, 4})
                            .rat({1, 2})
                            .person({3, 2})
                            .person({18, 2})
                            .at(0s, MakeSound{{15, 2}, 1});
    const auto unnoticed = [](const std::string& source, std::string_view why, const std::string& blocker) {
        return AllOf(Field(&StimulusNote::source, source), Field(&StimulusNote::unnoticed, why),
                     Field(&StimulusNote::blocker, blocker));
    };
    EXPECT_THAT(snapshot_at(scene, 1s)->notes[0]->stimuli,
                UnorderedElementsAre(unnoticed("person-1", "hidden by", "screen"), unnoticed("person-2", "too far", ""),
                                     unnoticed("", "too far", "")));
    EXPECT_THAT(snapshot_at(scene, 3.5s)->notes[0]->stimuli, SizeIs(2));
}

TEST(Notes, NameWhatBlockedARejectedSegment) {
    const auto snapshot = snapshot_at(Scene::room(4, 4).block("crate", {2.5, 2}, {0.6, 3, 1}).rat({2, 2}), 0.1s);
    EXPECT_THAT(snapshot->notes[0]->rejected, Contains(Field(&PathNote::blocker, "crate")));
    EXPECT_TRUE(snapshot->notes[0]->path);
}

TEST(Notes, ASnakeThatBacksOutShowsThePathThatItsTailThenTakes) {
    scurry::Run run(Scene::room(4, 3)
                        .block("left", {3, 0.725}, {2, 1.45, 1})
                        .block("right", {3, 2.275}, {2, 1.45, 1})
                        .snake({3.9, 1.5})
                        .shared());
    run.seek(60);
    const auto planned = run.snapshot();
    ASSERT_EQ(planned->actors[0].state, "reverse");
    const std::vector<Vec2>& path = planned->notes[0]->ahead;
    ASSERT_GT(path.size(), 30U);
    EXPECT_LT(path.back().x, 1);
    run.seek(240);
    const Vec2 tail = run.snapshot()->actors[0].body.back();
    EXPECT_LT(glm::distance(nearest_on_chain(path, tail), tail), 1e-6);
}

TEST(Notes, ASnakeThatMeetsAWallAtASlantMostlyDrawsADirectionOnAlongIt) {
    constexpr int kRuns = 30;
    int onward = 0;
    for (int number = 0; number < kRuns; ++number) {
        const Scene scene = Scene::room(8, 4)
                                .snake({3, 0.6}, -30)
                                .tune("snake.weave.amplitude", 0)
                                .tune("snake.rest_chance", 0)
                                .tune("snake.speed_min", 0.4)
                                .variant(number);
        const auto snapshot = snapshot_at(scene, 3.5s);
        ASSERT_THAT(snapshot->notes[0]->contacts, Not(IsEmpty()));
        const ContactNote& contact = snapshot->notes[0]->contacts.front();
        if (glm::dot(contact.chosen, -left_of(contact.normal)) > 0) ++onward;
    }
    EXPECT_GT(onward, kRuns / 2);
}

TEST(Notes, ASnakeThatMeetsAWallDrawsADirectionFromItsOpenSide) {
    scurry::Run run(Scene::room(1.6, 1.6).snake({1.3, 0.8}).shared());
    std::size_t seen = 0;
    for (Tick tick = 180; tick <= 3600; tick += 180) {
        run.seek(tick);
        const auto snapshot = run.snapshot();
        for (const ContactNote& contact : snapshot->notes[0]->contacts) {
            const bool backs = glm::dot(contact.chosen, contact.normal) < -1e-9 && contact.with == "snake-1";
            EXPECT_TRUE(glm::dot(contact.chosen, contact.normal) >= -1e-9 || backs);
            ++seen;
        }
    }
    EXPECT_GT(seen, 5U);
}

}  // namespace
}  // namespace scurry::testing
