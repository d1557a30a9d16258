#include "core/io/recording/recording.h"

#include "core/base/hash.h"
#include "core/io/level/level_text.h"
#include "core/io/recording/chunks.h"
#include "core/level/model.h"
#include "core/level/model_users.h"
#include "core/level/revisions.h"
#include "core/replay/difference.h"
#include "core/replay/recorded/recorded_run.h"
#include "core/replay/run.h"
#include "core/replay/simulated_branch.h"
#include "tests/unit/io/support.h"

namespace scurry {
namespace {

class Recordings : public testing::Test {
protected:
    std::shared_ptr<const BranchHistory> record(Tick end, const Viewpoint& viewpoint = {}) {
        scurry::Run run(level);
        run.seek(20);
        Level edited = *level;
        edited.floors[0].objects[0].pose.pos.x += 0.125;
        run.submit(MakeSound{{1.0 / 3, 2}, 0.7});
        run.submit(Revise{std::make_shared<const Level>(edited)});
        run.seek(end);
        must(save_recording(*run.past(), file, viewpoint, "1.2.3"));
        return run.past();
    }

    Result<Recording> load_bytes(const std::string& bytes) const {
        must(write_file(folder / "other.scurryrec", bytes));
        return load_recording(folder / "other.scurryrec");
    }

