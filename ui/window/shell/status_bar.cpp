#include <QDockWidget>
#include <QLabel>
#include <QStatusBar>
#include <QToolButton>

#include "ui/panels/problems_panel.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"
#include "ui/window/shell/editor.h"

namespace scurry {
namespace {

constexpr int kNoticeMilliseconds = 6000;

/// A notice takes the place of the tool's hint for a few seconds.
void add_hint_and_notice(Editor& editor, QStatusBar& bar) {
    QLabel* hint = theme::label({}, "muted");
    QLabel* notice = theme::label({}, "notice");
    notice->setObjectName("notice");
    for (QLabel* label : {hint, notice}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setIndent(6);
        bar.addPermanentWidget(label, 1);
    }
    notice->hide();
    auto* expiry = new QTimer(notice);
    expiry->setSingleShot(true);
    const auto show = [hint, notice](const QString& text) {
        notice->setText(text.simplified());
        notice->setVisible(!text.isEmpty());
        hint->setVisible(text.isEmpty());
    };
    QObject::connect(expiry, &QTimer::timeout, notice, [show] { show({}); });
    QObject::connect(&editor.session, &Session::notice, notice, [show, expiry](const QString& text) {
        show(text);
        expiry->start(kNoticeMilliseconds);
    });
    QObject::connect(&editor.files, &Files::loading, notice, [show, expiry](const QString& name) {
        show(name.isEmpty() ? name : QObject::tr("Opening %1…").arg(name));
        expiry->stop();
    });
    editor.keep_up([&editor, hint] { hint->setText(qt_text(editor.view.tools().hint())); }, editor.view,
                   &ViewportLink::tools_changed);
}

QWidget* make_problems_button(Editor& editor) {
    auto* problems = editor.window.findChild<ProblemsPanel*>();
    auto* button = new QToolButton;
    button->setObjectName("problems_button");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setToolTip(QObject::tr("Show or hide the level's findings and warnings, and the run's anomalies"));
    const auto* dock = editor.window.findChild<QDockWidget*>("problems_dock");
    QObject::connect(button, &QToolButton::clicked, dock->toggleViewAction(), &QAction::trigger);
    const auto refresh = [problems, button] {
        const QString summary = problems->summary();
        const bool known = problems->checks().is_current();
        if (summary.isEmpty()) {
            button->setText(known ? QObject::tr("No problems") : QObject::tr("Checking…"));
            button->setIcon(known ? theme::icon("check", theme::kLive) : theme::icon("search", theme::kMuted));
        } else {
            button->setText(known ? summary : QObject::tr("%1, checking…").arg(summary));
            button->setIcon(theme::icon("warning", theme::kCaution));
        }
    };
    editor.keep_up(refresh, *problems, &ProblemsPanel::summary_changed);
    return button;
}

/// While the run is live its hash would be a blur of digits.
QWidget* make_hash_button(Editor& editor) {
    auto* button = new QToolButton;
    button->setObjectName("hash");
    button->setToolTip(
        QObject::tr("<b>The hash of the whole state</b><br>Click to copy it. A run of a saved level with no "
                    "edits on the way has the same hash as <i>scurry-cli run</i> at the same tick."));
    button->setFixedWidth(button->fontMetrics().horizontalAdvance("Hash " + QString(16, 'd')) + 24);
    QObject::connect(button, &QToolButton::clicked, editor.actions["run.copy_hash"], &QAction::trigger);
    const auto refresh = [&session = editor.session, button] {
        if (session.snapshot()->hash.empty()) return button->setText(QObject::tr("No hash for this tick"));
        button->setText(session.playing() ? QObject::tr("Pause for the hash")
                                          : QObject::tr("Hash %1").arg(qt_text(session.snapshot()->hash)));
    };
    editor.keep_up(refresh, editor.session, &Session::snapshot_changed, &Session::controls_changed);
    return button;
}

}  // namespace

void add_status_bar(Editor& editor) {
    QStatusBar* bar = editor.window.statusBar();
    bar->setSizeGripEnabled(false);
    add_hint_and_notice(editor, *bar);
    bar->addPermanentWidget(make_problems_button(editor));
    bar->addPermanentWidget(make_hash_button(editor));
}

}  // namespace scurry
