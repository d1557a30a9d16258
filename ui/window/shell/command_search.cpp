#include "ui/window/shell/command_search.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QTimer>
#include <QTreeWidget>

#include "core/edit/document/outline.h"
#include "core/level/lookup.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"
#include "ui/window/shell/actions.h"

namespace scurry {
namespace {

constexpr QSize kSearchSize{560, 380};

QString title_of_command(const QAction& action) {
    return action.property("title").toString();
}

QString family_of_command(const QAction& action) {
    return qt_text(readable(action.objectName().section('.', 0, 0).toStdString()));
}

/// Lower is better. None for an action that the query does not mean.
std::optional<int> rank_of_command(const QAction& action, const QString& query) {
    const auto has = [&query](const QString& text) { return matches_words(text.toStdString(), query.toStdString()); };
    const QString title = title_of_command(action);
    const int idle = action.isEnabled() ? 0 : 1;
    if (query.isEmpty() || title.compare(query, Qt::CaseInsensitive) == 0) return idle;
    if (title.startsWith(query, Qt::CaseInsensitive)) return 2 + idle;
    if (has(title)) return 4 + idle;
    if (has(QStringList{title, action.objectName(), action.whatsThis(), action.shortcut().toString()}.join(' ')))
        return 6 + idle;
    return std::nullopt;
}

class CommandSearch final : public QFrame {
public:
    CommandSearch(QWidget& window, const Actions& actions)
        : QFrame(&window, Qt::Popup),
          actions_(actions),
          query_(new QLineEdit),
          list_(new QTreeWidget),
          help_(theme::label({}, "muted")) {
        setObjectName("command_search");
        setAttribute(Qt::WA_DeleteOnClose);
        query_->setObjectName("command_query");
        query_->setPlaceholderText(tr("Type what you want to do"));
        query_->addAction(theme::icon("search", theme::kMuted), QLineEdit::LeadingPosition);
        query_->installEventFilter(this);
        list_->setObjectName("command_list");
        list_->setColumnCount(3);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setFrameShape(NoFrame);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        help_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(query_);
        layout->addWidget(list_);
        layout->addWidget(help_);
        connect(query_, &QLineEdit::textChanged, this, &CommandSearch::fill);
        connect(query_, &QLineEdit::returnPressed, this, &CommandSearch::run);
        connect(list_, &QTreeWidget::itemClicked, this, &CommandSearch::run);
        connect(list_, &QTreeWidget::currentItemChanged, this, &CommandSearch::show_help);
        fill();
        setGeometry({window.mapToGlobal(QPoint((window.width() - kSearchSize.width()) / 2, 80)), kSearchSize});
        query_->setFocus();
    }

protected:
    /// The list is steered from the field.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::KeyPress) return false;
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown) return false;
        QCoreApplication::sendEvent(list_, event);
        return true;
    }

private:
    QAction* current() const { return listed_.value(list_->indexOfTopLevelItem(list_->currentItem())); }

    void fill() {
        std::multimap<int, QAction*> ranked;
        for (QAction* action : actions_.all()) {
            if (const auto rank = rank_of_command(*action, query_->text().trimmed())) ranked.emplace(*rank, action);
        }
        listed_.clear();
        list_->clear();
        for (const auto& [rank, action] : ranked) {
            auto* item = new QTreeWidgetItem({title_of_command(*action) + (action->isChecked() ? "  ✓" : ""),
                                              family_of_command(*action),
                                              action->shortcut().toString(QKeySequence::NativeText)});
            item->setForeground(0, QColor(action->isEnabled() ? theme::kText : theme::kFaint));
            item->setForeground(1, QColor(theme::kMuted));
            item->setForeground(2, QColor(theme::kAccent));
            item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
            listed_ << action;
            list_->addTopLevelItem(item);
        }
        list_->setCurrentItem(list_->topLevelItem(0));
        show_help();
    }

    void show_help() {
        const QAction* action = current();
        if (action == nullptr) return help_->setText(tr("No command matches."));
        help_->setText(action->isEnabled() ? action->whatsThis() : tr("This has nothing to work on now."));
    }

    void run() {
        QAction* action = current();
        if (action == nullptr || !action->isEnabled()) return;
        close();
        // Once the keyboard is back with the window, which the action may hand to a field or a dialog.
        QTimer::singleShot(0, action, &QAction::trigger);
    }

    const Actions& actions_;
    QLineEdit* query_;
    QTreeWidget* list_;
    QLabel* help_;
    QList<QAction*> listed_;
};

}  // namespace

void show_command_search(QWidget& window, const Actions& actions) {
    (new CommandSearch(window, actions))->show();
}

}  // namespace scurry
