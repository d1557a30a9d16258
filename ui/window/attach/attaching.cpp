#include "ui/window/attach/attaching.h"

#include "ui/inspect/history/breakpoints_dock.h"
#include "ui/session/attachment.h"
#include "ui/session/timeline.h"
#include "ui/window/attach/attach_dialog.h"
#include "ui/window/attach/game_bar.h"
#include "ui/window/shell/bars.h"
#include "ui/window/shell/editor.h"

namespace scurry {
namespace {

using Wish = link::Request::Kind;

void open_game(Editor& e, const Attachment::Status& status) {
    // As with a recording, a save must ask for a name.
    e.files.adopt_file({{.warnings = status.warnings, .imported = true}, Recording{status.past}}, {});
}

void ask_and_attach(Editor& e, Attachment& game) {
    AttachDialog dialog(&e.window);
    if (dialog.exec() == QDialog::Accepted && e.files.may_discard()) game.attach(dialog.socket());
}

/// Whoever is looking at the game's latest tick goes on with it, and whoever is elsewhere is left there.
void move_game(Editor& e, Attachment& game, Wish wish) {
    game.ask({wish});
    const Snapshot& now = *e.session.snapshot();
    const BranchHistory& past = *game.status().past;
    const bool is_there = now.past && now.past->of_a_game && now.tick == past.end;
    if (is_there && *e.session.level() == *past.latest_revision()) e.session.timeline().follow_game();
}

void send_tuning(Editor& e, Attachment& game) {
    game.ask({.kind = Wish::tune, .tuning = e.session.level()->tuning});
    emit e.session.notice(QObject::tr("The game takes this tuning in its next tick. F6 follows it."));
}

void add_game_commands(Editor& e, Attachment& game) {
    e.actions.add({"file.attach", "&Attach to a game…", "Ctrl+Shift+A", "", "Follow and debug a game while it runs"},
                  [&e, &game] { ask_and_attach(e, game); });
    e.actions.add(
        {"game.follow", "&Follow the game", "F6", "", "Leave the past or a what-if, and keep up with the game"},
        [&e] { e.session.timeline().follow_game(); });
    e.actions.add(
        {"game.pause", "&Pause the game", "Ctrl+F6", "", "Its animals wait until you resume or detach"}, [&e, &game] {
            game.status().hold == link::Hold::none ? game.ask({Wish::pause}) : move_game(e, game, Wish::resume);
        });
    e.actions.add({"game.step", "&Step the game", "Shift+F6", "", "One tick, and then a pause"},
                  [&e, &game] { move_game(e, game, Wish::step); });
    e.actions.add({"game.tune", "Send the &tuning", "Ctrl+Shift+T", "", "The game takes the values in the Tuning dock"},
                  [&e, &game] { send_tuning(e, game); });
    e.actions.add({"game.detach", "&Detach", "", "", "The game goes on, and you keep its run so far"},
                  [&game] { game.detach(); });
    e.actions.add({"game.again", "Attach a&gain", "", "", "To the same socket. Its run takes the place of this one."},
                  [&e, &game] {
                      if (e.files.may_discard()) game.attach(game.socket());
                  });
}

void share_breakpoints(Editor& e, Attachment& game) {
    auto* dock = static_cast<BreakpointsDock*>(e.window.findChild<QDockWidget*>("breakpoints_dock"));
    const auto send = [&e, &game, dock] {
        game.ask({Wish::watch, e.actions["game.break"]->isChecked() ? dock->armed() : std::vector<Breakpoint>{}});
    };
    e.actions
        .add_switch({"game.break", "&Breakpoints stop the game", "", "", "Or else they only pause the editor"},
                    [send](bool /*on*/) { send(); })
        ->setChecked(true);
    dock->rearmed = send;
    QObject::connect(&game, &Attachment::joined, &e.view, send);
}

void enable_game_commands(Editor& e, const Attachment& game) {
    const std::shared_ptr<const BranchHistory>& past = game.status().past;
    const bool live = game.is_live();
    for (const char* id : {"game.pause", "game.step", "game.detach"}) e.actions[id]->setEnabled(live);
    e.actions["game.follow"]->setEnabled(past != nullptr);
    e.actions["game.again"]->setEnabled(past && !live);
    e.actions["game.tune"]->setEnabled(live && e.session.level()->tuning != past->latest_revision()->tuning);
    const QString pause = live && game.status().hold != link::Hold::none ? "&Resume the game" : "&Pause the game";
    if (e.actions["game.pause"]->text() != pause) e.actions.rename("game.pause", pause);
}

}  // namespace

void add_attaching(Editor& e) {
    auto* game = new Attachment(e.session, &e.session);
    add_game_commands(e, *game);
    share_breakpoints(e, *game);
    QObject::connect(game, &Attachment::arrived, &e.view,
                     [&e](const Attachment::Status& status) { open_game(e, status); });
    QObject::connect(game, &Attachment::joined, &e.view, [&e] {
        e.workspaces.show(Workspace::debug);
        e.session.timeline().follow_game();
        emit e.session.notice(QObject::tr("Attached. Rewinding and editing here leave the game alone."));
    });
    QObject::connect(game, &Attachment::failed, &e.view,
                     [&e](const Error& error) { e.files.report(QObject::tr("Scurry could not attach."), error); });
    const auto enable = [&e, game] { enable_game_commands(e, *game); };
    e.keep_up(enable, *game, &Attachment::changed);
    e.keep_up(enable, e.session, &Session::level_changed);
    add_bar(e.window, make_game_bar(e, *game));
}

}  // namespace scurry
