#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTest>
#include <QTreeWidget>
#include <set>

#include "core/edit/document/commands.h"
#include "core/io/level/level_file.h"
#include "core/level/lookup.h"
#include "core/replay/branch_history.h"
#include "tests/ui/plan_fixture.h"
#include "ui/panels/tests/tests_panel.h"

namespace scurry {
namespace {

using testing::HasSubstr;

class DirectingWindow : public PlanTest {
protected:
    DirectingWindow() {
        QObject::connect(&editor().view, &ViewportLink::overlay_shown, &listener_,
                         [this](const DrawList& list) { overlay_ = list; });
    }

    void open(Level level) {
        editor().files.adopt({.level = std::move(level)}, {});
        editor().actions["layout.plan"]->trigger();
        settle();
        key(Qt::Key_Home);
    }
    void open_farmhouse() { open(load_level("tests/data/farmhouse.scurry").value().level); }

    const DrawList& overlay() const { return overlay_; }
    const Level& level() { return *session().level(); }
    void tick(const char* name) { click(find(name), {6, find(name).height() / 2}); }
    void choose(const char* name, const QString& text) {
        auto& box = find<QComboBox>(name);
        click(box);
        ASSERT_GE(box.findText(text), 0) << text.toStdString();
        box.view()->setCurrentIndex(box.model()->index(box.findText(text), 0));
        QTest::keyClick(box.view(), Qt::Key_Return);
        settle();
    }
    void wait_for_label(const std::string& words) {
        wait_until([&] {
            return std::ranges::any_of(
                overlay_.labels, [&](const DrawList::Label& it) { return it.text.find(words) != std::string::npos; });
        });
    }

    /// Clicks a button that opens a dialog, and has `work` fill that in and close it.
    void in_dialog(const char* button, const std::function<void(QDialog&)>& work) {
        QTimer::singleShot(0, &window(), [work] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            ASSERT_NE(dialog, nullptr);
            work(*dialog);
            if (dialog->isVisible()) dialog->reject();
        });
        QTest::mouseClick(&find(button), Qt::LeftButton);
        settle();
    }
    static void retype(QDialog& dialog, const char* name, const QString& text) {
        auto* field = dialog.findChild<QWidget*>(name);
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, text);
    }
    static QPushButton* button_of(QDialog& dialog, QDialogButtonBox::StandardButton which) {
        return dialog.findChild<QDialogButtonBox*>()->button(which);
    }
    const LiveTests::Trial& first_trial() {
        const LiveTests& tests = window().findChild<TestsPanel*>()->tests();
        wait_until([&tests] { return tests.trials().at(0).is_current; });
        return tests.trials().front();
    }
    std::string why_triggers() {
        settle();
        return find<QListWidget>("why_triggers").item(0)->text().toStdString();
    }

    /// The rat starts anywhere, and on some seeds has too far to go.
    static Level hurried_level() {
        Level level = empty_room();
        level.population.set_count("rat", {1, 1});
        level.script = {{2, Go{.ids = {"rat"}, .pos = {1, 1}, .hurry = true, .then = Then::stay}}};
        level.expect = {{.eventually = "arrived", .by = 4, .seeds = 12}};
        return level;
    }

private:
    DrawList overlay_;
    QObject listener_;
};

TEST_F(DirectingWindow, RatsThatAreSelectedWithTheirZoneAreSentToAnotherFloor) {
    open_farmhouse();
    key(Qt::Key_Z, Qt::ShiftModifier);
    drag_on_plan({2.3, 6.9}, {3.7, 8.5});
    key(Qt::Key_Escape);
    std::vector<std::string> chosen{level().floors[0].zones.back().id};
    for (const Actor& rat : level().floors[0].actors) {
        if (rat.kind == "rat") chosen.push_back(rat.id);
    }
    session().workbench().select(chosen);
    const std::size_t entries = level().script.size();
    key(Qt::Key_S, Qt::ShiftModifier);
    key(Qt::Key_PageDown);
    EXPECT_EQ(session().selection(), std::vector(chosen.begin() + 1, chosen.end()));
    click_at({5, 2});
    EXPECT_EQ(level().script.size(), entries + 1);
}

