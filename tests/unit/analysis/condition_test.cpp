#include "core/condition/condition.h"

#include <gmock/gmock.h>

#include "core/base/random.h"
#include "core/level/level.h"

namespace scurry {
namespace {

using ::testing::HasSubstr;

class Conditions : public ::testing::Test {
protected:
    bool holds(std::string_view text, std::size_t actor = 0) const {
        const auto condition = Condition::parse(text);
        EXPECT_TRUE(condition) << text << ": " << condition.error().message();
        return condition && condition->holds({120, &level, actors, events, anomalies}, actors[actor]);
    }

    Level level{.floors = {Floor{.id = "ground",
                                 .rooms = {Room{"mat", "Mat", {{0, 0}, {2, 0}, {2, 3}, {0, 3}}},
                                           Room{"hall", "Front hall", {{0, 0}, {3, 0}, {3, 3}, {0, 3}}}}}}};
    std::vector<ActorView> actors{
        {.id = "r1", .kind = "rat", .state = "explore", .pose = {{1, 2}, -90}, .speed = 0.5, .fear = 0.9},
        {.id = "r2", .kind = "rat", .state = "hidden", .pose = {{4, 6}, 0}, .cover = "bed"},
        {.id = "p1", .kind = "person", .state = "walk", .pose = {{1, 4}, 0}},
    };
    std::vector<EventView> events{
        {.tick = 119, .type = EventType::collision, .actor = "r2", .with = "bed"},
        {.tick = 120, .type = EventType::collision, .actor = "r1", .with = "w3"},
        {.tick = 120, .type = EventType::bite, .actor = "r1", .with = "p1"},
    };
    std::vector<Anomaly> anomalies{
        {"spin", "r2", 60}, {"stuck", "r1", 120}, {"jitter", "r1", 120}, {"escaped", "r2", 300}};
};

TEST_F(Conditions, ReadTheActor) {
    EXPECT_TRUE(holds(R"(fear > 0.8 and state == "explore")"));
    EXPECT_FALSE(holds(R"(fear > 0.8 and state == "explore")", 1));
    EXPECT_TRUE(holds("x == 1 && y == 2 && abs(yaw) == 90 && speed <= .5 && time == 2 && tick == 120"));
    EXPECT_TRUE(holds("room == 'hall' and room_name == 'Front hall' and floor == 'ground' and not cover"));
    EXPECT_TRUE(holds("cover and cover == 'bed' and not room", 1));
}

TEST_F(Conditions, BindAsArithmeticAndLogicDo) {
    EXPECT_TRUE(holds("1 + 2 * 3 == 7 and (1 + 2) * 3 == 9 and 8 - 2 - 1 == 5 and 8 / 2 / 2 == 2 and -2 * -2 == 4"));
    EXPECT_TRUE(holds("true or false and false"));
    EXPECT_FALSE(holds("(true or false) and false"));
    EXPECT_FALSE(holds("not fear < 0.5 and false"));
    EXPECT_TRUE(holds("not fear < 0.5"));
}

TEST_F(Conditions, SeeTheEventsAndAnomaliesOfThisTickAlone) {
    EXPECT_TRUE(holds("collided and struck == 'w3' and bit and not bitten and not changed"));
    EXPECT_TRUE(holds("bitten and not bit", 2));
    EXPECT_TRUE(holds("anomaly and stuck and jitter and not spin"));
    EXPECT_FALSE(holds("collided or anomaly", 1));
}

TEST_F(Conditions, MeasureAndCountTheOthers) {
    EXPECT_TRUE(holds("distance('p1') == 2 and distance('rat') == 5 and distance(1, 5) == 3"));
    EXPECT_TRUE(holds("distance('snake') > 1000"));
    EXPECT_TRUE(holds("inside(2, 3, 0, 0) and not inside(2, 3, 5, 5)"));
    EXPECT_TRUE(holds("count(kind == 'rat') == 2 and count(cover) == 1"));
}

TEST(ConditionMistakes, AreExplainedInPlace) {
    const std::vector<std::tuple<std::string, std::size_t, std::string>> cases{
        {"", 1, "empty"},
        {"feer > 0.8", 1, "did you mean fear?"},
        {"state = 'rest'", 7, "write =="},
        {"state == explore", 10, R"(state == "explore")"},
        {"state == 'explroe'", 10, R"(did you mean "explore"?)"},
        {"state == 'rest' or 'flee'", 20, "compare it with a name"},
        {"fear > 0,8", 9, "with a point"},
        {"fear > 'high'", 6, "between a number and a text"},
        {"0 < fear < 1", 10, "join two comparisons"},
        {"fear", 1, "compare it"},
        {"fear >", 7, "the condition ends"},
        {"(fear > 1", 10, "closing bracket"},
        {"id == 'é' and id == 'r", 21, "never closed"},
        {"distance(1) < 2", 1, "distance(x, y)"},
        {"count(count(true) > 1) > 1", 1, "another"},
        {std::string(100000, '('), 401, "limited"},
    };
    for (const auto& [text, column, cause] : cases) {
        const auto parsed = Condition::parse(text);
        ASSERT_FALSE(parsed) << text;
        EXPECT_EQ(parsed.error().column, column) << text;
        EXPECT_THAT(parsed.error().cause, HasSubstr(cause));
    }
}

TEST_F(Conditions, MadeOfAnyWordsParseOrPointWithinTheText) {
    const std::vector<std::string> words{"fear", "state", "'rest'", "1", "1e999", ".",     "(",   ")",  ",",   "not",
                                         "and",  "==",    "<",      "-", "/",     "count", "bit", "\"", "\xc3"};
    Random random{7};
    int parsed = 0;
    for (int i = 0; i < 3000; ++i) {
        std::string text;
        for (int n = random.below(6); n >= 0; --n)
            text += words[static_cast<std::size_t>(random.below(static_cast<int>(words.size())))] + " ";
        if (const auto condition = Condition::parse(text)) {
            ++parsed;
            EXPECT_NE(holds(text), holds("not (" + text + ")")) << text;
        } else {
            EXPECT_LE(condition.error().at + condition.error().length, text.size()) << text;
        }
    }
    EXPECT_GT(parsed, 10);
}

}  // namespace
}  // namespace scurry
