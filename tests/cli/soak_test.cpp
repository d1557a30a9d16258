#include "tests/cli/program.h"
#include "tests/unit/analysis/pens.h"

namespace scurry {
namespace {

TEST_F(Program, SoaksInShardsAsInOne) {
    const Outcome whole = call("soak level.scurry --seeds 7..11 --seconds 2 --harass --json");
    EXPECT_EQ(whole.status, 0) << whole.err;
    call("soak level.scurry --seeds 7..11 --seconds 2 --harass --shard 1/2 --report a.json --threads 1");
    call("soak level.scurry --seeds 7..11 --seconds 2 --harass --shard 2/2 --report b.json");
    EXPECT_EQ(call("merge b.json a.json --json").out, whole.out);
    const Outcome half = call("merge a.json");
    EXPECT_EQ(half.status, 1);
    EXPECT_THAT(half.out, HasSubstr("Not run: 2 of the seeds 7..11"));
    EXPECT_EQ(result_of("soak level.scurry --seeds 7..8 --seconds 5").at("runs").at(1).at("hash"),
              hash_of("level.scurry --seed 8"));
}

TEST_F(Program, AShrunkLevelFailsItsTest) {
    must(write_file(folder / "trap.scurry", trap_text()));
    EXPECT_EQ(call("soak trap.scurry --seeds 1..2 --seconds 25 --shrink bugs").status, 1);
    const Outcome tested = call("test bugs/*.scurry --junit results.xml --json");
    EXPECT_EQ(tested.status, 1);
    EXPECT_EQ(json::parse(tested.out).at("failed"), 1);
    EXPECT_THAT(text_of("results.xml"), HasSubstr("<failure"));
}

TEST_F(Program, AnInterruptedSoakPrintsAndKeepsWhatItFinished) {
    // The first line of progress comes with the first finished run.
    const std::string command =
        "cd '" + to_utf8(folder / "") +
        "'; '" SCURRY_CLI
        "' soak level.scurry --seeds 1..100000000 --seconds 1 --report r.json --json >out 2>err & "
        "until grep -q ' runs,' err || ! kill -0 $!; do sleep 0.02; done; kill $!; wait $!";
    const int status = std::system(command.c_str());  // NOLINT(bugprone-command-processor)
    EXPECT_EQ(WEXITSTATUS(status), 128 + SIGTERM);
    EXPECT_EQ(text_of("r.json"), text_of("out"));
    EXPECT_FALSE(json::parse(text_of("out")).at("runs").empty());
}

TEST_F(Program, SoakAndTestRefuseBadInput) {
    must(write_file(folder / "slip.scurry", pen_text("", "", R"("expect": [{"never": "fear >"}],)")));
    for (const auto& [arguments, message] : {
             std::pair{"soak level.scurry --seeds 5..1", "after the last"},
             {"soak level.scurry --seeds 1..2 --shard 0/2", "I from 1 to N"},
             {"soak level.scurry --seeds 1..2 --report level.scurry", "is being read"},
             {"soak level.scurry --seeds 1..2 --report slip.scurry", "slip.scurry: this is not the report"},
             {"merge level.scurry", "level.scurry: this is not the report"},
             {"test slip.scurry", "slip.scurry: expect[0].never: column 7"},
         }) {
        const Outcome outcome = call(arguments);
        EXPECT_EQ(outcome.status, 2) << arguments;
        EXPECT_THAT(outcome.err, HasSubstr(message));
    }
}

}  // namespace
}  // namespace scurry
