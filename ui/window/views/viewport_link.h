#pragma once

#include <QObject>
#include <QPoint>
#include <QTimer>

#include "core/edit/tools/toolbox.h"
#include "ui/session/errand.h"

class QDropEvent;

namespace scurry {

class Inspector;
class Session;
class Viewport;

/// Ties the viewport to the session: it shows the snapshot and the overlays there, and gives its pointer to the tools.
class ViewportLink : public QObject {
    Q_OBJECT

public:
    ViewportLink(Session& session, Viewport& viewport, Inspector& inspector);

    /// Whoever hands them an event calls `show_tools` after it.
    Toolbox& tools() { return tools_; }
    void show_tools();
    void use_tool(std::string name, std::unique_ptr<Tool> tool);
    void use_select_tool();
    void use_sound_tool();
    /// The tool in use is then named after the kind.
    void use_place_tool(const QString& kind);
    /// Gives the object for the key of one of the user's own tiles, or says why not.
    using OwnPieces = std::function<std::optional<Object>(const QString& key)>;
    void set_own_pieces(OwnPieces pieces) { own_pieces_ = std::move(pieces); }
    /// A tile of the catalogue that is dragged over a view, or dropped on it. False for anything else.
    bool take_drop(QDropEvent& event, const PointerEvent& pointer);
    void turn(double degrees);
    void escape();

    /// Draws under the tools' own marks, whenever the overlay is drawn.
    void add_overlay(std::function<void(DrawList&)> paint) { painters_.push_back(std::move(paint)); }
    void redraw_overlay() { overlay_due_.start(); }

    /// Selects an actor or an object, and brings it into view.
    void reveal(const std::string& id);
    /// The next animal or, with -1, the one before.
    void reveal_next_animal(int step);

signals:
    /// The tool in use, or its hint.
    void tools_changed();
    void overlay_shown(const scurry::DrawList& overlay);
    void animal_clicked();
    void menu_requested(QPoint global_position);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listen_to_session();
    void listen_to_pointer();
    void click(const PointerEvent& event);
    bool nudge(int key, bool far);
    Vec2 screen_right() const;
    void show_scene();
    void show_overlay();
    void show_badge();

    Session& session_;
    Viewport& viewport_;
    Inspector& inspector_;
    Toolbox tools_;
    Errand remaking_;
    OwnPieces own_pieces_;
    PointerEvent pressed_;  ///< A click means what was under the press: a rat may be gone by the release.
    std::vector<std::function<void(DrawList&)>> painters_;
    QTimer slow_motion_;
    QTimer overlay_due_;
};

}  // namespace scurry
