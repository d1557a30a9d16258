#include "ui/panels/script/script_panel.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QToolButton>
#include <QTreeWidget>

#include "core/edit/directing/causes.h"
#include "core/edit/scripting/scripting.h"
#include "ui/panels/properties/property_page.h"
#include "ui/session/session.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

constexpr int kTimeColumnWidth = 56;

QToolButton* script_button(const QString& name, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

}  // namespace

ScriptPanel::ScriptPanel(Session& session, ScriptLinks links)
    : session_(session),
      links_(std::move(links)),
      buttons_(new QWidget),
      list_(new QTreeWidget),
      empty_(theme::label(tr("The script is what happens in every run, at a set time or on a cause. Send animals "
                             "somewhere, draw a path for a person, "
                             "or schedule a sound."),
                          "muted")),
      timing_(make_timing_page(session, links_, chosen_)),
      pages_(make_script_pages(session, links_, chosen_)) {
    list_->setObjectName("script_list");
    list_->setColumnCount(2);
    list_->setColumnWidth(0, kTimeColumnWidth);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setAllColumnsShowFocus(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setMinimumHeight(48);
    list_->installEventFilter(this);
    empty_->setWordWrap(true);
    empty_->setAlignment(Qt::AlignCenter);
    empty_->setMargin(24);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(buttons_);
    layout->addWidget(list_, 1);
    layout->addWidget(empty_, 1);
    layout->addWidget(timing_);
    for (PropertyPage* page : pages_) layout->addWidget(page);
    show_chosen();

    connect(list_, &QTreeWidget::itemSelectionChanged, this, [this] {
        const QList<QTreeWidgetItem*> items = list_->selectedItems();
        chosen_ =
            items.empty() ? std::nullopt : std::optional{items.front()->data(0, Qt::UserRole).value<std::size_t>()};
        show_chosen();
        links_.redraw();
    });
    connect(&session, &Session::opened, this, [this] {
        chosen_.reset();
        entries_ = session_.level()->script.size();
    });
    connect(&session, &Session::level_changed, this, &ScriptPanel::follow_level);
}

void ScriptPanel::offer(const QList<QAction*>& tools, const QList<QAction*>& others) {
    auto* row = new QHBoxLayout(buttons_);
    row->setContentsMargins(8, 4, 8, 4);
    row->setSpacing(2);
    for (QAction* action : tools) {
        QToolButton* button = script_button(action->objectName() + "_button", {});
        button->setDefaultAction(action);
        row->addWidget(button);
    }
    QToolButton* more = script_button("script_more", tr("More"));
    more->setToolTip(tr("Every other action that a script can have"));
    more->setIcon(theme::icon("chevron-down"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    more->menu()->addActions(others);
    row->addWidget(more);
    row->addStretch();
    QToolButton* remove = script_button("script_remove", {});
    remove->setIcon(theme::icon("delete"));
    remove->setToolButtonStyle(Qt::ToolButtonIconOnly);
    remove->setToolTip(tr("Remove the chosen entry (Del)"));
    connect(remove, &QToolButton::clicked, this, &ScriptPanel::remove_chosen);
    row->addWidget(remove);
    remove_ = remove;
    show_chosen();
}

void ScriptPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

/// In the list, Del means the entry and not the furniture that is selected.
bool ScriptPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Delete && key != Qt::Key_Backspace) return false;
    event->accept();
    if (event->type() == QEvent::KeyPress) remove_chosen();
    return true;
}

void ScriptPanel::remove_chosen() {
    if (chosen_) remove_entry(session_.workbench(), *chosen_);
}

void ScriptPanel::follow_level() {
    const std::size_t entries = session_.level()->script.size();
    if (entries < entries_) chosen_.reset();
    if (entries > entries_) chosen_ = entries - 1;
    entries_ = entries;
    if (!session_.workbench().in_gesture()) refresh();
}

void ScriptPanel::refresh() {
    if (!isVisible()) return;
    const Level& level = *session_.level();
    const QSignalBlocker quiet(list_);
    const std::vector<std::size_t> order = entries_by_time(level);
    // The items stay, for this may run in the middle of a click on one: a field applies its text as it loses the focus.
    while (list_->topLevelItemCount() > std::ssize(order)) delete list_->topLevelItem(list_->topLevelItemCount() - 1);
    while (list_->topLevelItemCount() < std::ssize(order)) list_->addTopLevelItem(new QTreeWidgetItem);
    list_->clearSelection();
    int row = 0;
    for (const std::size_t index : order) {
        QTreeWidgetItem* item = list_->topLevelItem(row++);
        const ScriptEntry& entry = level.script[index];
        const std::string cause = entry.is_trigger() ? cause_in_words(level, entry) + ": " : "";
        item->setText(0, entry.is_trigger() ? tr("When") : tr("%1 s").arg(entry.time));
        item->setText(1, qt_text(cause + describe(level, entry.action)).simplified());
        item->setToolTip(1, theme::plain_tip(item->text(1)));
        item->setForeground(0, QColor(theme::kMuted));
        item->setData(0, Qt::UserRole, QVariant::fromValue(index));
        if (chosen_ == index) list_->setCurrentItem(item);
    }
    show_chosen();
}

void ScriptPanel::show_chosen() {
    const std::vector<ScriptEntry>& script = session_.level()->script;
    PropertyPage* shown = chosen_ && *chosen_ < script.size() ? pages_.at(script[*chosen_].action.index()) : nullptr;
    for (PropertyPage* page : pages_) {
        if (page != shown) page->hide();
    }
    list_->setVisible(!script.empty());
    empty_->setVisible(script.empty());
    if (remove_ != nullptr) remove_->setEnabled(shown != nullptr);
    timing_->setVisible(shown != nullptr);
    if (shown == nullptr) return;
    timing_->refresh();
    shown->refresh();
    shown->show();
}

}  // namespace scurry
