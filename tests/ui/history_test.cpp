#include <QAbstractButton>
#include <QAbstractItemView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTest>

#include "core/edit/document/commands.h"
#include "core/level/lookup.h"
#include "core/replay/branching.h"
#include "core/replay/simulated_branch.h"
#include "tests/ui/window_fixture.h"
#include "ui/inspect/history/lane_view.h"
#include "ui/session/timeline.h"

namespace scurry {
namespace {

using testing::HasSubstr;

/// A dawdling rat, a table beside it and a chair further off. A sound startles it in tick 61.
class HistoryTest : public WindowTest {
protected:
    static Level startling_room() {
        Level level = empty_room();
        add_thing(level.floors.front(), "table", "table-1", {{2.2, 2.5}});
        add_thing(level.floors.front(), "chair", "chair-1", {{5.2, 3.5}});
        level.floors.front().actors = {{.id = "rat-1", .pose = {{3.4, 2.2}}}};
        level.tuning = {{"rat.explore.speed_min", 0.05},
                        {"rat.explore.speed_max", 0.05},
                        {"rat.hide.protection_weight", 0.5},
                        {"rat.hide.threat_weight", 0.5}};
        level.script = {{1, MakeSound{{3.4, 1.2}}}};
        level.open_at = OpeningMoment{2, "rat-1"};
        return level;
    }

    void SetUp() override {
        ASSERT_TRUE(save_level(startling_room(), path("room.scurry").toStdString()));
        open("room.scurry");
        ASSERT_EQ(now().tick, 120);
    }

    void open(const QString& name) {
        editor().files.open(path(name));
        wait_until([&] { return editor().files.title() == name && session().selected() == "rat-1"; });
        settle();
        key(Qt::Key_T);
        key(Qt::Key_Home);
    }

