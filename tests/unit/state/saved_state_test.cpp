#include "core/base/hash.h"
#include "core/io/recording/bytes.h"
#include "core/io/recording/recording.h"
#include "core/io/state/state_codec.h"
#include "core/replay/difference.h"
#include "core/replay/recent_past.h"
#include "core/replay/simulated_branch.h"
#include "core/soak/harasser.h"
#include "core/species/spider/spider.h"
#include "tests/unit/extension/plug_ins.h"

namespace scurry {
namespace {

constexpr std::size_t kSignatureSize = 16;
constexpr std::size_t kChecksumSize = 8;
constexpr const char* kSampleState = "tests/data/actions-1.state";

std::shared_ptr<const Level> level_in(const std::string& file, int of_each_kind = 0) {
    Level level = must(load_level(file)).level;
    for (const char* kind : {"rat", "snake", "spider", "person"}) {
        if (of_each_kind > 0) level.population.set_count(kind, {of_each_kind, of_each_kind});
    }
    return std::make_shared<const Level>(std::move(level));
}

using InputsOf = std::function<std::vector<Input>(const Simulation&)>;

/// A second run goes by way of bytes every so many ticks, into caches that know nothing.
void expect_unbroken(const std::shared_ptr<const Level>& level, Tick ticks, Tick every,
                     const InputsOf& inputs_of = {}) {
    Simulation whole(level, loaded_species());
    const StateCodec codec(level, whole.state().layout);
    Simulation broken(whole.state());
    while (whole.tick() < ticks) {
        if (whole.tick() % every == 0) {
            ASSERT_EQ(broken.hash(), whole.hash())
                << "by tick " << whole.tick() << ": "
                << difference_between(broken.state(), whole.state()).value_or(Difference{}).words();
            broken = Simulation(must(codec.restore(codec.save(broken.state()))));
            ASSERT_EQ(broken.hash(), whole.hash()) << "as restored in tick " << whole.tick();
        }
        const std::vector<Input> inputs = inputs_of ? inputs_of(whole) : std::vector<Input>{};
        whole.step(inputs);
        broken.step(inputs);
    }
    EXPECT_EQ(broken.hash(), whole.hash());
    EXPECT_EQ(Simulation(must(StateCodec(level).restore(codec.save(whole.state())))).hash(), whole.hash());
}

/// With the checksum that its content calls for, so that the reader goes on to the fields.
std::string sealed(std::string bytes) {
    const std::uint64_t checksum = hash_bytes(std::string_view{bytes}.substr(kSignatureSize + kChecksumSize));
    return bytes.replace(kSignatureSize, kChecksumSize, recording::ByteWriter{}.fixed(checksum, kChecksumSize).bytes());
}

TEST(SavedState, GoesOnToTheSameHashThroughScriptsTriggersAndModels) {
    expect_unbroken(level_in("tests/data/actions-1.scurry", 1), 900, 23);
    expect_unbroken(level_in("resources/levels/pantry-scare.scurry"), 1200, 101);
    expect_unbroken(level_in(kSampleLevel), 300, 53);
}

TEST(SavedState, GoesOnToTheSameHashUnderHarassment) {
    Harasser harasser(3);
    expect_unbroken(level_in("resources/levels/house.scurry", 4), 3000, 211,
                    [&harasser](const Simulation& simulation) { return harasser.act(simulation); });
}

TEST(SavedState, GoesOnToTheSameHashInALargeHerd) {
    Level level = *level_in("resources/levels/house.scurry");
    level.population.set_count("rat", {210, 210});
    expect_unbroken(std::make_shared<const Level>(level), 100, 45);
}

TEST(SavedState, GoesOnToTheSameHashWithPlugInsAndInAScene) {
    need_plug_in("cat");
    need_plug_in("worm");
    Level level = *level_in("docs/examples/cat/pantry.scurry");
    level.population.set_count("worm", {1, 1});
    expect_unbroken(std::make_shared<const Level>(level), 1500, 67);
    expect_unbroken(level_in("docs/examples/inn/inn.glb"), 200, 101);
}

TEST(SavedState, GoesOnToTheSameHashAfterTheAuthorsEdits) {
    const auto level = level_in(kSampleLevel);
    Level retuned = *level;
    retuned.tuning["rat.acceleration"] = 3;
    Level edited = retuned;
    edited.floors[ground_floor(edited)].objects[0].pose.pos.x += 0.2;
    edited.floors[ground_floor(edited)].walls[0].to.y += 0.1;
    const Actor own{.id = "own", .pose = {{2, 2}}, .tuning = {{"rat.acceleration", 2}}};
    const std::map<Tick, Input> inputs{
        {10, Revise{std::make_shared<const Level>(retuned)}},
        {20, Action{EditZone{{.id = "a", .polygon = {{1, 1}, {2, 1}, {2, 2}}}}}},
        {21, Action{EditZone{{.id = "b", .polygon = {{3, 0}, {4, 0}, {4, 4}}, .use = ZoneUse::keep_out}}}},
        {45, Action{Remove{"a"}}},
        {30, Action{Spawn{own}}},
        {70, Revise{std::make_shared<const Level>(edited)}}};
    expect_unbroken(level, 200, 40, [&inputs](const Simulation& simulation) {
        return inputs.contains(simulation.tick()) ? std::vector{inputs.at(simulation.tick())} : std::vector<Input>{};
    });
}

// Players' saved games must open in every release, so this file is never made again.
TEST(SavedState, TheSampleOfVersionOneOpens) {
    const auto level = level_in("tests/data/actions-1.scurry");
    Simulation simulation(must(StateCodec(level).restore(must(read_file(kSampleState)))));
    EXPECT_EQ(simulation.tick(), 600);
    std::string cast;
    for (const ActorView& actor : simulation.actors())
        cast += fmt::format("{} {} {:.3f} {:.3f}\n", actor.id, actor.state, actor.pose.pos.x, actor.pose.pos.y);
    EXPECT_EQ(cast,
              "rat flee 1.897 3.833\nrat-1 hidden 1.000 2.377\nrat-2 flee 15.903 3.055\nperson-1 walk 10.234 "
              "1.492\nlate walk 9.224 2.403\nzombie stunned 3.079 2.875\nme walk 1.000 0.376\nspider-1 rest 3.016 "
              "1.762\nsnake-1 glide 3.055 0.521\n");
    run_for(simulation, 5);
    EXPECT_THAT(simulation.anomalies(), IsEmpty());
}

TEST(SavedState, AMissingFieldKeepsItsDefaultAndAnUnknownOneIsPassedOver) {
    const StateCodec codec(level_in("tests/data/actions-1.scurry"));
    std::string bytes = must(read_file(kSampleState));
    const std::vector<ActorView> whole = view_actors(must(codec.restore(bytes)));
    // One number, and one group with lists in it.
    bytes.replace(bytes.find("\x09travelled") + 1, 9, "new_field");
    bytes.replace(bytes.find("\x06memory") + 1, 6, "dreams");
    const std::vector<ActorView> without = view_actors(must(codec.restore(sealed(bytes))));
    ASSERT_EQ(without.size(), whole.size());
    EXPECT_GT(whole.front().travelled, 0);
    for (std::size_t i = 0; i < whole.size(); ++i) {
        EXPECT_EQ(without[i].travelled, 0);
        EXPECT_EQ(without[i].body, whole[i].body);
        EXPECT_EQ(without[i].pitch, whole[i].pitch);
    }
}

TEST(SavedState, WhatDoesNotBelongIsRefusedByName) {
    Level level = *level_in("tests/data/actions-1.scurry");
    const StateCodec codec(std::make_shared<const Level>(level));
    const std::string bytes = must(read_file(kSampleState));
    level.floors[0].walls[0].to.x += 0.01;
    EXPECT_THAT(error_of(StateCodec(std::make_shared<const Level>(level)).restore(bytes)), HasSubstr("another level"));
    EXPECT_THAT(error_of(codec.restore("{}")), HasSubstr("not a saved state"));
    for (std::size_t size = 0; size < bytes.size(); size += 1 + size / 4)
        EXPECT_THAT(error_of(codec.restore(bytes.substr(0, size))), HasSubstr("cut short"));
    std::string changed = bytes;
    changed[kSignatureSize + kChecksumSize] = 2;
    EXPECT_THAT(error_of(codec.restore(changed)), HasSubstr("damaged"));
    EXPECT_THAT(error_of(codec.restore(sealed(changed))), HasSubstr("version 2"));
    changed = bytes;
    changed.replace(changed.rfind("\x06spider") + 1, 6, "beetle");
    EXPECT_THAT(error_of(codec.restore(sealed(changed))), HasSubstr("\"beetle\", which is not loaded"));
}

TEST(SavedState, ASpiderThatFacesNoWayIsRefused) {
    const auto level = level_in("resources/levels/kitchen.scurry", 1);
    State state = Simulation(level, loaded_species()).state();
    const AgentIndex spider = state.find(state.layout->names.find("spider-1")).value();
    static_cast<Spider&>(state.herds[spider.species].agent(spider.member)).hold.way = Vec3{0};
    const StateCodec codec(level, state.layout);
    EXPECT_THAT(error_of(codec.restore(codec.save(state))), HasSubstr("way"));
}

TEST(SavedState, BytesThatAreChangedAtRandomAreRefusedOrRun) {
    const auto level = level_in("tests/data/actions-1.scurry");
    Simulation simulation(level, loaded_species());
    const StateCodec codec(level, simulation.state().layout);
    const std::string bytes = must(read_file(kSampleState));
    const int head = static_cast<int>(kSignatureSize + kChecksumSize);
    // The usual seed has a rat hop with no path. --gtest_random_seed tries others.
    Random random{214 + static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed))};
    int refused = 0;
    constexpr int kTries = 300;
    for (int i = 0; i < kTries; ++i) {
        std::string changed = bytes;
        const int at = head + random.below(static_cast<int>(bytes.size()) - head);
        changed[static_cast<std::size_t>(at)] = static_cast<char>(random.next());
        const Result<State> state = codec.restore(sealed(changed));
        refused += state ? 0 : 1;
        if (!state) continue;
        simulation.restore(*state);
        run_for(simulation, 0.5);
        EXPECT_EQ(simulation.tick(), state->tick + 30);
    }
    EXPECT_GT(refused, kTries / 10);
    EXPECT_LT(refused, kTries * 9 / 10);
}

