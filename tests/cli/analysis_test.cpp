#include <gmock/gmock.h>

#include "tests/cli/program.h"
#include "tests/unit/analysis/pens.h"

namespace scurry {
namespace {

TEST_F(Program, CheckExitsWithOneUntilItsFindingIsWaived) {
    ASSERT_TRUE(write_file(folder / "pen.scurry", pen_text("", "", "")));
    const Outcome outcome = call("check pen.scurry --json");
    EXPECT_EQ(outcome.status, 1);
    const json finding = json::parse(outcome.out).at("findings").at(0);
    EXPECT_EQ(finding.at("code"), "no_cover");
    EXPECT_EQ(finding.at("floor"), "ground");
    EXPECT_GT(finding.at("pos").at(0), 6);

    const json waivers{{{"code", "no_cover"}, {"id", finding.at("id")}}};
    ASSERT_TRUE(write_file(folder / "pen.scurry", pen_text("", "", "\"waivers\": " + waivers.dump() + ",")));
    const json result = result_of("check pen.scurry");
    EXPECT_TRUE(result.at("findings").empty());
    EXPECT_EQ(result.at("waived").size(), 1);
}

TEST_F(Program, ReportWritesWhatItIsAskedFor) {
    ASSERT_TRUE(write_file(folder / "pen.scurry", pen_text("", R"({"id": "r1", "kind": "rat", "pos": [1, 2]})", "")));
    const json result = result_of(
        "report pen.scurry --seeds 4..5 --seconds 2 --baseline-set rat.sight.range=3 --sweep rat.sight.gain=0.5..1:2 "
        "--svg paths.svg --png maps --csv tables");
    EXPECT_EQ(result.at("figures").at("along_walls").at("runs"), 2);
    EXPECT_EQ(result.at("change").at("along_walls").at("mean"), 0) << "there is nobody to see";
    EXPECT_EQ(result.at("sweep").size(), 2);
    EXPECT_THAT(text_of("tables/sweep.csv"), testing::HasSubstr("\n0.5,5,"));
    EXPECT_THAT(text_of("maps/floor-1-rats.png"), testing::StartsWith("\x89PNG"));
    EXPECT_THAT(text_of("paths.svg"), testing::HasSubstr("<title>r1</title>"));
}

TEST_F(Program, ReportRefusesBadRangesAndItsOwnInputAsOutput) {
    for (const char* flags : {"--sweep rat.sight.range", "--sweep rat.sigt.range=1..2", "--sweep rat.sight.range=3..2",
                              "--sweep rat.sight.range=1..2:1", "--sweep rat.sight.range=1..1e9", "--seeds 5..1",
                              "--baseline gone.scurry", "--html level.scurry"}) {
        const Outcome outcome = call(std::string{"report level.scurry "} + flags);
        EXPECT_EQ(outcome.status, 2) << flags;
        EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
    }
}

}  // namespace
}  // namespace scurry
