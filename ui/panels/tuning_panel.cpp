#include "ui/panels/tuning_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

#include "core/edit/document/tuning_rows.h"
#include "core/edit/document/workbench.h"
#include "core/species/loaded.h"
#include "ui/panels/tuning_line.h"
#include "ui/session/session.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {

TuningPanel::TuningPanel(Session& session)
    : session_(session),
      search_(new QLineEdit),
      species_(new QComboBox),
      summary_(theme::label({}, "muted")),
      nothing_(theme::label(tr("Nothing matches."), "muted")),
      warning_(theme::label({}, "notice")),
      footer_(new QHBoxLayout) {
    auto* scroller = new QScrollArea;
    list_rows(*scroller);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    search_->setObjectName("tuning_search");
    search_->setToolTip(tr("List only the values with these words in their key or meaning"));
    search_->setPlaceholderText(tr("Search every value"));
    search_->setClearButtonEnabled(true);
    search_->addAction(theme::icon("search", theme::kMuted), QLineEdit::LeadingPosition);
    species_->setObjectName("tuning_species");
    species_->setToolTip(tr("Whose values to list"));
    species_->setFocusPolicy(Qt::TabFocus);
    species_->setMaxVisibleItems(24);
    summary_->setObjectName("tuning_summary");
    warning_->setObjectName("tuning_warning");
    warning_->setWordWrap(true);
    warning_->setContentsMargins(10, 0, 8, 0);
    warning_->hide();

    auto* filters = new QHBoxLayout;
    filters->setContentsMargins(10, 8, 8, 0);
    filters->addWidget(search_, 1);
    filters->addWidget(species_);
    footer_->setContentsMargins(10, 0, 8, 6);
    footer_->addWidget(summary_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(filters);
    layout->addWidget(scroller, 1);
    layout->addWidget(warning_);
    layout->addLayout(footer_);

    connect(search_, &QLineEdit::textChanged, this, &TuningPanel::filter);
    connect(species_, &QComboBox::activated, search_, &QLineEdit::clear);
    connect(species_, &QComboBox::currentIndexChanged, this, &TuningPanel::filter);
    connect(&session, &Session::level_changed, this, &TuningPanel::refresh);
    connect(&session, &Session::species_changed, this, [this, scroller] {
        list_rows(*scroller);
        refresh();
    });
}

void TuningPanel::list_rows(QScrollArea& scroller) {
    const QSignalBlocker quiet(species_);
    const QString chosen = species_->count() > 0 ? species_->currentText() : "Rat";
    species_->clear();
    sections_.clear();
    auto* list = new QWidget;
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (const TuningRow& row : tuning_table()) {
        auto section = std::ranges::find(sections_, tuning_section(row), &Section::title);
        if (section == sections_.end()) section = sections_.insert(section, {tuning_section(row)});
        section->rows.push_back(&row);
        if (const QString name = qt_text(tuning_species(row)); species_->findText(name) < 0) species_->addItem(name);
    }
    for (Section& section : sections_) {
        section.heading = theme::label(qt_text(section.title), "heading");
        section.heading->setContentsMargins(10, 8, 0, 2);
        section.layout = new QVBoxLayout;
        section.layout->addWidget(section.heading);
        column->addLayout(section.layout);
    }
    nothing_->setMargin(10);
    column->addWidget(nothing_);
    column->addStretch();
    scroller.setWidget(list);
    species_->addItem(tr("Changed"));
    species_->setCurrentText(chosen);
}

void TuningPanel::add_menu(const QString& title, const QString& tip, const QList<QAction*>& actions) {
    auto* button = new QPushButton(title);
    button->setToolTip(tip);
    button->setFocusPolicy(Qt::TabFocus);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(actions);
    footer_->addWidget(button);
}

void TuningPanel::set_in_front(bool in_front) {
    in_front_ = in_front;
    refresh();
}

bool TuningPanel::is_wanted(const TuningRow& row) const {
    const std::string key{row.key};
    const QStringList wanted = search_->text().split(' ', Qt::SkipEmptyParts);
    if (!wanted.empty()) {
        const QString words = qt_text(key + ' ' + tuning_title(row) + ' ' + std::string{row.meaning});
        return std::ranges::all_of(wanted,
                                   [&](const QString& word) { return words.contains(word, Qt::CaseInsensitive); });
    }
    if (species_->currentIndex() == species_->count() - 1) return session_.level()->tuning.contains(key);
    return species_->currentText().toStdString() == tuning_species(row);
}

void TuningPanel::filter() {
    bool any = false;
    for (Section& section : sections_) {
        const bool shown = std::ranges::any_of(section.rows, [this](const TuningRow* row) { return is_wanted(*row); });
        section.heading->setVisible(shown);
        any = any || shown;
        while (shown && section.lines.size() < section.rows.size()) {
            section.lines.push_back(new TuningLine(session_, *section.rows[section.lines.size()]));
            section.layout->addWidget(section.lines.back());
        }
        for (std::size_t i = 0; i < section.lines.size(); ++i)
            section.lines[i]->setVisible(is_wanted(*section.rows[i]));
    }
    nothing_->setVisible(!any);
}

void TuningPanel::refresh() {
    if (!in_front_) return;
    // Under "Changed", a slider that passes its default must not vanish from the hand that holds it.
    if (!session_.workbench().in_gesture()) filter();
    for (const Section& section : sections_) {
        for (TuningLine* line : section.lines) line->refresh();
    }
    const std::size_t changed = session_.level()->tuning.size();
    summary_->setText(changed == 0 ? tr("All defaults") : tr("%1 changed").arg(changed));
    show_warnings();
}

void TuningPanel::show_warnings() {
    Warnings warnings;
    warn_of_crossed_ranges(tuning_table(), session_.level()->tuning, warnings);
    warning_->setVisible(!warnings.empty());
    if (!warnings.empty()) warning_->setText(qt_text(warnings.front()));
}

}  // namespace scurry
