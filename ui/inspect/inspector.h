#pragma once

#include <QObject>
#include <QPointF>
#include <functional>
#include <memory>
#include <vector>

#include "core/draw/draw_list.h"
#include "core/overlay/legend.h"

class QDockWidget;

namespace scurry {

class Session;

/// The four inspection docks and what they draw in the viewport. They follow the session by themselves.
class Inspector : public QObject {
    Q_OBJECT

public:
    /// `window` owns this and the docks. The session must not change once the window is being destroyed.
    Inspector(Session& session, QWidget* window);
    ~Inspector() override;

    /// Fear, Paths, Collisions and Hiding spots, named "fear_dock", "paths_dock", "collisions_dock" and "hiding_dock".
    std::vector<QDockWidget*> docks() const;

    /// Every overlay that is on, for the session's snapshot, selection, highlight and floor.
    DrawList overlay() const;
    /// For the viewport: the legends of overlays that are pinned on while their docks, and so their legends, are hidden.
    Legend legend() const;

    /// Offers a click in the viewport. Where it hits the mark of a row (a contact, a hiding spot, the end of a rejected
    /// path), that row becomes the highlight and this returns true: the selection should then stay as it is.
    bool pick(QPointF position, const std::function<QPointF(Vec3)>& project);

signals:
    /// `overlay` or `legend` has changed for a reason that the session does not signal: a switch, or a dock showing.
    void overlay_changed();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace scurry
