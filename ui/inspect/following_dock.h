#pragma once

#include <QDockWidget>
#include <QTimer>
#include <functional>
#include <string>

#include "core/draw/draw_list.h"
#include "core/overlay/focus.h"

class QAbstractButton;
class QBoxLayout;
class QComboBox;
class QLabel;

namespace scurry {

class Session;

/// A dock that follows the tick that is shown and the inspected animal, and does no work while it is hidden. Its
/// widgets' object names start with its own: "why_dock" has "why_sentence".
class FollowingDock : public QDockWidget {
public:
    ~FollowingDock() override;

    /// False also while another tab is in front of it.
    bool showing() const { return showing_; }
    virtual void draw(DrawList& /*list*/) const {}

    std::function<void()> redraw_overlay = [] {};

protected:
    /// While the run plays, it is refreshed only every `pace` milliseconds.
    FollowingDock(Session& session, const char* name, const QString& title, int pace, QWidget* parent);

    virtual void refresh() = 0;
    void refresh_if_showing();
    Session& session() const { return session_; }
    const std::string& inspected() const { return inspected_; }
    Focus focus() const;
    /// Pauses at that tick, and selects the actor, if there is one.
    void go_to(Tick tick, const std::string& actor);
    /// Lists "anyone", with no data, and then each actor, with its id. The choice stays.
    void list_actors(QComboBox& picker, const QString& anyone) const;

    QBoxLayout& column() const { return *column_; }
    QBoxLayout* add_line();
    template <class Widget>
    Widget* add(QBoxLayout* layout, const char* part, Widget* widget, int stretch = 0) {
        place(layout, part, widget, stretch);
        return widget;
    }
    QAbstractButton* add_button(QBoxLayout* line, const char* part, const QString& text, const QString& tip,
                                const std::function<void()>& act);
    /// It shows the action's icon; or `text`, where that is given.
    void add_button(QBoxLayout* line, QAction* action, const QString& text = {});
    QComboBox* add_picker(QBoxLayout* line, const char* part, const QString& tip, int letters);
    /// It is cut off rather than make the dock wider.
    QLabel* add_label(QBoxLayout* layout, const char* part, const char* role = "", int stretch = 0);

private:
    void place(QBoxLayout* layout, const char* part, QWidget* widget, int stretch);

    Session& session_;
    QString name_;
    QBoxLayout* column_;
    QTimer pace_;
    std::string inspected_;
    bool showing_ = false;
};

}  // namespace scurry
