#include "ui/window/attach/game_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "core/link/listing.h"
#include "core/overlay/words.h"
#include "ui/inspect/following_dock.h"
#include "ui/session/attachment.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"
#include "ui/window/shell/editor.h"

namespace scurry {
namespace {

QString to_the_second(Tick tick) {
    return qt_text(words::clock(tick)).section('.', 0, 0);
}

QString words_for(const Attachment& game) {
    const Attachment::Status& status = game.status();
    const QString name = qt_text(link::name_of_game(game.socket()));
    const QString time = qt_text(words::clock(status.past->end));
    if (status.ending)
        return QObject::tr("%1: %2. Its run is kept up to %3.").arg(name, qt_text(status.ending->cause), time);
    if (status.hold == link::Hold::paused) return QObject::tr("%1 is paused at %2.").arg(name, time);
    if (status.hold == link::Hold::breakpoint)
        return QObject::tr("%1 has stopped on a breakpoint at %2.").arg(name, time);
    const QString running = QObject::tr("%1 is at %2.").arg(name, to_the_second(status.past->end));
    return status.agreed ? running + QObject::tr(" The hashes agree.") : running;
}

QPushButton* add_game_button(QBoxLayout& line, QAction* action) {
    auto* button = new QPushButton;
    button->setObjectName(action->objectName() + "_button");
    button->setFocusPolicy(Qt::TabFocus);
    const auto refresh = [button, action] {
        button->setText(action->iconText().remove(" the game").remove(" the"));
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
    };
    QObject::connect(action, &QAction::changed, button, refresh);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    refresh();
    line.addWidget(button);
    return button;
}

}  // namespace

QWidget* make_game_bar(Editor& editor, const Attachment& game) {
    auto* bar = new QWidget;
    bar->setObjectName("game_bar");
    bar->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto* line = new QHBoxLayout(bar);
    line->setContentsMargins(10, 4, 8, 4);
    QLabel* words = theme::label({}, "notice");
    words->setObjectName("game_words");
    words->setWordWrap(true);
    line->addWidget(words, 1);
    std::vector<QWidget*> while_live;
    std::vector<QWidget*> afterward;
    for (const char* id : {"game.follow", "game.pause", "game.step", "game.tune", "game.detach"})
        while_live.push_back(add_game_button(*line, editor.actions[id]));
    for (const char* id : {"file.record", "game.again"})
        afterward.push_back(add_game_button(*line, editor.actions[id]));
    const auto refresh = [&game, bar, words, while_live, afterward] {
        bar->setVisible(game.status().past != nullptr);
        if (!game.status().past) return;
        words->setText(words_for(game));
        for (QWidget* button : while_live) button->setVisible(game.is_live());
        for (QWidget* button : afterward) button->setVisible(!game.is_live());
    };
    editor.keep_up(refresh, game, &Attachment::changed);
    return bar;
}

}  // namespace scurry
