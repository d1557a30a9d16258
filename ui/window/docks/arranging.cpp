#include "ui/window/docks/arranging.h"

#include "core/edit/arranging/arranging.h"
#include "core/edit/arranging/clipping.h"
#include "core/edit/arranging/gaps.h"
#include "core/edit/scene/nodes.h"
#include "ui/panels/outliner_panel.h"
#include "ui/window/files/clipboard.h"
#include "ui/window/shell/command_search.h"
#include "ui/window/shell/editor.h"

namespace scurry {
namespace {

/// Its dependants stay out of the clipboard's text, which as a level cannot name what it lacks.
struct LastCut {
    std::optional<Level> clipping;
    Dependants dependants;
};

bool copy_to(LevelClipboard& clipboard, Workbench& bench) {
    const std::optional<Level> clipping = clip_selection(bench);
    if (!clipping) {
        bench.notice("Only furniture, animals and people can be copied.");
        return false;
    }
    const Result<> copied = clipboard.put(*clipping);
    if (!copied) bench.notice("Nothing was copied: " + copied.error().message());
    return copied.has_value();
}

void paste_from(const LevelClipboard& clipboard, const LastCut& cut, Editor& e) {
    Workbench& bench = e.session.workbench();
    Warnings warnings;
    const Result<Level> clipping = clipboard.take(warnings);
    if (!clipping) return bench.notice("Nothing was pasted: " + clipping.error().message());
    const Tool::Hover pointer = e.view.tools().hovered();
    e.view.use_select_tool();
    paste(bench, *clipping, pointer ? pointer->at_height(bench.floor_elevation()) : std::nullopt,
          cut.clipping == *clipping ? cut.dependants : Dependants{});
    if (!warnings.empty()) bench.notice(warnings.front());
}

void add_clipboard_commands(Editor& e) {
    Workbench& bench = e.session.workbench();
    const auto clipboard = std::make_shared<LevelClipboard>();
    const auto cut = std::make_shared<LastCut>();
    e.actions.add({"edit.cut", "Cu&t", "Ctrl+X"}, [clipboard, cut, &bench] {
        if (copy_to(*clipboard, bench)) *cut = {clip_selection(bench), delete_clipped(bench)};
    });
    e.actions.add({"edit.copy", "&Copy", "Ctrl+C"}, [clipboard, cut, &bench] {
        if (copy_to(*clipboard, bench)) *cut = {};
    });
    e.actions.add({"edit.paste", "Paste", "Ctrl+V", "", "At the pointer, from this level or another"},
                  [clipboard, cut, &e] { paste_from(*clipboard, *cut, e); });
    e.actions.add({"edit.select_all", "Select &all", "Ctrl+A", "", "The furniture and actors of this floor"},
                  [&bench] { select_all(bench); });
}

void add_line_up_commands(Editor& e) {
    Workbench& bench = e.session.workbench();
    const auto align = [&](const char* id, const char* text, Vec2 side, bool middles = false) {
        e.actions.add({id, text}, [&bench, side, middles] { align_selection(bench, side, middles); });
    };
    align("arrange.west", "Align &west edges", {-1, 0});
    align("arrange.east", "Align &east edges", {1, 0});
    align("arrange.north", "Align &north edges", {0, 1});
    align("arrange.south", "Align &south edges", {0, -1});
    align("arrange.row", "Align middles in a row, west to east", {0, 1}, true);
    align("arrange.column", "Align middles in a row, north to south", {1, 0}, true);
    e.actions.add({"arrange.spread_x", "Distribute west to east", "", "", "Make the gaps between them equal"},
                  [&bench] { distribute_selection(bench, {1, 0}); });
    e.actions.add({"arrange.spread_y", "Distribute north to south", "", "", "Make the gaps between them equal"},
                  [&bench] { distribute_selection(bench, {0, 1}); });
}

void add_flag_commands(Editor& e) {
    Workbench& bench = e.session.workbench();
    e.actions.add({"arrange.group", "&Group", "Ctrl+G", "", "A click then selects them all, and Ctrl+click one"},
                  [&bench] { group_selection(bench); });
    e.actions.add({"arrange.ungroup", "&Ungroup", "Ctrl+Shift+G"}, [&bench] { ungroup_selection(bench); });
    e.actions.add(
        {"arrange.lock", "&Lock or unlock", "Ctrl+L", "locked", "What is locked cannot be moved or deleted"}, [&bench] {
            set_locked(bench, bench.selection(), unlocked(bench, bench.selection(), false) == bench.selection());
        });
    e.actions.add({"arrange.unlock_all", "Unlock all", "", "unlocked"},
                  [&bench] { set_locked(bench, objects_with(bench.level(), &Object::locked), false); });
    e.actions.add({"arrange.hide", "&Hide", "Ctrl+H", "hidden", "Animals still meet what is hidden"}, [&bench] {
        set_hidden(bench, bench.selection(), true);
        if (bench.selection().empty())
            bench.notice("Hidden, but animals still meet it. Ctrl+Shift+H shows everything.");
    });
    e.actions.add({"arrange.show_all", "Show &all", "Ctrl+Shift+H", "shown"},
                  [&bench] { set_hidden(bench, objects_with(bench.level(), &Object::hidden), false); });
}

void enable_by_selection(Editor& e) {
    const auto need = [&e](std::size_t least, std::initializer_list<const char*> ids) {
        for (const char* id : ids) e.actions[id]->setEnabled(e.session.selection().size() >= least);
    };
    need(1, {"edit.cut", "edit.copy", "arrange.ungroup", "arrange.lock", "arrange.hide"});
    need(2, {"arrange.group", "arrange.west", "arrange.east", "arrange.north", "arrange.south", "arrange.row",
             "arrange.column"});
    need(3, {"arrange.spread_x", "arrange.spread_y"});
}

void add_gap_overlay(Editor& e) {
    const QAction* on = e.actions.add_switch(
        {"view.gaps", "&Gaps under furniture", "Shift+G", "gap", "Where a rat fits, squeezes in or is kept out"},
        [&e](bool) { e.view.redraw_overlay(); });
    e.view.add_overlay([&e, on, gaps = std::make_shared<GapOverlay>()](DrawList& list) {
        if (on->isChecked()) gaps->draw(list, *e.session.snapshot(), e.session.floor());
    });
}

void frame_row(Editor& e, const OutlineRow& row) {
    constexpr double kPitch = 55;
    e.session.set_floor(row.floor);
    const Floor& floor = e.session.level()->floors[row.floor];
    Bounds bounds = bounds_of_structure(floor, row.key);
    if (row.hidden) bounds = bounds_around(e.session.workbench(), {row.key});
    if (const Extent extent = extent_in_scene(*e.session.level(), row.key); !extent.empty())
        bounds = Bounds::of(Vec2{extent.low}, Vec2{extent.high});
    if (bounds.empty()) return e.view.reveal(row.key);
    const Vec3 gaze = e.viewport.pointer_at(QRectF(e.viewport.rect()).center()).ray_direction;
    e.viewport.follow({});
    e.viewport.look_at({bounds.centre(), floor.elevation}, 3 + 1.5 * glm::length(bounds.size()), yaw_of(Vec2{gaze}),
                       kPitch);
}

void add_outliner(Editor& e) {
    auto* dock = add_dock(e, "outliner_dock", QObject::tr("Outliner"),
                          new OutlinerPanel(e.session, [&e](const OutlineRow& row) { frame_row(e, row); }));
    e.actions.add({"edit.find", "&Find in the outliner", "Ctrl+F", "search"}, [&e, dock] {
        e.workspaces.show(Workspace::build);
        e.workspaces.raise("outliner_dock");
        dock->widget()->setFocus(Qt::ShortcutFocusReason);
    });
}

}  // namespace

void add_arranging(Editor& editor) {
    add_clipboard_commands(editor);
    add_line_up_commands(editor);
    add_flag_commands(editor);
    editor.keep_up([&editor] { enable_by_selection(editor); }, editor.session, &Session::selection_changed);
    add_gap_overlay(editor);
    add_outliner(editor);
    editor.actions.add({"help.search", "&Search the commands…", "Ctrl+K", "search"},
                       [&editor] { show_command_search(editor.window, editor.actions); });
}

}  // namespace scurry
