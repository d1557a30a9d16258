#include "ui/inspect/history/breakpoints_dock.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

#include "core/overlay/palette.h"
#include "core/overlay/pen.h"
#include "core/overlay/words.h"
#include "ui/session/session.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

constexpr int kBreakpointsPace = 1000;

}  // namespace

BreakpointsDock::BreakpointsDock(Session& session, QWidget* parent)
    : FollowingDock(session, "breakpoints", tr("Breakpoints"), kBreakpointsPace, parent), errand_(session) {
    add_entry_line();
    error_ = add_label(&column(), "error", "notice");
    error_->hide();
    add_list();
    connect(&session, &Session::opened, this, [this] {
        errand_.cancel();
        for (int row = 0; row < list_->count(); ++row) list_->item(row)->setCheckState(Qt::Unchecked);
    });
    connect(&session, &Session::stopped, this, [this] {
        const std::scoped_lock lock(latest_->mutex);
        arrive(latest_->trip, latest_->title);
    });
}

void BreakpointsDock::add_entry_line() {
    QBoxLayout* line = add_line();
    auto* examples = static_cast<QToolButton*>(
        add_button(line, "examples", tr("Break on… ▾"), tr("Common conditions, and all names"), {}));
    examples->setMenu(new QMenu(examples));
    examples->setPopupMode(QToolButton::InstantPopup);
    connect(examples->menu(), &QMenu::aboutToShow, this, [this, examples] { fill_examples(*examples->menu()); });
    condition_ = add(line, "condition", new QLineEdit, 1);
    condition_->setToolTip(tr("Type a condition and press Enter (F9)"));
    condition_->setPlaceholderText(R"(fear > 0.8 and state == "explore")");
    condition_->setClearButtonEnabled(true);
    connect(condition_, &QLineEdit::returnPressed, this, &BreakpointsDock::add_typed);
    // Half a condition is always wrong, so a mistake is followed only once it has been pointed out.
    connect(condition_, &QLineEdit::textChanged, this, [this](const QString& text) {
        if (text.isEmpty()) error_->hide();
        if (!error_->isHidden()) typed(false);
    });
    actor_ = add_picker(line, "actor", tr("Whom the condition is about"), 14);
    add_button(line, "add", tr("Add"), tr("Pause whenever this becomes true"), [this] { add_typed(); });
    line->addSpacing(8);
    const QString what = tr(" that the typed condition became true, or else the chosen breakpoint");
    add_button(line, "previous", tr("Last time"), tr("Go to the last time") + what, [this] { search(-1); });
    add_button(line, "next", tr("Next time"), tr("Go to the next time") + what, [this] { search(1); });
}

void BreakpointsDock::add_list() {
    QBoxLayout* line = add_line();
    list_ = add(line, "list", new QListWidget, 1);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setMinimumHeight(2 * fontMetrics().height());
    connect(list_, &QListWidget::itemChanged, this, &BreakpointsDock::arm);
    auto* side = new QVBoxLayout;
    line->addLayout(side);
    anomalies_ = add(side, "anomalies", new QCheckBox(tr("Pause on anomalies")));
    anomalies_->setToolTip(tr("Pause when an animal is stuck, inside something, shaking or spinning"));
    anomalies_->setFocusPolicy(Qt::TabFocus);
    connect(anomalies_, &QCheckBox::toggled, this, &BreakpointsDock::arm);
    add_button(side, "remove", tr("Remove"), tr("Remove the chosen breakpoint"), [this] { remove_chosen(); });
    side->addStretch();
}

void BreakpointsDock::refresh() {
    list_actors(*actor_, tr("Any animal"));
}

void BreakpointsDock::fill_examples(QMenu& menu) {
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const auto offer = [this](QMenu& holder, QString title, const QString& text) {
        holder.addAction(title.replace('&', "&&"), this, [this, text] {
            condition_->setText(text);
            condition_->setFocus();
        });
    };
    offer(menu, tr("A change of state"), "changed");
    offer(menu, tr("A collision"), "collided");
    offer(menu, tr("A bite"), "bit");
    offer(menu, tr("A fright"), "fear > 0.3");
    menu.addAction(tr("Entering a region…"), this, [this] { use_tool(region_pointing()); });
    QMenu* rooms = menu.addMenu(tr("Entering a room"));
    for (const Room& room : session().level()->floors.at(session().floor()).rooms)
        offer(*rooms, qt_text(session().snapshot()->name_of(room.id)), QString("room == \"%1\"").arg(qt_text(room.id)));
    rooms->setEnabled(!rooms->isEmpty());
    menu.addSeparator();
    QMenu* names = menu.addMenu(tr("Insert a name"));
    for (const ConditionWord& word : condition_words()) {
        names->addAction(qt_text(word.spelling) + "\t" + qt_text(word.meaning), this, [this, word] {
            condition_->insert(qt_text(word.spelling));
            condition_->setFocus();
        });
    }
}

