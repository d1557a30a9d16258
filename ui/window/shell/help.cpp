#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QMessageBox>

#include "ui/theme/theme.h"
#include "ui/window/shell/editor.h"

namespace scurry {
namespace {

using ControlRows = QList<std::pair<QString, QString>>;

ControlRows pointer_controls() {
    return {{"Click", "Select; Shift adds"},
            {"Double-click", "Frame it"},
            {"Drag a thing", "Move it"},
            {"Drag its ring", "Turn it"},
            {"Drag a diamond", "Resize it"},
            {"Shift+drag", "Select in a box"},
            {"Ctrl, in a drag", "Invert snapping"},
            {"Arrows", "Nudge 1 cm; Shift 10 cm"},
            {"Drag the floor", "Orbit"},
            {"Right drag", "Orbit, from anywhere"},
            {"Middle drag", "Pan"},
            {"Shift+right drag", "Pan"},
            {"Wheel", "Zoom to the pointer"},
            {"W A S D Q E", "Move, while flying"}};
}

QString control_table(const QString& title, const ControlRows& rows) {
    QString html = "<h3>" + title + "</h3><table cellspacing=0 cellpadding=1>";
    for (const auto& [keys, effect] : rows) {
        html += QString("<tr><td width=112 style='color:%1'>%2</td><td>%3</td></tr>")
                    .arg(QColor(theme::kAccent).name(), keys.toHtmlEscaped(), effect.toHtmlEscaped());
    }
    return html + "</table>";
}

/// Made from the actions themselves, so it cannot fall behind them.
QString key_table(const Actions& actions, const QString& title, const QStringList& groups) {
    ControlRows rows;
    for (const QAction* action : actions.all()) {
        if (action->shortcut().isEmpty() || !groups.contains(action->objectName().section('.', 0, 0))) continue;
        QString keys = action->shortcut().toString(QKeySequence::NativeText);
        // These two are too small to read as keys.
        rows.emplace_back(keys.replace('.', "Period").replace(',', "Comma"), action->property("title").toString());
    }
    return control_table(title, rows);
}

}  // namespace

void show_controls(Editor& editor) {
    const Actions& all = editor.actions;
    const QStringList columns{control_table("In the viewport", pointer_controls()) +
                                  key_table(all, "View", {"view", "walls"}) + key_table(all, "Attached game", {"game"}),
                              key_table(all, "Run", {"run"}) + key_table(all, "Time", {"time", "why"}) +
                                  key_table(all, "Direct", {"script", "zone", "tests"}),
                              key_table(all, "Draw", {"draw", "floor"}) + key_table(all, "Arrange", {"arrange"}) +
                                  key_table(all, "Window", {"window", "help"}),
                              key_table(all, "Edit", {"edit", "tool"}) + key_table(all, "File", {"file", "export"}) +
                                  key_table(all, "Whole building", {"storeys"})};
    auto* dialog = new QDialog(&editor.window);
    dialog->setObjectName("controls");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Controls"));
    auto* layout = new QHBoxLayout(dialog);
    layout->setContentsMargins(24, 20, 24, 20);
    layout->setSpacing(32);
    for (const QString& html : columns) layout->addWidget(new QLabel(html), 0, Qt::AlignTop);
    dialog->show();
}

void show_about(Editor& editor) {
    QMessageBox::about(&editor.window, QObject::tr("About Scurry"),
                       QObject::tr("<h3>Scurry %1</h3>A level editor and AI debugger for animals in buildings."
                                   "<p>MIT licence. Built with Qt %2.</p>")
                           .arg(QApplication::applicationVersion(), qVersion()));
}

}  // namespace scurry
