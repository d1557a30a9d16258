#include "ui/window/docks/history.h"

#include <QMenu>

#include "core/overlay/words.h"
#include "core/replay/branching.h"
#include "ui/inspect/history/breakpoints_dock.h"
#include "ui/inspect/history/lane_view.h"
#include "ui/inspect/history/log_dock.h"
#include "ui/inspect/history/timeline_dock.h"
#include "ui/inspect/history/what_if_dock.h"
#include "ui/inspect/profiler/profiler_dock.h"
#include "ui/inspect/state/state_dock.h"
#include "ui/inspect/why/shading.h"
#include "ui/inspect/why/why_dock.h"
#include "ui/session/timeline.h"
#include "ui/theme/to_qt.h"
#include "ui/window/files/recordings.h"
#include "ui/window/shell/editor.h"

namespace scurry {
namespace {

void bring_forward(Editor& e, const char* dock) {
    e.workspaces.show(Workspace::debug);
    e.workspaces.raise(dock);
}

void add_time_commands(Editor& e, TimelineDock& dock) {
    Session& s = e.session;
    e.actions.add_switch({"time.backward", "Play &backward", "Shift+Space", "play-backward"},
                         [&s](bool on) { on ? s.play_backward() : s.set_playing(false); });
    const QString kinds = "Decision, collision or fright, as chosen in the Timeline";
    e.actions.add({"time.previous", "&Previous mark", ";", "previous", kinds}, [&dock] { dock.jump(-1); });
    e.actions.add({"time.next", "&Next mark", "'", "next", kinds}, [&dock] { dock.jump(1); });
    e.actions.add({"time.end", "To the &latest tick", "End"}, [&s] {
        if (s.snapshot()->past) s.seek(s.snapshot()->past->end);
    });
    e.actions.add({"time.bookmark", "Book&mark", "Ctrl+B", "bookmark", "Mark this tick, with a note"}, [&e, &dock] {
        bring_forward(e, "timeline_dock");
        dock.add_bookmark();
    });
    e.actions.add_switch(
        {"time.loop", "L&oop", "Shift+L", "loop", "Around this tick. Shift+drag in the Timeline sets any range."},
        [&dock](bool on) { dock.set_looping(on); });
    e.actions.add({"time.zoom_in", "Zoom the timeline in", "Ctrl+]", "zoom-in"}, [&dock] { dock.lanes().zoom(2); });
    e.actions.add({"time.zoom_out", "Zoom the timeline out", "Ctrl+[", "zoom-out"},
                  [&dock] { dock.lanes().zoom(0.5); });
    e.actions.add({"time.breakpoints", "B&reakpoints", "F9"}, [&e] {
        bring_forward(e, "breakpoints_dock");
        e.window.findChild<QWidget*>("breakpoints_condition")->setFocus();
    });
    e.actions.add(
        {"time.compare", "&Compare the branches", "F8", "", "The first decision that an edit in the past changed"},
        [&e] { bring_forward(e, "what_if_dock"); });
    e.keep_up([&e, &s] { e.actions["time.backward"]->setChecked(s.backward()); }, s, &Session::controls_changed);
    e.keep_up([&e, &s] { e.actions["time.loop"]->setChecked(s.timeline().loop().has_value()); }, s.timeline(),
              &Timeline::changed);
}

void add_why_commands(Editor& e, WhyDock& dock) {
    using enum WhyDock::Question;
    e.actions.add({"why.show", "&Why?", "I", "", "What the selected animal last decided, and why"},
                  [&e] { bring_forward(e, "why_dock"); });
    e.actions.add(
        {"why.triggers", "Why has this not &fired?", "", "", "The part of each trigger's condition that is false"},
        [&e, &dock] {
            bring_forward(e, "why_dock");
            dock.show_triggers();
        });
    const std::vector<std::pair<ActionSpec, WhyDock::Question>> tools{
        {{"why.not", "Why not &there?", "Shift+I", "",
          "Click furniture or the floor for its score, or the reason against it"},
         why_not},
        {{"why.probe", "Probe with a pretend r&at", "U", "",
          "Drag a pretend rat and threat about. The run is untouched."},
         probe},
        {{"why.segment", "Test a l&ine", "Shift+U", "",
          "Click two points to see what blocks the way and the line of sight"},
         segment}};
    for (const auto& tool : tools) {
        e.actions.add_switch(tool.first, [&e, &dock, tool](bool on) {
            if (!on) return e.view.use_select_tool();
            bring_forward(e, "why_dock");
            e.view.use_tool(tool.first.id, make_pointing_tool(e.session.workbench(), dock.pointing_for(tool.second)));
        });
    }
    const auto follow_tool = [&e, &dock, tools] {
        WhyDock::Question asked = none;
        for (const auto& [spec, question] : tools) {
            e.actions[spec.id]->setChecked(e.view.tools().in_use() == spec.id);
            if (e.view.tools().in_use() == spec.id) asked = question;
        }
        dock.ask(asked);
    };
    e.keep_up(follow_tool, e.view, &ViewportLink::tools_changed);
}

void add_shading(Editor& e) {
    auto* shading = new Shading(e.session, [&e] { e.view.redraw_overlay(); }, &e.view);
    e.view.add_overlay([shading](DrawList& list) { shading->draw(list); });
    e.actions.add_switch({"why.reach", "Shade the r&each", "", "", "Where the selected animal fits and can get to"},
                         [shading](bool on) { shading->show_reach(on); });
    e.actions.add_switch({"why.walkable", "Shade the &ground that people can walk on", "", "",
                          "Where a person fits and can get to, with every door open"},
                         [shading](bool on) { shading->show_walkable(on); });
}

void announce_forks(Editor& e) {
    const auto announce = [&e, latest = std::string{}]() mutable {
        const auto& branching = e.session.snapshot()->branching;
        const std::string name = branching ? branching->branches.back().name : "";
        if (std::exchange(latest, name) == name || !branching) return;
        emit e.session.notice(QObject::tr("%1 starts at %2. The other branch is kept as ghosts, and F8 compares them.")
                                  .arg(qt_text(name), qt_text(words::clock(branching->branches.back().forked_at))));
    };
    QObject::connect(&e.session, &Session::snapshot_changed, &e.view, announce);
}

}  // namespace

void add_history(Editor& e) {
    auto* timeline = new TimelineDock(e.session, &e.window);
    new LogDock(e.session, &e.window);
    auto* breakpoints = new BreakpointsDock(e.session, &e.window);
    new WhatIfDock(e.session, &e.window);
    auto* why = new WhyDock(e.session, &e.window);
    new StateDock(e.session, &e.window);
    new ProfilerDock(e.session, &e.window);
    add_shading(e);
    for (FollowingDock* dock : std::array<FollowingDock*, 2>{timeline, why}) {
        dock->redraw_overlay = [&e] { e.view.redraw_overlay(); };
        e.view.add_overlay([dock](DrawList& list) { dock->draw(list); });
    }
    breakpoints->use_tool = [&e](Pointing pointing) {
        e.view.use_tool("region", make_pointing_tool(e.session.workbench(), std::move(pointing)));
    };
    add_time_commands(e, *timeline);
    add_why_commands(e, *why);
    const auto action = [&e](const char* id) { return e.actions[id]; };
    timeline->add_controls(action);
    why->add_controls(action);
    announce_forks(e);
    add_recordings(e);
}

void fill_time_menu(Editor& editor, QMenu& menu) {
    editor.actions.fill(&menu, {"time.backward",
                                "time.previous",
                                "time.next",
                                "time.end",
                                "-",
                                "time.bookmark",
                                "time.loop",
                                "time.zoom_in",
                                "time.zoom_out",
                                "-",
                                "why.show",
                                "why.triggers",
                                "why.not",
                                "why.probe",
                                "why.segment",
                                "why.reach",
                                "why.walkable",
                                "-",
                                "time.breakpoints",
                                "time.compare"});
}

}  // namespace scurry
