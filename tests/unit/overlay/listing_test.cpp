#include "core/overlay/listing.h"

#include <gmock/gmock.h>

#include <set>

#include "core/overlay/palette.h"
#include "tests/unit/overlay/staged.h"

namespace scurry {
namespace {

/// A row for each letter.
Table lettered(std::string_view letters, const std::string& value, const std::string& subject = "rat") {
    std::vector<Row> rows;
    for (const char letter : letters) rows.push_back({.key = {letter}, .value = value});
    Table table{.subject = subject};
    table.set_rows(rows);
    return table;
}

std::string spelled(const Listing& listing) {
    std::string text;
    for (std::size_t i = 0; i < listing.size(); ++i) {
        text += listing.key(i) + listing.row(i).value + (listing.row(i).gone ? "- " : " ");
    }
    return text;
}

TEST(Listing, HeldRowsKeepTheirPlacesAndTakeNewValues) {
    const Listing held = Listing(lettered("abc", "1")).held(lettered("dca", "2"));
    EXPECT_EQ(spelled(held), "a2 b1- c2 d2 ");
    EXPECT_EQ(spelled(held.held(lettered("dca", "3"))), "a3 b1- c3 d3 ");
    EXPECT_EQ(spelled(held.held(lettered("b", "4"))), "a2- b4 c2- d2- ");
}

TEST(Listing, AnotherSubjectIsNotHeld) {
    EXPECT_EQ(spelled(Listing(lettered("abc", "1")).held(lettered("ca", "2", "snake"))), "c2 a2 ");
}

TEST(Listing, AHeldListStopsGrowing) {
    Listing listing;
    for (int i = 0; i < 300; ++i) {
        Table table;
        table.set_rows({{.key = std::to_string(i)}});
        listing = listing.held(table);
    }
    EXPECT_EQ(listing.size(), Listing::kMostGone);
}

TEST(Listing, WordsNoRowOfALongListUntilItIsRead) {
    int worded = 0;
    Table table{.of_actors = true, .row = [&worded](std::size_t) { return Row{.value = std::to_string(++worded)}; }};
    for (int i = 0; i < 10'000; ++i) table.keys.push_back(std::to_string(i));
    const Listing listing = Listing(table).held(table);
    EXPECT_EQ(listing.find_id("9999"), 9999);
    EXPECT_EQ(listing.row(5).value, "1");
}

TEST(Topics, NoTwoEntriesOfALegendDifferInColourAlone) {
    for (const Topic& topic : {fear_topic(), paths_topic(), collisions_topic(), hiding_topic()}) {
        std::set<Glyph> glyphs;
        for (const LegendEntry& entry : topic.legend) EXPECT_TRUE(glyphs.insert(entry.glyph).second) << entry.text;
    }
}

TEST(Topics, AnEmptyDockSaysWhatToDo) {
    Staged staged;
    for (const Topic& topic : {fear_topic(), paths_topic(), collisions_topic(), hiding_topic()}) {
        for (const char* inspected : {"rat", ""}) {
            staged.inspected = inspected;
            const Table table = topic.table(staged.focus());
            EXPECT_TRUE(table.of_actors || table.keys.empty()) << topic.name;
            EXPECT_FALSE(table.advice.empty()) << topic.name;
        }
    }
}

TEST(Palette, TheRampGrowsLighterWithTheScore) {
    const auto lightness = [](Color color) { return 0.2126 * color.r + 0.7152 * color.g + 0.0722 * color.b; };
    for (int step = 0; step < 10; ++step) {
        EXPECT_LT(lightness(palette::ramp(step / 10.0)), lightness(palette::ramp((step + 1) / 10.0)));
    }
}

}  // namespace
}  // namespace scurry
