#include <QAbstractItemView>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTest>
#include <QTextDocumentFragment>

#include "core/level/lookup.h"
#include "core/overlay/topics/hiding.h"
#include "tests/ui/window_fixture.h"

namespace scurry {
namespace {

using testing::HasSubstr;

/// The sample house in the Debug workspace, paused, with a rat that has just hidden from the visitor selected.
class DocksTest : public WindowTest {
protected:
    static constexpr const char* kRat = "living-rat";

    void SetUp() override {
        open_sample();
        ASSERT_TRUE(comes_true(12, [&] { return now().actor(kRat)->state == "hidden"; }));
        click(editor().viewport, grip_on(kRat));
        ASSERT_EQ(session().selected(), kRat);
    }

    const std::vector<HidingNote>& candidates() { return now().notes_of(kRat)->hiding->candidates; }
    std::string text_of(const char* name) { return find(name).accessibleName().toStdString(); }
    int marked_row(const char* name) {
        const QModelIndexList rows = find<QAbstractItemView>(name).selectionModel()->selectedIndexes();
        return rows.empty() ? -1 : rows.front().row();
    }
    void point_at(const QWidget& widget) {
        QTest::mouseMove(window().windowHandle(), widget.mapTo(&window(), widget.rect().center()));
    }
    bool draws_winner() {
        return std::ranges::any_of(editor().inspector.overlay().markers, [](const DrawList::Marker& marker) {
            return marker.color == hiding::kWinner.color && marker.symbol == DrawList::Symbol::diamond;
        });
    }
};

TEST_F(DocksTest, ASnakeBringsUpItsPathAndContactsAndARatPutsThemBack) {
    const auto shows = [&](const char* dock) { return !find(dock).visibleRegion().isEmpty(); };
    click(editor().viewport, grip_on("snake-1"));
    ASSERT_EQ(session().selected(), "snake-1");
    EXPECT_TRUE(shows("paths_dock") && shows("collisions_dock"));
    EXPECT_THAT(rows_of("paths_list"), testing::Not(testing::IsEmpty()));
    click(editor().viewport, grip_on(kRat));
    EXPECT_TRUE(shows("fear_dock") && shows("hiding_dock"));
}

TEST_F(DocksTest, ARowHighlightsItsSpotAndASpotMarksItsRow) {
    ASSERT_GT(candidates().size(), 1);
    click_row("hiding_list", 1);
    EXPECT_EQ(session().highlight(), (Highlight{candidates()[1].object, Vec3{candidates()[1].pos, 0}}));
    EXPECT_EQ(session().selected(), kRat);

    click_row("hiding_list", 0);
    click(editor().viewport, on_screen(candidates()[1].pos));
    EXPECT_EQ(marked_row("hiding_list"), 1);
    EXPECT_EQ(session().highlight().id, candidates()[1].object);
    EXPECT_EQ(session().selected(), kRat);
}

TEST_F(DocksTest, ARatsRowSelectsItAndDropsTheHighlight) {
    const int first = marked_row("fear_levels");
    EXPECT_THAT(rows_of("fear_levels").value(first).toStdString(), HasSubstr(now().name_of(kRat)));
    click_row("hiding_list", 0);
    click_row("fear_levels", first == 0 ? 1 : 0);
    EXPECT_NE(session().selected(), kRat);
    EXPECT_THAT(text_of("hiding_summary"), HasSubstr(now().name_of(session().selected())));
    EXPECT_EQ(session().highlight(), Highlight{});
}

TEST_F(DocksTest, TheRatStaysWhileItsCoverIsDragged) {
    const std::string cover = now().actor(kRat)->cover;
    const QPoint grip = grip_on(cover);
    press_and_move(grip, grip + QPoint(30, 0));
    settle();
    EXPECT_EQ(session().selected(), cover);
    EXPECT_THAT(text_of("hiding_summary"), HasSubstr(now().name_of(kRat)));
    EXPECT_THAT(text_of("hiding_shelter"), testing::AllOf(HasSubstr(now().name_of(cover)), HasSubstr("Gap ")));
    EXPECT_EQ(marked_row("hiding_list"), 0);
    release(grip + QPoint(30, 0));
}

TEST_F(DocksTest, AnOverlayFollowsItsDockUnlessPinnedOrOff) {
    EXPECT_TRUE(draws_winner());
    click(find("hiding_overlay"));
    EXPECT_FALSE(draws_winner());
    click(find("hiding_overlay"));

    bring_up("collisions_dock");
    EXPECT_FALSE(draws_winner());
    bring_up("hiding_dock");
    click(find("hiding_pin"));
    EXPECT_THAT(editor().inspector.legend(), testing::IsEmpty());
    bring_up("collisions_dock");
    EXPECT_TRUE(draws_winner());
    EXPECT_THAT(editor().inspector.legend(), testing::Contains(hiding::kWinner));
}

TEST_F(DocksTest, AllDrawsWithNothingSelected) {
    key(Qt::Key_Escape);
    ASSERT_EQ(session().selected(), "");
    EXPECT_FALSE(draws_winner());
    click(find("hiding_all"));
    EXPECT_TRUE(draws_winner());
}

TEST_F(DocksTest, AHiddenDockWaitsAndCatchesUpWhenShown) {
    const std::string before = text_of("hiding_summary");
    bring_up("collisions_dock");
    step_to(now().tick + 30);
    EXPECT_EQ(text_of("hiding_summary"), before);
    bring_up("hiding_dock");
    EXPECT_NE(text_of("hiding_summary"), before);
}

TEST_F(DocksTest, RowsHoldStillUnderThePointer) {
    key(Qt::Key_N);
    click(editor().viewport, on_screen(now().actor(kRat)->pose.pos + Vec2{0.5, 0}));
    key(Qt::Key_Escape);
    step_to(now().tick + 2);
    const auto sounds = [&] { return rows_of("fear_list").filter(QRegularExpression("^Sound ·")).size(); };
    ASSERT_EQ(sounds(), 1);

    point_at(find("fear_list"));
    step_to(now().tick + 2 * kLingerTicks);
    EXPECT_EQ(sounds(), 1);
    point_at(editor().viewport);
    wait_until([&] { return sounds() == 0; });
}

TEST_F(DocksTest, AListKeepsItsScrollPositionAndItsMarkedRow) {
    const int last = static_cast<int>(candidates().size()) - 1;
    click_row("hiding_list", last);
    const QScrollBar& bar = *find<QAbstractItemView>("hiding_list").verticalScrollBar();
    const int scrolled = bar.value();
    ASSERT_GT(scrolled, 0);
    point_at(editor().viewport);
    step_to(now().tick + 1);
    EXPECT_EQ(bar.value(), scrolled);
    EXPECT_EQ(marked_row("hiding_list"), last);
}

TEST_F(DocksTest, ANameWithMarkupStaysText) {
    const std::string name = "<b>Rex</b> & co";
    session().edit("Rename", [&](Level& level) { find_on_floors(level, &Floor::actors, kRat)->name = name; });
    step_to(now().tick + 1);
    const auto& levels = find<QAbstractItemView>("fear_levels");
    for (const QString& tip :
         {find("fear_summary").toolTip(), levels.currentIndex().data(Qt::ToolTipRole).toString()}) {
        EXPECT_THAT(QTextDocumentFragment::fromHtml(tip).toPlainText().toStdString(), HasSubstr(name));
    }
}

}  // namespace
}  // namespace scurry