TEST_F(DirectingWindow, ThePantryScareIsBuiltByPointingAndHoldsOnEverySeed) {
    open_farmhouse();
    key(Qt::Key_Z, Qt::ShiftModifier);
    drag_on_plan({2.3, 6.9}, {3.7, 8.5});
    key(Qt::Key_Escape);

    key(Qt::Key_S, Qt::ShiftModifier);
    for (const Actor& rat : level().floors[0].actors) {
        if (rat.kind == "rat") click_at(rat.pose.pos);
    }
    ASSERT_EQ(session().selection().size(), 6);
    point_at({9, 7});
    wait_until([this] {
        return std::ranges::count(overlay().markers, DrawList::Symbol::cross, &DrawList::Marker::symbol) == 6;
    });
    key(Qt::Key_PageDown);
    click_at({5, 2});
    tick("go_hurry");
    choose("go_then", "Vanish");
    key(Qt::Key_PageUp);
    click(find("entry_cause"));
    click_at({4, 7.05});
    EXPECT_EQ(level().script.back().when, R"(open("door-1"))");
    wait_for_label("When Pantry door opens");

    key(Qt::Key_PageUp);
    click_at({2.148, 7.668});
    tick("actor_stay");
    key(Qt::Key_PageDown);

    click_at({4, 7.05});
    editor().actions["script.door"]->trigger();
    type_into("entry_time", "5");

    key(Qt::Key_F7);
    in_dialog("tests_add", [](QDialog& dialog) {
        QTest::keyClicks(dialog.findChild<QComboBox*>("test_actor"), "Every rat");
        QTest::keyClicks(dialog.findChild<QComboBox*>("test_mode"), "E");
        retype(dialog, "test_condition", "arrived");
        retype(dialog, "test_by", "25");
        retype(dialog, "test_seeds", "8");
        QTest::mouseClick(button_of(dialog, QDialogButtonBox::Save), Qt::LeftButton);
    });
    ASSERT_THAT(level().expect,
                testing::ElementsAre(Expectation{.eventually = "arrived", .actor = "rat", .by = 25, .seeds = 8}));
    EXPECT_EQ(first_trial().outcome.value().value().message, "");
    EXPECT_EQ(find<QTreeWidget>("tests_list").topLevelItem(0)->text(1).toStdString(), "8 of 8");

    editor().actions["why.triggers"]->trigger();
    EXPECT_THAT(why_triggers(), HasSubstr(R"(open("door-1") is false)"));
    step_to(Tick{25} * kTickRate);
    EXPECT_THAT(why_triggers(), testing::Not(HasSubstr("has not fired")));
    const auto firing = now().past->mark_index.next(0, [](const Mark& mark) { return mark.kind == MarkKind::trigger; });
    EXPECT_NEAR(seconds_in(firing.value().tick), 5, 0.1);
    EXPECT_EQ(std::ranges::count(now().actors, "rat", &ActorView::kind), 0);
    EXPECT_LT(glm::distance(now().actor("rattlesnake-1")->pose.pos, Vec2{2.148, 7.668}), 0.3);

    expect_file_dialog(path("scare.scurry"));
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(load_level(path("scare.scurry").toStdString()).value().level, level());
}

TEST_F(DirectingWindow, EveryActionCanBeMadeAndHasAPage) {
    Level house = load_level("tests/data/farmhouse.scurry").value().level;
    add_thing(house.floors[0], "ball", "ball-1", {{1, 1}});
    add_thing(house.floors[0], "drawers", "drawers-1", {{9, 1}});
    for (Floor& floor : house.floors)
        floor.zones.push_back({.id = floor.id + "-zone", .polygon = {{1, 1}, {2, 1}, {2, 2}}});
    open(house);
    std::set<std::size_t> made;
    for (QAction* action : editor().actions.all()) {
        if (!action->objectName().startsWith("script.") || action->objectName() == "script.when") continue;
        SCOPED_TRACE(action->objectName().toStdString());
        session().select(action->objectName() == "script.path" ? "player-1" : "rat-1");
        const std::size_t entries = level().script.size();
        action->trigger();
        if (!editor().view.tools().in_use().empty()) click_at({5.5, 1});
        editor().view.use_select_tool();
        settle();
        if (level().script.size() == entries) continue;
        made.insert(level().script.back().action.index());
        const QList<QWidget*> pages = window().findChildren<QWidget*>("action_page");
        const QWidget* page = pages.value(static_cast<qsizetype>(level().script.back().action.index()));
        EXPECT_TRUE(page != nullptr && page->isVisible() && !page->findChildren<QWidget*>().empty());
    }
    EXPECT_EQ(made.size(), std::variant_size_v<Action>);
    ASSERT_TRUE(save_level(level(), path("all.scurry").toStdString()));
    EXPECT_EQ(load_level(path("all.scurry").toStdString()).value().level.script, level().script);
}