Pointing BreakpointsDock::region_pointing() {
    const auto corner = std::make_shared<std::optional<Vec2>>();
    Pointing pointing{"Click two opposite corners of the region. Esc stops."};
    pointing.click = [this, corner](Vec2 point, const PointerEvent& /*event*/) {
        const std::optional<Vec2> first = std::exchange(*corner, point);
        if (!first) return false;
        QStringList numbers;
        for (const double value : {first->x, first->y, point.x, point.y}) numbers << QString::number(value, 'f', 2);
        QString text = "inside(" + numbers.join(", ") + ")";
        const std::vector<Floor>& floors = session().level()->floors;
        if (floors.size() > 1) text += QString(" and floor == \"%1\"").arg(qt_text(floors[session().floor()].id));
        condition_->setText(text);
        add_typed();
        return true;
    };
    pointing.preview = [this, corner](DrawList& list, Vec2 point) {
        const Vec2 first = corner->value_or(point);
        Pen(focus(), list)
            .outline({palette::kYellow, Glyph::line}, Polygon{first, {point.x, first.y}, point, {first.x, point.y}});
    };
    return pointing;
}

std::optional<Breakpoint> BreakpointsDock::typed(bool select) {
    const std::string text = condition_->text().toStdString();
    const auto parsed = Condition::parse(text);
    error_->setVisible(!parsed);
    if (parsed) return Breakpoint{*parsed, actor_->currentData().toString().toStdString()};
    const ConditionError& error = parsed.error();
    error_->setText(qt_text(words::sentence(error.message())));
    if (select) {
        const std::size_t at = std::min(error.at, text.size());
        condition_->setFocus();
        condition_->setSelection(static_cast<int>(qt_text(text.substr(0, at)).size()),
                                 static_cast<int>(qt_text(text.substr(at, error.length)).size()));
    }
    return std::nullopt;
}

QString BreakpointsDock::title_of_typed() const {
    const QString text = condition_->text().simplified();
    return actor_->currentIndex() > 0 ? actor_->currentText() + ": " + text : text;
}

void BreakpointsDock::add_typed() {
    std::optional<Breakpoint> breakpoint = typed(true);
    if (!breakpoint) return;
    breakpoints_.push_back(std::move(*breakpoint));
    auto* item = new QListWidgetItem(title_of_typed());
    item->setCheckState(Qt::Checked);
    list_->addItem(item);
    list_->setCurrentItem(item);
    condition_->clear();
    window()->setFocus();
    arm();
}

void BreakpointsDock::remove_chosen() {
    const int row = list_->currentRow();
    if (row < 0) return;
    breakpoints_.erase(breakpoints_.begin() + row);
    delete list_->takeItem(row);
    arm();
}

void BreakpointsDock::arm() {
    armed_.clear();
    QStringList titles;
    for (int row = 0; row < list_->count(); ++row) {
        if (list_->item(row)->checkState() != Qt::Checked) continue;
        armed_.push_back(breakpoints_[static_cast<std::size_t>(row)]);
        titles << list_->item(row)->text();
    }
    if (anomalies_->isChecked()) {
        for (const char* kind : {"stuck", "penetration", "jitter", "spin", "self_crossing", "escaped", "afloat"}) {
            armed_.push_back({*Condition::parse(kind)});
            titles << tr("an anomaly, %1").arg(QLatin1String(kind));
        }
    }
    if (rearmed) rearmed();
    if (armed_.empty()) return session().set_stop({});
    session().set_stop([wire = Tripwire(armed_), titles, latest = latest_](const Moment& moment) mutable {
        const std::optional<Trip> trip = wire.check(moment);
        if (!trip) return false;
        const std::scoped_lock lock(latest->mutex);
        latest->trip = *trip;
        latest->title = titles.at(static_cast<qsizetype>(trip->breakpoint));
        return true;
    });
}

void BreakpointsDock::search(int way) {
    std::vector<Breakpoint> wanted;
    QString title;
    if (!condition_->text().isEmpty() || breakpoints_.empty()) {
        const std::optional<Breakpoint> breakpoint = typed(true);
        if (!breakpoint) return;
        wanted = {*breakpoint};
        title = title_of_typed();
    } else {
        const int row = std::max(list_->currentRow(), 0);
        wanted = {breakpoints_[static_cast<std::size_t>(row)]};
        title = list_->item(row)->text();
    }
    const auto snapshot = session().snapshot();
    if (!snapshot->past) return;
    session().set_playing(false);
    emit session().notice(tr("Searching…"));
    errand_.cancel();
    errand_.start([this, snapshot, wanted, title, way](const Cancelled& cancelled) {
        const auto find = way < 0 ? previous_trip : next_trip;
        return [this, title, way, trip = find(*snapshot->past, wanted, snapshot->tick, cancelled)] {
            if (trip) return arrive(*trip, title);
            emit session().notice(way < 0 ? tr("That never became true before this tick.")
                                          : tr("That does not become true again, as far as the run has gone."));
        };
    });
}

void BreakpointsDock::arrive(const Trip& trip, const QString& title) {
    go_to(trip.tick, trip.actor);
    emit session().notice(
        tr("%1, at %2: %3")
            .arg(qt_text(session().snapshot() -> name_of(trip.actor)), qt_text(words::clock(trip.tick)), title));
}

}  // namespace scurry
