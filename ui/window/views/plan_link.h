#pragma once

#include <QObject>

#include "core/edit/tools/tool.h"

class QDropEvent;
class QKeyEvent;

namespace scurry {

struct Editor;
class PlanView;

/// Ties the plan to the session, and gives its pointer to the same tools as the 3D view's.
class PlanLink : public QObject {
public:
    PlanLink(Editor& editor, PlanView& plan);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listen_to_session();
    void listen_to_pointer();
    void click();
    bool take_drop(QDropEvent& event);
    bool take_typing(QKeyEvent& event);
    bool take_arrow(const QKeyEvent& event);
    void show_scene();
    void keep_building_in_view();

    Editor& editor_;
    PlanView& plan_;
    PointerEvent pressed_;
    Bounds built_;  ///< Of the walls, when the 3D view was last fitted to them.
};

}  // namespace scurry
