#include "ui/inspect/following_dock.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

#include "ui/inspect/row_painter.h"
#include "ui/session/session.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {

FollowingDock::FollowingDock(Session& session, const char* name, const QString& title, int pace, QWidget* parent)
    : QDockWidget(title, parent), session_(session), name_(name), column_(new QVBoxLayout) {
    setObjectName(name_ + "_dock");
    setWidget(new QWidget(this));
    widget()->setLayout(column_);
    widget()->setProperty("compact", true);
    column_->setContentsMargins({});
    column_->setSpacing(2);
    pace_.setSingleShot(true);
    pace_.setInterval(pace);
    connect(&pace_, &QTimer::timeout, this, &FollowingDock::refresh_if_showing);
    connect(&session, &Session::snapshot_changed, this, [this] {
        if (!session_.playing()) {
            refresh_if_showing();
        } else if (showing_ && !pace_.isActive()) {
            pace_.start();
        }
    });
    for (const auto change : {&Session::selection_changed, &Session::floor_changed, &Session::controls_changed})
        connect(&session, change, this, &FollowingDock::refresh_if_showing);
    connect(this, &QDockWidget::visibilityChanged, &session, [this](bool visible) {
        showing_ = visible;
        refresh_if_showing();
        redraw_overlay();
    });
}

FollowingDock::~FollowingDock() {
    // QWidget's destructor hides the dock, by which time the members are gone.
    disconnect(this, &QDockWidget::visibilityChanged, nullptr, nullptr);
}

void FollowingDock::refresh_if_showing() {
    inspected_ = actor_to_inspect(*session_.snapshot(), inspected_, session_.selected());
    if (showing_) refresh();
}

Focus FollowingDock::focus() const {
    return {.snapshot = session_.snapshot(), .actor = inspected_, .floor = session_.floor()};
}

void FollowingDock::go_to(Tick tick, const std::string& actor) {
    session_.seek(tick);
    // It may not be in the run before then.
    session_.when_arrived([&session = session_, actor] {
        if (session.snapshot()->actor(actor) != nullptr) session.select(actor);
    });
}

void FollowingDock::list_actors(QComboBox& picker, const QString& anyone) const {
    const Snapshot& snapshot = *session_.snapshot();
    QStringList ids{QString{}};
    for (const ActorView& actor : snapshot.actors) ids << qt_text(actor.id);
    const QString chosen = picker.currentData().toString();
    if (!ids.contains(chosen)) ids << chosen;
    if (picker.property("ids") == ids) return;
    picker.setProperty("ids", ids);
    picker.clear();
    for (const QString& id : ids)
        picker.addItem(id.isEmpty() ? anyone : qt_text(snapshot.name_of(id.toStdString())), id);
    picker.setCurrentIndex(static_cast<int>(ids.indexOf(chosen)));
    picker.view()->setMinimumWidth(picker.view()->sizeHintForColumn(0) + 24);
}

QBoxLayout* FollowingDock::add_line() {
    auto* line = new QHBoxLayout;
    line->setContentsMargins(kRowMargin, 1, kRowMargin, 0);
    line->setSpacing(3);
    column_->addLayout(line);
    return line;
}

void FollowingDock::place(QBoxLayout* layout, const char* part, QWidget* widget, int stretch) {
    widget->setObjectName(name_ + "_" + part);
    layout->addWidget(widget, stretch);
}

QAbstractButton* FollowingDock::add_button(QBoxLayout* line, const char* part, const QString& text, const QString& tip,
                                           const std::function<void()>& act) {
    QToolButton* button = add(line, part, new QToolButton);
    button->setText(text);
    button->setToolTip(tip);
    button->setProperty("framed", true);
    // Space and the arrows stay with the run and the viewport after a click.
    button->setFocusPolicy(Qt::TabFocus);
    if (act) connect(button, &QToolButton::clicked, this, act);
    return button;
}

void FollowingDock::add_button(QBoxLayout* line, QAction* action, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName(action->objectName() + ".button");
    if (!text.isEmpty()) action->setIconText(text);
    button->setDefaultAction(action);
    button->setProperty("framed", !text.isEmpty());
    button->setFocusPolicy(Qt::TabFocus);
    line->addWidget(button);
}

QComboBox* FollowingDock::add_picker(QBoxLayout* line, const char* part, const QString& tip, int letters) {
    QComboBox* picker = add(line, part, new QComboBox);
    picker->setToolTip(tip);
    picker->setFocusPolicy(Qt::TabFocus);
    picker->setFixedWidth(fontMetrics().averageCharWidth() * letters + 34);
    return picker;
}

QLabel* FollowingDock::add_label(QBoxLayout* layout, const char* part, const char* role, int stretch) {
    QLabel* label = add(layout, part, theme::label({}, role), stretch);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setIndent(kRowMargin);
    return label;
}

}  // namespace scurry
