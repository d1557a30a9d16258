#include "ui/inspect/inspector.h"

#include <QLineF>
#include <QTimer>
#include <ranges>

#include "ui/inspect/panel.h"
#include "ui/inspect/row_list.h"
#include "ui/session/session.h"

namespace scurry {
namespace {

/// While the run plays, numbers that changed on every frame could not be read.
constexpr int kRefreshMilliseconds = 100;
constexpr double kPickPixels = 7;

Highlight highlight_of(const Row& row) {
    return {row.id, row.point};
}

}  // namespace

Inspector::Inspector(Session& session, QWidget* window)
    : QObject(window),
      session_(session),
      fear_(new FearPanel(window)),
      hiding_(new HidingPanel(window)),
      panels_{fear_, new Panel(paths_topic(), window), new Panel(collisions_topic(), window), hiding_},
      pace_(new QTimer(this)) {
    pace_->setSingleShot(true);
    pace_->setInterval(kRefreshMilliseconds);
    connect(pace_, &QTimer::timeout, this, &Inspector::refresh);
    // A window that owns the session hides its docks after that has gone.
    connect(&session_, &QObject::destroyed, this, [this] { panels_.clear(); });
    follow_session();
    follow_list(*fear_, fear_->levels());
    for (Panel* panel : panels_) {
        follow_list(*panel, panel->list());
        connect(panel, &Panel::changed, this, [this] {
            if (panels_.empty()) return;
            refresh();
            emit overlay_changed();
        });
    }
}

void Inspector::follow_session() {
    connect(&session_, &Session::snapshot_changed, this, [this] {
        if (!session_.playing()) {
            refresh();
        } else if (!pace_->isActive()) {
            pace_->start();
        }
    });
    connect(&session_, &Session::selection_changed, this, [this] {
        choose(std::nullopt);
        refresh();
    });
    connect(&session_, &Session::floor_changed, this, &Inspector::refresh);
    connect(&session_, &Session::highlight_changed, this, [this] {
        if (chosen_ && highlight_of(chosen_->row) != session_.highlight()) chosen_.reset();
        mark_rows();
    });
}

void Inspector::follow_list(const Panel& panel, RowList& list) {
    connect(&list, &RowList::released, pace_, qOverload<>(&QTimer::start));
    connect(&list, &RowList::chosen, this, [this, &panel, &list](const Row* row) {
        if (list.listing().table().of_actors) {
            session_.select(row != nullptr ? row->id : "");
        } else {
            choose(row != nullptr ? std::optional(Chosen{&panel, *row}) : std::nullopt);
        }
    });
}

Focus Inspector::focus_for(const Panel& panel) const {
    const Snapshot& snapshot = *session_.snapshot();
    const std::string actor = actor_to_inspect(snapshot, inspected_, session_.selected());
    return {.snapshot = session_.snapshot(),
            .actor = actor,
            .shelter = &panel == hiding_ ? shelters_.find(snapshot, session_.selected(), actor) : std::nullopt,
            .floor = session_.floor(),
            .all = panel.overlay_for_all()};
}

void Inspector::refresh() {
    if (panels_.empty()) return;
    inspected_ = actor_to_inspect(*session_.snapshot(), inspected_, session_.selected());
    session_.inspect(inspected_);
    for (Panel* panel : panels_) {
        if (panel->showing()) panel->show_focus(focus_for(*panel));
    }
    if (chosen_) {
        const Listing& listing = chosen_->panel->list().listing();
        const auto place = chosen_->panel->showing() ? listing.find_key(chosen_->row.key) : std::nullopt;
        choose(place ? std::optional(Chosen{chosen_->panel, listing.row(*place)}) : std::nullopt);
    }
    mark_rows();
}

void Inspector::choose(std::optional<Chosen> chosen) {
    if (!chosen && !chosen_) return;
    chosen_ = std::move(chosen);
    session_.set_highlight(chosen_ ? highlight_of(chosen_->row) : Highlight{});
    emit overlay_changed();
}

void Inspector::mark_rows() {
    for (const Panel* panel : panels_) {
        if (!panel->showing()) continue;
        const Listing& listing = panel->list().listing();
        auto row = chosen_ && chosen_->panel == panel ? listing.find_key(chosen_->row.key) : std::nullopt;
        if (!row) row = listing.find_id(session_.highlight().id);
        if (!row) row = listing.find_id(session_.selected());
        panel->list().mark(row);
    }
    if (fear_->showing()) fear_->levels().mark(fear_->levels().listing().find_id(inspected_));
}

DrawList Inspector::overlay() const {
    DrawList list;
    // Hiding spots first: where labels overlap, the earlier is kept, and scores matter most.
    for (const Panel* panel : std::views::reverse(panels_)) {
        if (panel->overlay_on()) panel->topic().draw(focus_for(*panel), list);
    }
    if (chosen_ && on_floor_shown(*chosen_->panel)) draw_highlight(chosen_->row, list);
    return list;
}

bool Inspector::on_floor_shown(const Panel& panel) const {
    const Focus focus = focus_for(panel);
    const auto subject = focus.inspected();
    return subject && subject->actor.floor == focus.floor;
}

Legend Inspector::legend() const {
    Legend legend;
    for (const Panel* panel : panels_) {
        const Legend& entries = panel->topic().legend;
        if (panel->overlay_on() && !panel->showing()) legend.insert(legend.end(), entries.begin(), entries.end());
    }
    return legend;
}

bool Inspector::pick(QPointF position, const std::function<QPointF(Vec3)>& project) {
    std::optional<Chosen> nearest;
    double least = kPickPixels;
    for (const Panel* panel : panels_) {
        const Listing& listing = panel->list().listing();
        if (!panel->showing() || !panel->overlay_on() || listing.table().of_actors || !on_floor_shown(*panel)) continue;
        for (std::size_t i = 0; i < listing.size(); ++i) {
            Row row = listing.row(i);
            if (!row.clickable || !row.point) continue;
            const double distance = QLineF(position, project(*row.point)).length();
            if (distance >= least) continue;
            least = distance;
            nearest = Chosen{panel, std::move(row)};
        }
    }
    if (!nearest) return false;
    choose(std::move(nearest));
    return true;
}

}  // namespace scurry
