#include <nlohmann/json.hpp>

#include "core/io/export/exports.h"
#include "core/io/files/outputs.h"
#include "core/io/files/program.h"
#include "core/io/level/draft.h"
#include "core/io/level/level_assets.h"
#include "core/io/models/model_format.h"
#include "core/io/recording/recording.h"
#include "core/io/scenes/framing.h"
#include "core/level/scene/baked.h"
#include "core/replay/difference.h"
#include "core/replay/recorded/recorded_run.h"
#include "core/replay/run.h"
#include "core/replay/simulated_branch.h"
#include "tests/unit/io/scenes.h"
#include "tests/unit/io/support.h"

namespace scurry {
namespace {

using testing::Contains;

class SceneFiles : public testing::Test {
protected:
    LoadedLevel open(const ObjScene& scene, const SceneOptions& options = {}) {
        must(write_file(scene_file, scene.text()));
        return must(load_level(scene_file, options));
    }
    std::string refusal_of(const ObjScene& scene, const SceneOptions& options = {}) {
        must(write_file(scene_file, scene.text()));
        return error_of(load_level(scene_file, options));
    }
    static std::string hash_after_a_second(const Level& level) {
        SimulatedBranch run{std::make_shared<const Level>(level), {}, kNoHistory};
        while (run.tick() < kTickRate) run.advance();
        return run.simulation().hash();
    }
    static void expect_the_hall(const Level& level) {
        const Extent extent = level.scene.value().baked->extent;
        EXPECT_LT(glm::distance(extent.low, Vec3{-0.2}), 0.05);
        EXPECT_LT(glm::distance(extent.high, Vec3{8.2, 6.2, 2.6}), 0.05);
    }