    std::shared_ptr<const Level> level = std::make_shared<const Level>(must(load_level(kSampleLevel)).level);
    ScratchFolder folder;
    std::filesystem::path file = folder / "run.scurryrec";
};

void expect_alike(const ActorView& as_recorded, const ActorView& real) {
    EXPECT_EQ(std::tie(as_recorded.id, as_recorded.state, as_recorded.cover),
              std::tie(real.id, real.state, real.cover));
    EXPECT_LT(glm::distance(as_recorded.pose.pos, real.pose.pos), 0.001);
    EXPECT_NEAR(as_recorded.fear, real.fear, 0.001);
    ASSERT_EQ(as_recorded.body.size(), real.body.size());
    for (std::size_t i = 0; i < real.body.size(); ++i)
        EXPECT_LT(glm::distance(as_recorded.body[i], real.body[i]), 0.06);
}

TEST_F(Recordings, HoldTheLevelItsModelsTheInputsTheMotionAndTheViewpoint) {
    const Viewpoint viewpoint{77, "r1", {{30, "a <b>note</b>"}}, TickRange{10, 90}};
    const auto past = record(610, viewpoint);
    const Recording recording = must(load_recording(file));
    EXPECT_EQ(recording.viewpoint, viewpoint);
    EXPECT_THAT(recording.warnings, IsEmpty());
    const auto& objects = recording.past->level->floors[0].objects;
    EXPECT_TRUE(std::ranges::any_of(objects, [](const Object& object) { return object.model != nullptr; }));
    for (const Tick tick : {0, 21, 304, 599, 600, 610}) {
        const std::vector<ActorView> real = past->simulation_at(tick).actors();
        const Snapshot as_recorded = snapshot_as_recorded(*recording.past, tick);
        ASSERT_EQ(as_recorded.actors.size(), real.size());
        for (std::size_t i = 0; i < real.size(); ++i) expect_alike(as_recorded.actors[i], real[i]);
    }
    EXPECT_EQ(snapshot_as_recorded(*recording.past, 21).level->floors[0].objects[0].pose.pos.x,
              objects[0].pose.pos.x + 0.125);
    const Rerun rerun = *run_again(*recording.past);
    EXPECT_FALSE(rerun.hash_differs_at);
    EXPECT_EQ(rerun.to_play->simulation_at(610).hash(), past->simulation_at(610).hash());
}

void edit_for_the_record(Level& level, Tick tick) {
    Floor& floor = level.floors[static_cast<std::size_t>(tick) % level.floors.size()];
    const std::string id = std::to_string(tick);
    if (tick % 2 == 0) floor.objects.insert(floor.objects.begin() + std::ssize(floor.objects) / 2, {.id = id});
    if (tick % 3 == 0 && !floor.objects.empty()) floor.objects.erase(floor.objects.begin());
    if (tick % 5 == 0 && !floor.objects.empty()) floor.objects.back().pose.yaw += 1;
    if (tick == 7) level.floors.push_back({.id = "loft", .elevation = 9});
    if (tick == 11) level.floors[0].walls[1].thickness += 0.01;
    if (tick == 13) level.script.push_back({99, SetFear{}});
}

TEST_F(Recordings, HoldEveryRevisionAsWhatItChanged) {
    constexpr Tick kEnd = 24;
    Level crowded = *level;
    for_each_model_user(crowded, [](Object& object) { object.model_path.clear(); });
    for (int i = 0; i < 600; ++i)
        crowded.floors[0].objects.push_back({.id = "far-" + std::to_string(i), .pose = {{-3, 0}}});
    level = std::make_shared<const Level>(crowded);
    scurry::Run run(level);
    std::vector<std::string> in_force{level_to_json(*level, Defaults::left_out)};
    while (run.tick() < kEnd) {
        edit_for_the_record(crowded, run.tick());
        run.submit(Revise{std::make_shared<const Level>(crowded)});
        run.submit(AddObject{{.id = "added-" + std::to_string(run.tick()), .pose = {{-5, 0}}}});
        run.step();
        in_force.push_back(level_to_json(*run.snapshot()->level, Defaults::left_out));
    }
    must(save_recording(*run.past(), file, {}, "1.2.3"));
    const Recording recording = must(load_recording(file));
    const RecordedRun& recorded = *recording.past->recorded;
    std::size_t bytes = 0;
    for (Tick tick = 1; tick <= kEnd; ++tick) {
        ASSERT_TRUE(level_to_json(*recorded.level(tick), Defaults::left_out) == in_force[tick]) << tick;
        bytes += bytes_beyond(*recorded.level(tick - 1), *recorded.level(tick));
    }
    EXPECT_LT(bytes / kEnd, bytes_beyond({}, *level) / 4);
    EXPECT_FALSE(run_again(*recording.past)->hash_differs_at);
}

TEST_F(Recordings, KeepVertexColoursAndCutOuts) {
    Level tinted = *level;
    Mesh mesh = object_named(tinted, "bench").model->mesh();
    mesh.surfaces.at(1).material.alpha = Alpha::blends;
    mesh.surfaces[1].material.cutoff = 0.75F;
    mesh.surfaces[1].vertices.at(2).color = {1, 2, 3, 4};
    find_by_id(tinted.floors[0].objects, "bench")->model = std::make_shared<const Model>(mesh);
    level = std::make_shared<const Level>(tinted);
    record(21);
    const Surface kept = object_named(*must(load_recording(file)).past->level, "bench").model->mesh().surfaces.at(1);
    EXPECT_EQ(kept.material, mesh.surfaces[1].material);
    EXPECT_EQ(kept.vertices.at(2).color, (Color{1, 2, 3, 4}));
}

TEST_F(Recordings, OneThatIsNotRepeatedPlaysAsRecordedAndForksIntoTodaysCode) {
    const auto past = record(120);
    // Without its inputs, the same code does something else, as changed code would.
    BranchHistory altered = *must(load_recording(file)).past;
    altered.inputs.set(21, {Move{past->simulation_at(0).actors()[0].id, Vec2{1, 1}}});
    const Rerun rerun = *run_again(altered);
    EXPECT_EQ(rerun.hash_differs_at, 60);
    EXPECT_EQ(rerun.difference->tick, 21);

    scurry::Run run(rerun.to_play);
    run.seek(500);
    EXPECT_EQ(run.tick(), 120);
    expect_alike(run.snapshot()->actors[0], past->simulation_at(120).actors()[0]);
    must(save_recording(*run.past(), folder / "again.scurryrec", {.tick = 9}, "2"));
    EXPECT_FALSE(first_difference(*must(load_recording(folder / "again.scurryrec")).past, *past));
    run.submit(MakeSound{});
    run.seek(130);
    EXPECT_EQ(run.past()->recorded, nullptr);
    EXPECT_EQ(run.tick(), 130);
}

TEST_F(Recordings, RepeatEveryKindOfInputAndHoldThePlayer) {
    Level played = must(load_level("tests/data/actions-1.scurry")).level;
    const std::vector<ScriptEntry> deeds = std::exchange(played.script, {});
    scurry::Run run(std::make_shared<const Level>(played));
    for (const ScriptEntry& deed : deeds) {
        run.submit(deed.action);
        run.seek(run.tick() + 3);
    }
    must(save_recording(*run.past(), file, {}, "1"));
    const Recording recording = must(load_recording(file));
    EXPECT_FALSE(recording.damaged);
    EXPECT_FALSE(run_again(*recording.past)->hash_differs_at);
    EXPECT_FALSE(first_difference(*recording.past, *run.past()));
    const Snapshot as_recorded = snapshot_as_recorded(*recording.past, run.tick());
    EXPECT_EQ(as_recorded.scenery.doors, run.snapshot()->scenery.doors);
    EXPECT_EQ(as_recorded.scenery.dark_rooms, run.snapshot()->scenery.dark_rooms);
    EXPECT_TRUE(
        std::ranges::any_of(as_recorded.actors, [](const ActorView& actor) { return actor.player.has_value(); }));
}

TEST_F(Recordings, ACutOrDamagedOnePlaysAsFarAsItIsSound) {
    record(610, {.tick = 605});
    const std::string whole = must(read_file(file));
    std::string flipped = whole;
    flipped[whole.size() - 20] ^= 1;
    for (const std::string& bytes : {whole.substr(0, whole.size() - 1), flipped}) {
        const Recording recording = must(load_bytes(bytes));
        EXPECT_EQ(recording.past->end, 599);
        EXPECT_EQ(recording.viewpoint.tick, 599);
        EXPECT_THAT(recording.warnings, ElementsAre(HasSubstr("damaged at byte")));
    }
    for (const std::size_t size : {0, 5, 20, 2000})
        EXPECT_THAT(error_of(load_bytes(whole.substr(0, size))), HasSubstr("other.scurryrec: "));
    EXPECT_THAT(error_of(load_recording(kSampleLevel)), HasSubstr("not a Scurry recording"));
}

TEST_F(Recordings, NonsenseUnderASoundChecksumIsRefusedOrPlays) {
    record(30);
    const std::string whole = must(read_file(file));
    recording::ByteReader reader(std::string_view{whole}.substr(recording::kSignature.size()));
    std::size_t start = 0;
    recording::Chunk last;
    while (reader.left() > 0) {
        start = whole.size() - reader.left();
        last = recording::read_chunk(reader);
    }
    std::size_t refused = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        std::string content = last.unpacked();
        content[hash_bytes("place", seed) % content.size()] = static_cast<char>(hash_bytes("byte", seed));
        const auto loaded = load_bytes(whole.substr(0, start) + recording::pack_chunk(last.tag, content));
        refused += loaded ? 0 : 1;
        if (loaded) {
            EXPECT_EQ(snapshot_as_recorded(*loaded->past, loaded->past->end).tick, 30);
        }
    }
    EXPECT_GT(refused, 0U);
}

void expect_heights_in(const BranchHistory& past) {
    const Snapshot start = snapshot_as_recorded(past, 6);
    const std::vector<double>& heights = start.actors.at(0).body_z;
    ASSERT_EQ(heights.size(), start.actors.at(0).body.size());
    EXPECT_EQ(heights.front(), 0);
    EXPECT_NEAR(*std::ranges::max_element(heights), 0.05, 0.001);
    EXPECT_EQ(start.objects.at(0).at(2).lift, 0);
    EXPECT_NEAR(snapshot_as_recorded(past, 180).objects.at(0).at(2).lift, -0.6, 0.001);
}

TEST_F(Recordings, KeepTheHeightsAlongASnakeAndOfABall) {
    scurry::Run run(std::make_shared<const Level>(must(load_level("tests/data/heights.scurry")).level));
    run.seek(180);
    must(save_recording(*run.past(), file, {}, "1.2.3"));
    expect_heights_in(*must(load_recording(file)).past);
}

TEST(RecordingOfVersion2, StillOpensWholeWhateverTodaysCodeDoes) {
    const Recording recording = must(load_recording("tests/data/version-2.scurryrec"));
    EXPECT_FALSE(recording.damaged);
    expect_heights_in(*recording.past);
}

TEST(RecordingOfVersion1, StillOpensWholeWhateverTodaysCodeDoes) {
    const Recording recording = must(load_recording("tests/data/version-1.scurryrec"));
    EXPECT_FALSE(recording.damaged);
    scurry::Run run(run_again(*recording.past)->to_play);
    run.seek(recording.past->end);
    EXPECT_EQ(run.tick(), 240);
    EXPECT_EQ(run.snapshot()->actors.at(0).state, "hidden");
}

}  // namespace
}  // namespace scurry