TEST_F(DirectingWindow, PropertiesMakeANestAnOwnTuningAndASwitchForAnotherRoom) {
    open_farmhouse();
    key(Qt::Key_Z);
    drag_on_plan({1, 1}, {2, 2});
    key(Qt::Key_Escape);
    choose("zone_use", "Nest");
    type_into("zone_lets_out", "4");
    EXPECT_EQ(level().floors[0].zones[0].use, ZoneUse::nest);
    EXPECT_EQ(level().floors[0].zones[0].lets_out, 4);

    session().select("light_switch-1");
    settle();
    choose("switch_room", "Lights Pantry");
    EXPECT_EQ(find_by_id(level().floors[0].objects, "light_switch-1")->lights, "room-5");

    session().select("rat-1");
    settle();
    choose("own_tuning_add", "rat.sight.range");
    type_into("own.rat.sight.range", "2,5");
    EXPECT_THAT(level().floors[0].actors[0].tuning, testing::ElementsAre(testing::Pair("rat.sight.range", 2.5)));
}

TEST_F(DirectingWindow, AClickOnAFailureOpensItsSeedAndLeavesTheLevelAlone) {
    open(hurried_level());
    key(Qt::Key_F7);
    const Verdict verdict = first_trial().outcome.value().value();
    ASSERT_GE(verdict.misses.size(), 2);
    auto& list = find<QTreeWidget>("tests_list");
    click(*list.viewport(), list.visualItemRect(list.topLevelItem(0)).center());
    EXPECT_THAT(list.topLevelItem(0)->child(1)->text(0).toStdString(), testing::EndsWith(": rat-1 at 4.00 s"));
    click(*list.viewport(), list.visualItemRect(list.topLevelItem(0)->child(1)).center());
    wait_until([this] { return session().selected() == "rat-1"; });
    EXPECT_EQ(now().level->seed, verdict.misses[1].seed);
    EXPECT_EQ(now().tick, verdict.misses[1].tick);
    EXPECT_EQ(now().actor("rat-1")->state, "sent");
    EXPECT_FALSE(editor().files.modified());
    key(Qt::Key_R, Qt::ControlModifier);
    settle();
    EXPECT_EQ(now().level->seed, level().seed);
}

TEST_F(DirectingWindow, MakeItSoAppliesWhatItFindsAsOneStepAndSaysWhenItFindsNone) {
    open(hurried_level());
    key(Qt::Key_F7);
    ASSERT_FALSE(first_trial().outcome.value().value().passed);
    auto& list = find<QTreeWidget>("tests_list");
    click(*list.viewport(), list.visualItemRect(list.topLevelItem(0)).center());
    const auto search = [](QDialog& dialog, const QString& knob) {
        auto* knobs = dialog.findChild<QTreeWidget*>("fit_knobs");
        knobs->setCurrentItem(knobs->findItems(knob, Qt::MatchStartsWith | Qt::MatchRecursive).at(0));
        QTest::keyClick(knobs, Qt::Key_Space);
        auto* button = dialog.findChild<QPushButton*>("fit_search");
        QTest::mouseClick(button, Qt::LeftButton);
        wait_until([button] { return button->text() == "Search"; });
        return dialog.findChild<QLabel*>("fit_result")->text().toStdString();
    };
    in_dialog("tests_fit", [&search](QDialog& dialog) {
        EXPECT_THAT(search(dialog, "door.swing_time"), HasSubstr("No change"));
        EXPECT_FALSE(button_of(dialog, QDialogButtonBox::Apply)->isEnabled());
    });
    in_dialog("tests_fit", [&search](QDialog& dialog) {
        retype(dialog, "fit_share", "90");
        EXPECT_THAT(search(dialog, "At 2 s"), HasSubstr("Change the time of \"Every rat sent to"));
        EXPECT_THAT(dialog.findChild<QLabel*>("fit_shares")->text().toStdString(), HasSubstr("of 100 seeds"));
        QTest::mouseClick(button_of(dialog, QDialogButtonBox::Apply), Qt::LeftButton);
    });
    EXPECT_LT(level().script[0].time, 2);
    EXPECT_GE(first_trial().outcome.value().value().held, 10);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(level(), hurried_level());
}

}  // namespace
}  // namespace scurry
