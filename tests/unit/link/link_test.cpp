#include <cstdlib>
#include <thread>

#include "core/io/files/bad_input.h"
#include "core/io/level/level_text.h"
#include "core/io/recording/recording.h"
#include "core/link/feed.h"
#include "core/link/listing.h"
#include "core/link/offer.h"
#include "core/link/socket.h"
#include "core/link/watcher.h"
#include "core/replay/branching.h"
#include "core/replay/difference.h"
#include "core/replay/run.h"
#include "core/species/loaded.h"
#include "tests/unit/io/support.h"

namespace scurry::link {
namespace {

using Wish = Request::Kind;
constexpr const char* kRelease = "1.2.3";

std::shared_ptr<const Level> room_with_rats() {
    return std::make_shared<const Level>(level_from_json(R"({"format": "scurry-level", "version": 1, "floors": [{
        "id": "ground",
        "walls": [{"id": "s", "from": [0, 0], "to": [6, 0]}, {"id": "e", "from": [6, 0], "to": [6, 5]},
                  {"id": "n", "from": [6, 5], "to": [0, 5]}, {"id": "w", "from": [0, 5], "to": [0, 0]}],
        "objects": [{"id": "table", "kind": "table", "pos": [4, 4]}],
        "actors": [{"id": "rat-1", "kind": "rat", "pos": [3, 2]}, {"id": "rat-2", "kind": "rat", "pos": [1, 1]}]}]})"));
}

