#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QRegularExpressionValidator>
#include <QToolBar>
#include <QToolButton>

#include "core/level/lookup.h"
#include "ui/panels/fields.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"
#include "ui/window/shell/editor.h"

namespace scurry {
namespace {

constexpr QSize kToolIconSize{20, 20};

/// Live or paused, with the time and the tick. Its size is fixed, so that the toolbar holds still as they run.
class RunClock final : public QWidget {
public:
    explicit RunClock(Session& session) : session_(session) {
        setObjectName("run_clock");
        setToolTip(tr("The simulated time, and the tick: there are 60 in a second"));
        setFixedSize(fontMetrics().horizontalAdvance("PAUSED  00:00.00  tick 000000") + 34,
                     fontMetrics().height() + 14);
        for (const auto change : {&Session::snapshot_changed, &Session::controls_changed}) {
            connect(&session, change, this, [this] { update(); });
        }
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Tick tick = session_.snapshot()->tick;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(theme::kField));
        painter.drawRoundedRect(rect(), 6, 6);

        const QRect chip(3, 3, fontMetrics().horizontalAdvance("PAUSED") + 20, height() - 6);
        const QRect rest = rect().adjusted(chip.right() + 9, 0, -8, 0);
        painter.setBrush(QColor(session_.playing() ? theme::kLive : theme::kCaution));
        painter.drawRoundedRect(chip, 4, 4);
        painter.setPen(QColor(theme::kText));
        constexpr Tick kMinute = Tick{60} * kTickRate;
        const QString time = QString("%1:%2").arg(tick / kMinute).arg(seconds_in(tick % kMinute), 5, 'f', 2, '0');
        painter.drawText(rest, Qt::AlignVCenter, time);
        painter.setPen(QColor(theme::kMuted));
        painter.drawText(rest, Qt::AlignVCenter | Qt::AlignRight, tr("tick %1").arg(tick));

        QFont bold = font();
        bold.setBold(true);
        painter.setFont(bold);
        painter.setPen(QColor(theme::kEdge));
        painter.drawText(chip, Qt::AlignCenter, session_.playing() ? tr("LIVE") : tr("PAUSED"));
    }

private:
    Session& session_;
};

QWidget* make_gap(bool stretches) {
    auto* gap = new QWidget;
    gap->setMinimumWidth(3);
    gap->setSizePolicy(stretches ? QSizePolicy::Expanding : QSizePolicy::Fixed, QSizePolicy::Preferred);
    return gap;
}

QWidget* make_workspace_switch(const Actions& actions) {
    auto* holder = new QWidget;
    holder->setObjectName("workspaces");
    auto* layout = new QHBoxLayout(holder);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(0);
    for (const char* id : {"window.build", "window.debug", "window.analyse"}) {
        auto* button = new QToolButton;
        button->setDefaultAction(actions[id]);
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        layout->addWidget(button);
    }
    return holder;
}

/// A list that gives the keyboard back, so that Space still plays and pauses.
QComboBox* make_picker(const char* name, const QString& tip) {
    auto* picker = new QComboBox;
    picker->setObjectName(name);
    picker->setToolTip(tip);
    picker->setFocusPolicy(Qt::TabFocus);
    return picker;
}

QWidget* make_speed_picker(Editor& editor) {
    Session& session = editor.session;
    QComboBox* picker = make_picker("speed", QObject::tr("<b>Speed</b>&nbsp;&nbsp;([&nbsp;and&nbsp;])"));
    for (const double speed : kRunSpeeds) picker->addItem(QString("%1×").arg(speed), speed);
    QObject::connect(picker, &QComboBox::activated, &session,
                     [&session, picker] { session.set_speed(picker->currentData().toDouble()); });
    editor.keep_up([&session, picker] { picker->setCurrentIndex(picker->findData(session.speed())); }, session,
                   &Session::controls_changed);
    return picker;
}

QWidget* make_seed_field(Editor& editor) {
    Session& session = editor.session;
    auto* field = new TextField("seed");
    field->setToolTip(QObject::tr("<b>Seed</b><br>The same level and seed give the same run. A change restarts it."));
    field->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,20}"), field));
    field->setFixedWidth(field->fontMetrics().horizontalAdvance("00000") + 14);
    const auto refresh = [&session, field] { show_text(*field, QString::number(session.level()->seed)); };
    QObject::connect(field, &QLineEdit::editingFinished, &session, [&session, field, refresh] {
        bool valid = false;
        const std::uint64_t seed = field->text().toULongLong(&valid);
        field->setModified(false);
        if (valid) session.edit("Change the seed", [seed](Level& level) { level.seed = seed; });
        refresh();
    });
    editor.keep_up(refresh, session, &Session::level_changed);
    return field;
}

QWidget* make_floor_picker(Editor& editor) {
    Session& session = editor.session;
    QComboBox* picker = make_picker("floor", QObject::tr("<b>Floor</b>&nbsp;&nbsp;(PgUp&nbsp;and&nbsp;PgDown)"));
    picker->setFixedWidth(picker->fontMetrics().horizontalAdvance("Ground floor") + 38);
    QObject::connect(picker, &QComboBox::activated, &session,
                     [&session, picker] { session.set_floor(picker->currentData().toULongLong()); });
    const auto refresh = [&session, picker] {
        const Level& level = *session.level();
        picker->clear();
        for (const std::size_t floor : floors_from_lowest(level)) {
            picker->insertItem(0, qt_text(display_name(level, level.floors[floor].id)), qulonglong{floor});
        }
        picker->view()->setMinimumWidth(picker->view()->sizeHintForColumn(0) + 16);
        picker->setCurrentIndex(picker->findData(qulonglong{session.floor()}));
    };
    editor.keep_up(refresh, session, &Session::level_changed, &Session::floor_changed);
    return picker;
}

}  // namespace

void add_tool_bar(Editor& editor) {
    QToolBar* bar = editor.window.addToolBar(QObject::tr("Toolbar"));
    bar->setObjectName("tool_bar");
    bar->setMovable(false);
    bar->setIconSize(kToolIconSize);
    bar->toggleViewAction()->setVisible(false);
    const Actions& actions = editor.actions;

    bar->addWidget(make_workspace_switch(actions));
    actions.fill(bar, {"-", "file.save", "edit.undo", "edit.redo", "-", "tool.select", "tool.sound", "tool.snap"});
    bar->addWidget(make_gap(true));
    actions.fill(bar, {"run.restart", "run.back", "run.play", "run.forward"});
    for (const char* id : {"run.back", "run.forward"}) {
        static_cast<QToolButton*>(bar->widgetForAction(actions[id]))->setAutoRepeat(true);
    }
    bar->addWidget(new RunClock(editor.session));
    bar->addWidget(make_gap(false));
    bar->addWidget(make_speed_picker(editor));
    bar->addWidget(make_gap(false));
    actions.fill(bar, {"run.fear"});
    static_cast<QToolButton*>(bar->widgetForAction(actions["run.fear"]))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addWidget(theme::label(QObject::tr(" Seed "), "muted"));
    bar->addWidget(make_seed_field(editor));
    actions.fill(bar, {"run.reseed"});
    bar->addWidget(make_gap(true));
    bar->addWidget(make_floor_picker(editor));
    actions.fill(bar, {"walls.next", "view.all", "view.top", "view.frame", "view.follow"});
}

}  // namespace scurry
