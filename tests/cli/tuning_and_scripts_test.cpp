#include "tests/cli/program.h"

namespace scurry {
namespace {

using testing::HasSubstr;

TEST_F(Program, TheManualsTuningPageIsTheTable) {
    EXPECT_TRUE(call("tuning --markdown").out == must(read_file("docs/tuning.md")))
        << "Run: scurry-cli tuning --markdown > docs/tuning.md";
}

TEST_F(Program, APresetReplacesTheLevelsTuning) {
    copy_file("tests/data/preset-1.tuning", folder / "bold.tuning");
    result_of("convert level.scurry -o tuned.scurry --tuning bold.tuning --set player.speed=3");
    EXPECT_EQ(json::parse(text_of("tuned.scurry")).at("tuning"), (json{{"player.speed", 3}, {"rat.attack_group", 3}}));
    const Outcome wrong = call("run level.scurry --tuning level.scurry");
    EXPECT_EQ(wrong.status, 2);
    EXPECT_THAT(wrong.err, HasSubstr("level.scurry"));
}

TEST_F(Program, EveryScriptActionOfTheSampleLeavesItsMarkInTheTrace) {
    copy_file("tests/data/actions-1.scurry", folder / "actions.scurry");
    result_of("run actions.scurry --seconds 8 --trace trace.jsonl --every 60");
    const std::vector<json> lines = lines_of("trace.jsonl");
    std::vector<std::string> deeds;
    for (std::size_t i = 1; i < lines.size(); ++i) {
        for (const json& event : lines[i].at("events")) {
            const std::string type = event.at("type");
            if (type != "state" && type != "sound" && type != "collision") deeds.push_back(type);
        }
    }
    EXPECT_THAT(deeds, testing::ElementsAre("take", "throw", "hit", "door", "switch", "kick", "search", "use", "take",
                                            "drop", "refused", "spawn"));
    const json& player = lines.back().at("actors").at(3);
    EXPECT_EQ(player.at("money"), 10);
    EXPECT_EQ(player.at("health"), 1);
    EXPECT_EQ(player.at("ghost"), true);
}

TEST_F(Program, AScriptActionOnTheWrongSortOfThingIsBadInput) {
    const json sample = json::parse(must(read_file("tests/data/actions-1.scurry")));
    for (const auto& [entry, complaint] : std::vector<std::pair<const char*, const char*>>{
             {R"({"do": "kick", "id": "stool", "velocity": [1, 0]})", R"(script[0].id: "stool" is not a ball)"},
             {R"({"do": "door", "id": "hatch", "open": true})", R"(script[0].id: there is no door "hatch")"},
             {R"({"do": "ghost", "id": "rat", "on": true})", "is not a person, zombie or player"},
             {R"({"do": "use", "item": "stool"})", "script[0].item"},
             {R"({"do": "tune", "key": "player.speed", "value": -1})", "script[0].value"},
             {R"({"do": "spawn", "actor": {"id": "x", "kind": "cat", "pos": [1, 1]}})", "script[0].actor.kind"},
             {R"({"do": "edit_door", "door": {"id": "x", "wall": "w9", "offset": 1}})", "script[0].door.wall"}}) {
        json level = sample;
        level["script"] = json::array({json::parse(entry)});
        level["script"][0]["time"] = 1;
        must(write_file(folder / "wrong.scurry", level.dump()));
        const Outcome outcome = call("run wrong.scurry");
        EXPECT_EQ(outcome.status, 2) << entry;
        EXPECT_THAT(outcome.err, HasSubstr(complaint));
    }
}

}  // namespace
}  // namespace scurry