/// Throws after a minute, which only a fault takes.
void until(const std::function<bool()>& done) {
    for (const auto limit = Clock::now() + std::chrono::minutes{1}; !done();) {
        if (Clock::now() > limit) throw std::runtime_error("it never happened");
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
}

/// A game that makes a sound every 100 ticks.
class Link : public testing::Test {
protected:
    /// Returns how many it took.
    Tick play(Tick ticks) {
        Tick taken = 0;
        for (; taken < ticks && offer->may_step(); ++taken) {
            std::vector<Input> due;
            if (game.tick() % 100 == 99) due.emplace_back(MakeSound{{2.1 + 1.0 / 3, 2}, 0.7});
            offer->add_inputs(due);
            game.step(due);
            offer->publish(due);
        }
        return taken;
    }

    void catch_up(Watcher& watcher) {
        until([&] {
            watcher.work();
            return watcher.ending() || (watcher.past() && watcher.tick() == game.tick());
        });
    }
    Watcher join() {
        Watcher watcher = must(Watcher::connect(socket, kRelease));
        catch_up(watcher);
        return watcher;
    }
    static Ending end_of(Watcher& watcher) {
        until([&] {
            watcher.work();
            return watcher.ending().has_value();
        });
        return *watcher.ending();
    }
    void pause(Watcher& watcher) {
        watcher.ask({Wish::pause});
        until([&] { return offer->held(); });
    }

    ScratchFolder folder;
    std::filesystem::path socket = folder / "game.sock";
    Simulation game{room_with_rats(), loaded_species()};
    std::unique_ptr<Offer> offer = must(Offer::open(game, socket, kRelease, {"a model is missing"}));
};

TEST_F(Link, WhoJoinsLateGetsTheLastMinuteAndFollowsToTheSameHash) {
    play(10'000);
    Watcher watcher = join();
    EXPECT_EQ(watcher.past()->start(), 6000);
    EXPECT_THAT(watcher.warnings(), ElementsAre("a model is missing"));
    const std::string at_joining = game.hash();
    play(250);
    offer.reset();
    EXPECT_EQ(end_of(watcher).kind, Ending::Kind::finished);
    EXPECT_EQ(watcher.agreed(), 10'250);
    EXPECT_FALSE(exists(socket));

    must(save_recording(*watcher.past(), folder / "late.scurryrec", {}, kRelease));
    const Rerun rerun = run_again(*must(load_recording(folder / "late.scurryrec")).past).value();
    EXPECT_EQ(rerun.hash_differs_at, std::nullopt);
    scurry::Run run(rerun.to_play);
    run.seek(10'000);
    EXPECT_EQ(run.snapshot()->hash, at_joining);
    run.seek(0);
    EXPECT_EQ(run.tick(), 6000);
}

TEST_F(Link, ALongGameForgetsItsOldestTicksAndStillSeeksAndSaves) {
    Watcher watcher = must(Watcher::connect(socket, kRelease, {.game_inputs = 20 * sizeof(Input)}));
    catch_up(watcher);
    scurry::Run run(watcher.past());
    std::string earlier;
    while (game.tick() < 8000) {
        earlier = game.hash();
        play(500);
        catch_up(watcher);
        run.extend_branch(watcher.past());
        ASSERT_GE(run.tick(), run.start());
    }
    const auto past = watcher.past();
    EXPECT_GT(past->start(), 5000);
    EXPECT_TRUE(past->inputs.at(4000).empty());
    EXPECT_EQ(run.start(), past->start());
    run.seek(7500);
    EXPECT_EQ(run.snapshot()->hash, earlier);
    must(save_recording(*past, folder / "long.scurryrec", {}, kRelease));
    EXPECT_EQ(must(load_recording(folder / "long.scurryrec")).past->simulation_at(8000).hash(), game.hash());
}

TEST_F(Link, AForkLeavesTheGamesBranchToGrow) {
    play(5000);
    Watcher watcher = join();
    scurry::Run run(watcher.past());
    run.seek(9000);
    EXPECT_EQ(run.tick(), 5000);
    run.submit(Remove{"rat-1"});
    run.seek(5100);
    EXPECT_EQ(run.snapshot()->actor("rat-1"), nullptr);

    play(1000);
    catch_up(watcher);
    run.extend_branch(watcher.past());
    run.drop_other_branches();
    run.show_branch(0);
    run.seek(9000);
    EXPECT_EQ(run.snapshot()->hash, game.hash());
}

TEST_F(Link, AnEditorPausesStepsAndTunesTheGame) {
    Watcher watcher = join();
    pause(watcher);
    EXPECT_EQ(play(10), 0);
    watcher.ask({.kind = Wish::tune, .tuning = {{"rat.hide.threat_weight", 2.5}, {"unicorn.speed", 1}}});
    watcher.ask({Wish::step});
    until([&] { return play(10) > 0; });
    EXPECT_EQ(game.tick(), 1);
    EXPECT_EQ(game.state().layout->level->tuning, (TuningValues{{"rat.hide.threat_weight", 2.5}}));
    watcher.ask({Wish::resume});
    until([&] { return play(200) > 0; });
    catch_up(watcher);
    EXPECT_EQ(watcher.simulation().hash(), game.hash());
    EXPECT_EQ(watcher.past()->latest_revision()->tuning, game.state().authored->tuning);
}

TEST_F(Link, ABreakpointStopsTheGameInItsTickUntilTheEditorGoes) {
    std::optional<Watcher> watcher = join();
    const std::vector<Breakpoint> frightened{{*Condition::parse("fear > 0.1"), "rat"}};
    watcher->ask({Wish::watch, frightened});
    pause(*watcher);
    watcher->ask({Wish::resume});
    until([&] { return !offer->held(); });
    EXPECT_LT(play(1000), 1000);
    catch_up(*watcher);
    EXPECT_EQ(watcher->hold(), Hold::breakpoint);
    EXPECT_EQ(next_trip(*watcher->past(), frightened, 0).value().tick, game.tick());

    watcher.reset();
    until([&] { return !offer->held(); });
    EXPECT_EQ(play(1000), 1000);
    EXPECT_EQ(join().simulation().hash(), game.hash());
}

TEST_F(Link, AStoppedEditorLetsGoOfTheGameAndIsLeftBehind) {
    Watcher watcher = join();
    pause(watcher);
    until([&] { return !offer->held(); });
    // Inputs that cannot be packed, far beyond what a socket holds. Whoever joins later shows that they were sent.
    Random random{1};
    std::string id;
    while (id.size() < 2'000'000) id += std::to_string(random.next());
    const Input long_one = Remove{id};
    game.step({&long_one, 1});
    offer->publish({&long_one, 1});
    join();
    EXPECT_EQ(play(5000), 5000);
    EXPECT_THAT(end_of(watcher).cause, HasSubstr("more than a minute behind"));
    EXPECT_EQ(watcher.tick(), 1);
}

TEST_F(Link, ADifferenceIsNamed) {
    Watcher watcher = join();
    const Input unpublished = Remove{"rat-2"};
    game.step({&unpublished, 1});
    offer->publish({});
    play(100);
    const Ending ending = end_of(watcher);
    EXPECT_EQ(ending.kind, Ending::Kind::differs);
    EXPECT_THAT(ending.cause, HasSubstr("in tick 60 rat-2's present is false in the game and true here"));
}

TEST_F(Link, AMissingSpeciesIsNamed) {
    Watcher watcher = join();
    // Both ends have this program's species, so another input stands in for what the vole does to the game.
    const Input effect = Remove{"rat-2"};
    const Input published = Spawn{{.id = "vole-1", .kind = "vole"}};
    game.step({&effect, 1});
    offer->publish({&published, 1});
    play(100);
    EXPECT_THAT(end_of(watcher).cause, HasSubstr("the game has the species \"vole\""));
}

TEST_F(Link, ARestoredGameEndsTheOldRunAndOffersTheNew) {
    const State saved = game.state();
    play(200);
    Watcher watcher = join();
    game.restore(saved);
    offer->start_over();
    play(50);
    EXPECT_THAT(end_of(watcher).cause, HasSubstr("restored"));
    EXPECT_EQ(watcher.tick(), 200);
    EXPECT_EQ(join().simulation().hash(), game.hash());
}

TEST_F(Link, AnotherReleaseIsNamed) {
    Watcher watcher = must(Watcher::connect(socket, "2.0.0"));
    EXPECT_THAT(end_of(watcher).cause, HasSubstr("the game has Scurry 1.2.3 and this is 2.0.0"));
    EXPECT_EQ(watcher.past(), nullptr);
}

TEST_F(Link, AMalformedMessageEndsOnlyThatConnection) {
    Watcher sound = join();
    const std::string pause = pack_request({Wish::pause});
    for (std::string bytes :
         {std::string{"GET / HTTP/1.1\r\n"}, greeting(kRelease) + std::string(40, '\xff'),
          greeting(kRelease) + pause.substr(0, pause.size() - 1) + "?",
          greeting(kRelease) + pack_request({.kind = Wish::tune, .tuning = {{"rat.hide.threat_weight", -1e9}}})}) {
        const Socket faulty = must(Socket::connect(socket));
        faulty.send(bytes);
        until([&] { return !faulty.receive(); });
        EXPECT_EQ(play(70), 70);
    }
    catch_up(sound);
    EXPECT_EQ(sound.ending(), std::nullopt);
    EXPECT_EQ(sound.simulation().hash(), game.hash());
}

TEST_F(Link, TheSocketIsPrivateAndTakesNoOtherFilesPlace) {
    using std::filesystem::perms;
    EXPECT_EQ(status(socket).permissions(), perms::owner_read | perms::owner_write);
    EXPECT_THAT(error_of(Offer::open(game, socket, kRelease)), HasSubstr("another program is listening"));
    EXPECT_EQ(occupant_of(socket), Occupant::live_socket);
    must(write_file(folder / "notes", "mine"));
    EXPECT_THAT(error_of(Offer::open(game, folder / "notes", kRelease)), HasSubstr("is not replaced"));
    EXPECT_EQ(must(read_file(folder / "notes")), "mine");
    EXPECT_THAT(error_of(Watcher::connect(folder / "notes", kRelease)), HasSubstr("not a socket"));
    EXPECT_THAT(error_of(Offer::open(game, folder / std::string(120, 'x'), kRelease)), HasSubstr("at most"));
}

TEST_F(Link, GamesAreListedByNameInAFolderOfTheUsersOwn) {
    setenv("XDG_RUNTIME_DIR", (folder / "").c_str(), 1);
    const auto first = must(Offer::open(game, must(socket_for("Rats / café")), kRelease));
    const auto second = must(Offer::open(game, must(socket_for("Rats / café")), kRelease));
    std::vector<std::string> names;
    for (const std::filesystem::path& listed : must(listed_games())) names.push_back(name_of_game(listed));
    EXPECT_THAT(names, ElementsAre("Rats - café", "Rats - café-2"));
    permissions(folder / "scurry", std::filesystem::perms::all);
    EXPECT_THAT(error_of(socket_for("rats")), HasSubstr("nobody else can enter"));
}

/// What a game says, chunk by chunk and unpacked, so that damage gets past the checksums.
std::vector<std::pair<std::string, std::string>> sample_messages() {
    const Simulation game{room_with_rats(), loaded_species()};
    Level tuned = *game.state().authored;
    tuned.tuning["rat.hide.threat_weight"] = 2;
    const std::vector<Input> inputs{MakeSound{{1, 2}}, Revise{std::make_shared<const Level>(tuned)}, Remove{"rat-1"}};
    std::string bytes;
    FeedWriter writer(bytes);
    writer.open(game.state(), 20, {"odd"});
    writer.tell({20, {{7, std::make_shared<const std::vector<Input>>(inputs)}}, Checkpoint{10, 1}, Hold::paused});
    writer.part(Farewell::finished);
    bytes += pack_request({Wish::watch, {{*Condition::parse("fear > 0.5"), "rat"}}, tuned.tuning});
    std::vector<std::pair<std::string, std::string>> messages;
    for (recording::ByteReader in(bytes); in.left() > 0;) {
        const recording::Chunk chunk = read_chunk(in);
        messages.emplace_back(chunk.tag, chunk.unpacked());
    }
    return messages;
}

void damage(std::string& bytes, Random& random) {
    const auto at = static_cast<std::size_t>(random.below(static_cast<int>(bytes.size())));
    if (random.chance(0.2)) return bytes.resize(at);
    bytes[at] = static_cast<char>(random.below(256));
}

/// Whether the bytes are refused; if not, what they say is run. Anything but `BadInput` fails the test.
bool is_refused(const std::string& feed, const std::string& request, std::size_t piece) {
    try {
        FeedReader reader(kRelease);
        for (std::size_t at = 0; at < feed.size(); at += piece) reader.take(std::string_view{feed}.substr(at, piece));
        Inbox(1000).take(request, {[](std::string_view) {}, read_request});
        if (!reader.feed.origin) return false;
        Simulation simulation(*reader.feed.origin);
        for (const auto& [tick, inputs] : reader.feed.inputs) simulation.step(*inputs);
        for (int tick = 0; tick < 20; ++tick) simulation.step();
        return false;
    } catch (const BadInput&) {
        return true;
    }
}

TEST(Messages, DamagedOnesAreRefusedOrReadButNeverCrash) {
    const auto sound = sample_messages();
    constexpr int kRounds = 400;
    int refused = 0;
    for (int seed = 0; seed < kRounds; ++seed) {
        Random random{static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed)) * kRounds +
                      static_cast<std::uint64_t>(seed)};
        auto messages = sound;
        const bool on_the_wire = seed % 4 == 1;
        if (seed > 0 && !on_the_wire)
            damage(messages[static_cast<std::size_t>(random.below(static_cast<int>(messages.size())))].second, random);
        std::string feed = greeting(kRelease);
        std::string request = feed;
        for (const auto& [tag, content] : messages)
            (tag == kRequestTag ? request : feed) += recording::pack_chunk(tag, content);
        if (on_the_wire) damage(random.chance(0.5) ? feed : request, random);
        const bool is_faulty = is_refused(feed, request, static_cast<std::size_t>(random.below(300)) + 1);
        ASSERT_FALSE(seed == 0 && is_faulty);
        refused += is_faulty ? 1 : 0;
    }
    EXPECT_GT(refused, kRounds / 2);
}

}  // namespace
}  // namespace scurry::link
