#pragma once

#include <QDockWidget>

#include "core/overlay/topic.h"

class QAbstractButton;
class QLayout;
class QVBoxLayout;

namespace scurry {

class FearPlot;
class RowCard;
class RowList;

/// The dock of one topic: its overlay's switches, a summary, a list and a legend. Its widgets' object names start with
/// the topic's: "fear_overlay", "fear_pin", "fear_selected", "fear_all", "fear_summary", "fear_list", "fear_legend".
class Panel : public QDockWidget {
    Q_OBJECT

public:
    Panel(Topic topic, QWidget* parent);
    ~Panel() override;

    const Topic& topic() const { return topic_; }
    RowList& list() const { return *list_; }
    /// False also while another tab is in front of it.
    bool showing() const { return showing_; }
    bool overlay_on() const;
    bool overlay_for_all() const;

    virtual void show_focus(const Focus& focus);

signals:
    /// It was shown or hidden, or one of its switches changed.
    void changed();

protected:
    /// Gives a widget its object name, and puts it above `before`.
    void insert(QWidget* widget, const char* part, QWidget* before, int stretch = 0);
    QWidget* summary() const;
    QWidget* legend() const { return legend_; }

private:
    QLayout* make_switches();
    QString name_for(const char* part) const;

    Topic topic_;
    QVBoxLayout* column_;
    QAbstractButton* overlay_ = nullptr;
    QAbstractButton* pin_ = nullptr;
    QAbstractButton* all_ = nullptr;
    RowCard* summary_;
    RowList* list_;
    QWidget* legend_;
    bool showing_ = false;
};

/// Adds "fear_levels" and "fear_plot".
class FearPanel : public Panel {
public:
    explicit FearPanel(QWidget* parent);

    RowList& levels() const { return *levels_; }
    void show_focus(const Focus& focus) override;

private:
    RowList* levels_;
    FearPlot* plot_;
};

/// Adds "hiding_shelter", for the selected furniture.
class HidingPanel : public Panel {
public:
    explicit HidingPanel(QWidget* parent);

    void show_focus(const Focus& focus) override;

private:
    RowCard* shelter_;
};

}  // namespace scurry