TEST(RecentPast, KeepsOnlyTheLatestTicksAndIsSavedAsARecordingThatRepeats) {
    Simulation simulation(level_in("resources/levels/pantry-scare.scurry"), loaded_species());
    run_for(simulation, 0.75);
    RecentPast recent(simulation.state(), 300);
    while (simulation.tick() < 1700) {
        std::vector<Input> inputs;
        if (simulation.tick() % 100 == 0) inputs.emplace_back(MakeSound{{3, 7}});
        simulation.step(inputs);
        recent.add(simulation.state(), inputs);
        ASSERT_LT(recent.end() - recent.origin()->tick, 900);
    }
    const ScratchFolder folder;
    const BranchHistory past{
        .level = recent.origin()->authored, .end = recent.end(), .inputs = recent.inputs(), .origin = recent.origin()};
    must(save_recording(past, folder / "a.scurryrec", {}, "test"));
    const Recording recording = must(load_recording(folder / "a.scurryrec"));
    EXPECT_THAT(recording.warnings, IsEmpty());
    EXPECT_EQ(recording.past->start(), 1245);
    EXPECT_EQ(recording.past->simulation_at(1700).hash(), simulation.hash());
    EXPECT_FALSE(difference_from_itself(*recording.past).has_value());
}

}  // namespace
}  // namespace scurry