    std::string text_of(const char* name) { return find<QLabel>(name).text().toStdString(); }
    void press(Qt::Key code, Qt::KeyboardModifiers modifiers = {}) {
        key(code, modifiers);
        settle();
    }
    LaneView& lanes() { return static_cast<LaneView&>(find("timeline_lanes")); }
    QPoint on_ruler(Tick tick) { return {static_cast<int>(std::lround(lanes().scale().x_of(tick))), 4}; }
    void expect_text(const char* name, const std::string& part) {
        settle();
        EXPECT_THAT(text_of(name), HasSubstr(part));
    }
};

TEST_F(HistoryTest, TheProfilerListsSystemsAndAClickSelectsTheCostliestAnimal) {
    session().select("");
    bring_up("profiler_dock");
    expect_text("profiler_summary", "over the last 2.0 s");
    EXPECT_THAT(rows_of("profiler_systems").join('\n').toStdString(), HasSubstr("Rats scoring cover"));
    click_row("profiler_actors", 0);
    EXPECT_EQ(session().selected(), "rat-1");
}

TEST_F(HistoryTest, RewindMoveATableResumeAndFindTheFirstDifferingDecision) {
    const std::string original = now().hash;
    click(*lanes().viewport(), on_ruler(30));
    ASSERT_EQ(now().tick, 30);
    drag(grip_on("table-1"), on_screen({0.9, 4.2}));
    key(Qt::Key_Space);
    wait_until([this] { return now().tick > 70; });
    press(Qt::Key_Space);

    press(Qt::Key_F8);
    expect_text("what_if_parting", "Rat 1, at 0:01.02");
    EXPECT_THAT(find<QPlainTextEdit>("what_if_compared_story").toPlainText().toStdString(),
                HasSubstr("Original: Rat 1 ran for cover under Table"));
    EXPECT_THAT(find<QPlainTextEdit>("what_if_shown_story").toPlainText().toStdString(),
                HasSubstr("What if 1: Rat 1 ran for cover under Chair"));
    click(find("what_if_go"));
    EXPECT_EQ(now().tick, 61);

    step_to(120);
    EXPECT_EQ(now().branching->ghost->hash, original);
    find("what_if_shown").setFocus();
    press(Qt::Key_Up);
    EXPECT_EQ(now().hash, original);
    EXPECT_EQ(find_by_id(session().level()->floors[0].objects, "table-1")->pose.pos, Vec2(2.2, 2.5));
}

TEST_F(HistoryTest, WhyExplainsAnswersAndTriesItsFlipWhileTheProbeLeavesTheRunAlone) {
    const std::string hash = now().hash;
    press(Qt::Key_I);
    expect_text("why_sentence", "ran for cover under Table");
    EXPECT_THAT(rows_of("why_list").value(1).toStdString(), HasSubstr("Chair"));

    click(find("why.not.button"));
    click(editor().viewport, grip_on("chair-1"));
    expect_text("why_answer", "for Table");
    click(find("why.segment.button"));
    click(editor().viewport, on_screen({4, 1}));
    click(editor().viewport, on_screen({4, -0.4}));
    expect_text("why_answer", "is blocked by");
    click(find("why.probe.button"));
    drag(on_screen(now().notes_of("rat-1")->hiding->from), on_screen({5.2, 2.9}));
    expect_text("why_sentence", "Probe rat ran for cover under Chair");
    press(Qt::Key_Escape);
    EXPECT_EQ(window().size(), QSize(1366, 768));
    EXPECT_EQ(now().hash, hash);
    EXPECT_EQ(now().branching, nullptr);
    EXPECT_FALSE(editor().files.modified());

    expect_text("why_flip", "Chair 1 wins if rat.hide.");
    click(find("why_try"));
    wait_until([this] { return now().branching != nullptr; });
    expect_text("why_sentence", "ran for cover under Chair");
}

TEST_F(HistoryTest, TheLogTheJumpsAndTheStateGoToATickAndShowIt) {
    press(Qt::Key_Semicolon);
    EXPECT_EQ(now().tick, 61);
    bring_up("state_dock");
    click(find("state_changed"));
    auto& fields = find<QAbstractItemView>("state_fields");
    const auto fear = static_cast<int>(rows_of("state_fields").indexOf("fear"));
    EXPECT_THAT(fields.model()->index(fear, 1).data().toString().toStdString(), HasSubstr("●"));
    click_row("state_fields", fear);
    EXPECT_THAT(find("state_plot").accessibleName().toStdString(), HasSubstr("fear, from 0 to 0."));

    press(Qt::Key_End);
    bring_up("log_dock");
    type_into("log_search", "rat FRIGHT");
    ASSERT_EQ(rows_of("log_lines"), QStringList{"0:01.02"});
    click_row("log_lines", 0);
    EXPECT_EQ(now().tick, 61);
}

TEST_F(HistoryTest, ABreakpointExplainsAMistakeSearchesThePastAndPausesTheRun) {
    press(Qt::Key_F9);
    type_into("breakpoints_condition", "speed > 0 and feer > 0.3");
    expect_text("breakpoints_error", "did you mean fear?");
    EXPECT_EQ(find<QLineEdit>("breakpoints_condition").selectedText(), "feer");
    type_into("breakpoints_condition", "fear > 0.3");
    click(find("breakpoints_previous"));
    EXPECT_EQ(now().tick, 61);
    press(Qt::Key_Space, Qt::ShiftModifier);
    wait_until([this] { return !session().playing(); });
    EXPECT_EQ(now().tick, 0);
    key(Qt::Key_Space);
    wait_until([this] { return !session().playing(); });
    EXPECT_EQ(now().tick, 61);
}

TEST_F(HistoryTest, ARecordingOpensAtItsTickWithItsAnimalBookmarkAndLoop) {
    click(*lanes().viewport(), on_ruler(90));
    press(Qt::Key_B, Qt::ControlModifier);
    type_into("bookmark_note", "here");
    const auto in_window = [this](Tick tick) { return lanes().viewport()->mapTo(&window(), on_ruler(tick)); };
    QTest::mousePress(window().windowHandle(), Qt::LeftButton, Qt::ShiftModifier, in_window(70));
    QTest::mouseMove(window().windowHandle(), in_window(100));
    QTest::mouseRelease(window().windowHandle(), Qt::LeftButton, {}, in_window(100));
    const std::string hash = now().hash;
    expect_file_dialog(path("run"));
    press(Qt::Key_S, Qt::ControlModifier | Qt::AltModifier);

    launch();
    open("run.scurryrec");
    EXPECT_EQ(session().timeline().viewpoint(), (Viewpoint{90, "rat-1", {{90, "here"}}, TickRange{70, 100}}));
    EXPECT_EQ(now().hash, hash);
    EXPECT_FALSE(find("timeline_banner").isVisible());
    key(Qt::Key_Space);
    wait_until([this] { return now().tick < 90; });
    EXPECT_GE(now().tick, 70);
}

TEST_F(HistoryTest, ARecordingThatIsNotRepeatedSaysSoAndCanBeCompared) {
    // The file is told of one level while another runs, which is what a change to the code amounts to.
    Level other = startling_room();
    other.tuning["rat.hide.distance_weight"] = 0;
    other.tuning["rat.hide.threat_weight"] = 50;
    SimulatedBranch told(std::make_shared<const Level>(startling_room()));
    SimulatedBranch ran(std::make_shared<const Level>(other));
    RecordingWriter writer(path("old.scurryrec").toStdString(), told, 100, {100, "rat-1"}, "0");
    while (ran.tick() < 100) {
        ran.advance();
        writer.record(ran);
    }
    ASSERT_TRUE(writer.finish());

    open("old.scurryrec");
    expect_text("timeline_notice", "would not repeat the run from 0:01.02");
    expect_text("timeline_latest", "under Chair");
    click(find("timeline_compare"));
    expect_text("timeline_latest", "under Table");
    press(Qt::Key_F8);
    expect_text("what_if_parting", "Rat 1, at 0:01.02");
}

}  // namespace
}  // namespace scurry
