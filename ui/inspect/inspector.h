#pragma once

#include <QObject>
#include <QPointF>
#include <functional>
#include <optional>
#include <vector>

#include "core/draw/draw_list.h"
#include "core/overlay/table.h"

class QTimer;

namespace scurry {

class FearPanel;
class Panel;
class RowList;
class Session;

/// The four inspection docks and what they draw in the viewport. They follow the session by themselves.
class Inspector : public QObject {
    Q_OBJECT

public:
    /// `window` owns this and the docks.
    Inspector(Session& session, QWidget* window);

    /// Every overlay that is on, for the session's snapshot, selection, highlight and floor.
    DrawList overlay() const;
    /// For the viewport: the legends of overlays that are pinned on while their docks, and so their legends, are
    /// hidden.
    Legend legend() const;

    /// Offers a click in the viewport. Where it hits the mark of a row (a contact, a hiding spot, the end of a rejected
    /// path), that row becomes the highlight and this returns true: the selection should then stay as it is.
    bool pick(QPointF position, const std::function<QPointF(Vec3)>& project);

signals:
    /// `overlay` or `legend` has changed for a reason that the session does not signal: a switch, or a dock showing.
    void overlay_changed();

private:
    /// The row that the user chose, which the session's highlight follows for as long as it is listed.
    struct Chosen {
        const Panel* panel = nullptr;
        Row row;
    };

    void follow_session();
    void follow_list(const Panel& panel, RowList& list);
    Focus focus_for(const Panel& panel) const;
    /// Whether the actor that a dock lists is on the floor in the viewport.
    bool on_floor_shown(const Panel& panel) const;
    void refresh();
    void choose(std::optional<Chosen> chosen);
    void mark_rows();

    Session& session_;
    FearPanel* fear_;
    Panel* hiding_;
    std::vector<Panel*> panels_;
    QTimer* pace_;
    std::string inspected_;
    std::optional<Chosen> chosen_;
    mutable ShelterCache shelters_;
};

}  // namespace scurry
