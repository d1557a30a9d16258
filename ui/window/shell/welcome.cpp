#include <QBoxLayout>
#include <QDockWidget>
#include <QFileInfo>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

#include "ui/theme/theme.h"
#include "ui/window/shell/editor.h"

namespace scurry {
namespace {

constexpr int kRecentOnWelcome = 5;

QToolButton* add_link(QBoxLayout& column, const QString& text, const QString& tip, const char* icon) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(tip);
    button->setIcon(theme::icon(icon, theme::kAccent));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    column.addWidget(button);
    return button;
}

void add_heading(QBoxLayout& column, const QString& text) {
    column.addSpacing(8);
    column.addWidget(theme::label(text, "heading"));
}

void leave_welcome(Editor& e) {
    e.workspaces.show(e.workspaces.current());
}

QWidget* make_welcome_page(Editor& e) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(14, 10, 14, 10);
    column->setSpacing(1);
    QLabel* hint = theme::label(QObject::tr(
        "Click a rat to see what it fears and where it would hide. Space pauses, and F1 lists the controls."));
    hint->setWordWrap(true);
    column->addWidget(hint);
    const auto add_action = [&](const char* id, const char* icon, const QString& text = {}) {
        QAction* action = e.actions[id];
        QToolButton* button = add_link(*column, text.isEmpty() ? action->iconText() : text, action->toolTip(), icon);
        button->setObjectName(QString("welcome.") + id);
        QObject::connect(button, &QToolButton::clicked, action, &QAction::trigger, Qt::QueuedConnection);
    };
    add_heading(*column, QObject::tr("Start"));
    add_action("file.new", "new", QObject::tr("Draw a new building"));
    add_action("file.generate", "dice", QObject::tr("Generate a house or an office…"));
    add_action("file.open", "open", QObject::tr("Open a level, or import a Sweet Home 3D home…"));
    add_heading(*column, QObject::tr("Examples"));
    for (const char* id : {"example.table", "example.bed", "example.cornered", "example.snakes", "example.play"})
        add_action(id, "play");
    add_heading(*column, QObject::tr("Recent"));
    for (const QString& path : e.files.recent().mid(0, kRecentOnWelcome)) {
        QToolButton* button =
            add_link(*column, QFileInfo(path).fileName().replace('&', "&&"), theme::plain_tip(path), "home");
        QObject::connect(
            button, &QToolButton::clicked, &e.files, [&e, path] { e.files.open(path); }, Qt::QueuedConnection);
    }
    if (e.files.recent().empty())
        column->addWidget(theme::label(QObject::tr("Files that you open are listed here."), "muted"));
    column->addStretch();
    return page;
}

}  // namespace

void show_welcome(Editor& editor) {
    editor.window.findChild<QScrollArea*>("welcome_page")->setWidget(make_welcome_page(editor));
    editor.workspaces.show_alone("welcome_dock");
}

void add_welcome(Editor& editor) {
    auto* dock = new QDockWidget(QObject::tr("Welcome"), &editor.window);
    dock->setObjectName("welcome_dock");
    dock->setFeatures(QDockWidget::DockWidgetClosable);
    dock->toggleViewAction()->setVisible(false);
    auto* area = new QScrollArea;
    area->setObjectName("welcome_page");
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    dock->setWidget(area);
    const auto leave_if_closed = [&editor, dock] {
        if (dock->isHidden()) leave_welcome(editor);
    };
    QObject::connect(dock, &QDockWidget::visibilityChanged, &editor.view, leave_if_closed, Qt::QueuedConnection);
    QObject::connect(&editor.session, &Session::opened, &editor.view, [&editor] { leave_welcome(editor); });
    editor.actions.add({"help.welcome", "&Welcome", "", "", "Examples, recent files and ways to start"},
                       [&editor] { show_welcome(editor); });
}

}  // namespace scurry