    ScratchFolder folder;
    std::filesystem::path scene_file = folder / "hall.obj";
    std::filesystem::path level_file = folder / "hall.scurry";
};

TEST_F(SceneFiles, OneOpensAsALevelWithTheUsualPopulation) {
    const LoadedLevel loaded = open(ObjScene{}.hall());
    EXPECT_TRUE(loaded.imported);
    EXPECT_THAT(loaded.warnings, IsEmpty());
    expect_the_hall(loaded.level);
    EXPECT_EQ(loaded.level.ground, loaded.level.floors.at(0).id);
    for (const auto& [kind, count] : {std::pair{"rat", 8}, std::pair{"snake", 2}, std::pair{"person", 1}})
        EXPECT_EQ(loaded.level.population.count_of(kind), (CountRange{count, count}));
}

TEST_F(SceneFiles, AWrongUnitIsRefusedWithTheLikelyOne) {
    for (const auto& [unit, text] : {std::pair{0.001, "0.001"}, {0.01, "0.01"}, {0.0254, "0.0254"}, {100.0, "100"}}) {
        EXPECT_THAT(refusal_of(ObjScene{unit}.hall()), AllOf(HasSubstr("hall.obj"), HasSubstr("for a building"),
                                                             testing::EndsWith(std::string{"--unit "} + text)));
        expect_the_hall(open(ObjScene{unit}.hall(), {.unit = unit}).level);
    }
    EXPECT_THAT(refusal_of(ObjScene{}.hall(), {.unit = 0.01}), HasSubstr("perhaps --unit 1"));
    EXPECT_THAT(refusal_of(ObjScene{}.hall(), {.unit = 1000}), HasSubstr("--unit"));
    EXPECT_THAT(error_of(load_level(kSampleLevel, {.unit = 2})), HasSubstr("for a scene"));
}

TEST_F(SceneFiles, ASkyboxAndStraysAreNoPartOfTheLevel) {
    for (const double reach : {20.0, 500.0}) {
        expect_the_hall(open(ObjScene{}.hall().node("Cube").box(Vec3{-reach}, Vec3{reach})).level);
        expect_the_hall(open(ObjScene{}.hall().box(Vec3{-reach}, Vec3{reach})).level);
    }
    expect_the_hall(open(ObjScene{}.hall().node("SkyBox").box({-90, -90, 0}, Vec3{90})).level);
    expect_the_hall(open(ObjScene{}.hall().node("Cube").box({0, 0, -600}, {2, 2, -598})).level);
    const Level hangar = open(ObjScene{}.hall().node("Cube").box({-9, -9, -0.2}, Vec3{15})).level;
    EXPECT_NEAR(hangar.scene.value().baked->extent.high.z, 15, 0.01);
}

TEST_F(SceneFiles, AnObjFileWithZUpIsStoodUp) {
    const LoadedLevel guessed = open(ObjScene{1, true}.hall());
    EXPECT_THAT(guessed.warnings, ElementsAre(HasSubstr("--up y")));
    expect_the_hall(guessed.level);
    const LoadedLevel told = open(ObjScene{1, true}.hall(), {.up = UpAxis::z});
    EXPECT_THAT(told.warnings, IsEmpty());
    expect_the_hall(told.level);
}

TEST_F(SceneFiles, ASavedLevelRefersToItsSceneAndRunsTheSame) {
    Level level = open(ObjScene{0.01}.hall().partition(5), {.unit = 0.01}).level;
    level.scene.value().marks.push_back({.node = "Partition", .offset = {0.5, 0, 0}});
    level = must(refitted(level, {}));
    create_directory(folder / "levels");
    must(save_level(level, folder / "levels/a.scurry"));
    const auto saved = nlohmann::json::parse(must(read_file(folder / "levels/a.scurry")));
    EXPECT_EQ(saved["scene"]["model"], "../hall.obj");
    EXPECT_EQ(saved["scene"]["unit"], 0.01);
    EXPECT_EQ(saved["scene"]["up"], "y");
    EXPECT_FALSE(exists(folder / "levels/a.assets"));
    const LoadedLevel again = must(load_level(folder / "levels/a.scurry"));
    EXPECT_THAT(again.warnings, IsEmpty());
    EXPECT_EQ(hash_after_a_second(again.level), hash_after_a_second(level));

    must(DraftWriter{folder / "levels"}.write(level, scene_file));
    EXPECT_EQ(hash_after_a_second(must(load_draft(folder / "levels", scene_file)).level), hash_after_a_second(level));
}

TEST_F(SceneFiles, AMarkWhoseNodeIsGoneIsKeptAndAMissingSceneIsNamed) {
    Level level = open(ObjScene{}.hall().partition(5)).level;
    level.scene.value().marks.push_back({.node = "Partition", .role = NodeRole::collision_only});
    must(save_level(level, level_file));
    must(write_file(scene_file, ObjScene{}.hall().text()));
    const LoadedLevel again = must(load_level(level_file));
    EXPECT_EQ(again.level.scene.value().marks, level.scene.value().marks);
    EXPECT_THAT(again.warnings, ElementsAre(HasSubstr("no node \"Partition\"")));
    remove(scene_file);
    EXPECT_THAT(error_of(load_level(level_file)), AllOf(HasSubstr("scene.model"), HasSubstr("hall.obj")));
}

TEST_F(SceneFiles, ALevelStillOpensWhenItsScriptNamesWhatTheSceneHasLost) {
    Level level = open(ObjScene{}.hall().node("Crate").box({5, 3, 0}, {5.8, 3.6, 0.5})).level;
    const auto& objects = std::as_const(level.floors.at(0).objects);
    const auto crate = std::ranges::find(objects, "Crate", &Object::node);
    ASSERT_NE(crate, objects.end());
    level.script.push_back({.time = 0.5, .action = Remove{crate->id}});
    must(save_level(level, level_file));
    must(write_file(scene_file, ObjScene{}.hall().text()));
    const LoadedLevel again = must(load_level(level_file));
    EXPECT_THAT(again.warnings, ElementsAre(AllOf(HasSubstr("script[0].id"), HasSubstr(crate->id))));
    EXPECT_EQ(again.level.script, level.script);
}

TEST_F(SceneFiles, TheSceneIsNeverWrittenTo) {
    const Level level = open(ObjScene{}.hall()).level;
    EXPECT_THAT(error_of(save_level(level, scene_file)), HasSubstr("never written to"));
    EXPECT_THAT(error_of(export_level(level, scene_file)), HasSubstr("never written to"));
    EXPECT_THAT(error_of(check_outputs({{scene_file, FileKind::glb}}, files_named_by(level, {}))),
                HasSubstr("being read"));
    EXPECT_EQ(must(read_file(scene_file)), ObjScene{}.hall().text());
}

TEST_F(SceneFiles, ARecordingReplaysWhateverBecomesOfTheScene) {
    const auto level = std::make_shared<const Level>(open(ObjScene{}.hall().partition(5)).level);
    Level edited = *level;
    edited.scene.value().marks.push_back({.node = "Partition", .role = NodeRole::ignored});
    scurry::Run run(level);
    run.seek(20);
    run.submit(Revise{std::make_shared<const Level>(must(refitted(edited, {})))});
    run.seek(130);
    must(save_recording(*run.past(), folder / "a.scurryrec", {}, "1"));
    EXPECT_THAT(must(load_recording(folder / "a.scurryrec")).warnings, IsEmpty());

    must(write_file(scene_file, ObjScene{}.hall().partition(3).text()));
    const Recording recording = must(load_recording(folder / "a.scurryrec"));
    EXPECT_THAT(recording.warnings, ElementsAre(HasSubstr("\"hall.obj\" has changed")));
    const Rerun rerun = run_again(*recording.past).value();
    EXPECT_FALSE(rerun.hash_differs_at);
    EXPECT_EQ(rerun.to_play->simulation_at(130).hash(), run.past()->simulation_at(130).hash());

    // The file no longer holds the scene of this level, so a save takes a copy.
    must(save_level(*recording.past->level, level_file));
    EXPECT_EQ(hash_after_a_second(must(load_level(level_file)).level), hash_after_a_second(*level));
}

TEST_F(SceneFiles, AnExportHoldsOnlyWhatWasAddedInTheScenesOwnFrame) {
    Level level = open(ObjScene{0.01, true}.hall(), {.unit = 0.01, .up = UpAxis::z}).level;
    level.floors.at(0).objects.push_back({.id = "crate", .pose = {{6, 4}}, .size = Vec3{1, 0.5, 0.25}});
    level.floors.at(0).actors.push_back({.id = "r", .pose = {{4, 1}}});
    must(export_level(level, folder / "added.glb"));
    // Taken as the scene is, it lies where the level has it.
    const SceneSource added = framed(must(load_scene(folder / "added.glb")), {0.01, UpAxis::z});
    std::vector<std::string> solid;
    for (const SceneNode& node : added.nodes) {
        if (!node.mesh.surfaces.empty()) solid.push_back(node.name);
    }
    EXPECT_THAT(solid, ElementsAre("crate"));
    const auto node = [&added](const char* key) { return *std::ranges::find(added.nodes, key, &SceneNode::key); };
    EXPECT_LT(glm::distance(extent_of(node("crate").mesh).high, Vec3{6.5, 4.25, 0.25}), 0.01);
    EXPECT_LT(glm::distance(node("spawn_rat_r").origin, Vec3{4, 1, 0}), 0.01);
    const auto is_under_the_chest = [](const SceneNode& it) {
        return it.name.starts_with("hide_") && glm::distance(it.origin, Vec3{2, 2, 0}) < 0.7;
    };
    EXPECT_TRUE(std::ranges::any_of(added.nodes, is_under_the_chest));
}

TEST_F(SceneFiles, AnOpeningCanBeCancelled) {
    for (const int calls : {0, 1}) {
        EXPECT_THAT(refusal_of(ObjScene{}.hall(), {.progress = [left = calls](double) mutable { return left-- > 0; }}),
                    HasSubstr("cancel"));
    }
}

TEST_F(SceneFiles, AnIfcFileThatIsCutShortIsRefusedAndOneWithoutItsProgramNamesIt) {
    must(write_file(folder / "a.ifc", "ISO-10303-21;\nHEADER;\n"));
    EXPECT_THAT(error_of(load_level(folder / "a.ifc")), HasSubstr("cut short"));
    // Where the program is installed, it is the one that refuses this.
    must(write_file(folder / "a.ifc", "ISO-10303-21;\nEND-ISO-10303-21;\n"));
    EXPECT_THAT(error_of(load_level(folder / "a.ifc")), AllOf(HasSubstr("a.ifc"), HasSubstr("IfcConvert")));
}

TEST_F(SceneFiles, AnIfcFileGivesDoorsAndNamedRooms) {
    const std::filesystem::path duplex = "../shared/scenes/duplex.ifc";
    if (!exists(duplex) || !find_program("IfcConvert")) GTEST_SKIP() << "this needs IfcConvert and " << duplex;
    const Level level = must(load_level(duplex)).level;
    std::vector<std::string> rooms;
    std::ptrdiff_t leaves = 0;
    for (const Floor& floor : level.floors) {
        for (const Room& room : floor.rooms) rooms.push_back(room.name);
        leaves += std::ranges::count_if(floor.doors, &Door::leaf);
    }
    EXPECT_THAT(rooms, AllOf(Contains("Kitchen A103"), Contains("Bathroom 1 A104")));
    EXPECT_EQ(leaves, 14);
}

}  // namespace
}  // namespace scurry
