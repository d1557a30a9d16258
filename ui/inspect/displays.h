#pragma once

#include <QWidget>
#include <vector>

#include "core/overlay/table.h"

// The parts of a dock that only show something. Their heights do not depend on the run, so they never move a list.
namespace scurry {

/// A row on its own. Its accessible name is the row's text.
class RowCard : public QWidget {
public:
    RowCard(int lines, QWidget* parent);

    void set_row(Row row);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Row row_;
};

/// Wraps to as many lines as it needs.
class LegendView : public QWidget {
public:
    LegendView(Legend legend, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    std::vector<QRect> places() const;

    Legend legend_;
};

/// One animal's fear over the last 30 s, with the present at the right.
class FearPlot : public QWidget {
public:
    explicit FearPlot(QWidget* parent);

    void show_focus(const Focus& focus);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paint_axes(QPainter& painter, const QRectF& frame) const;

    QList<QPointF> curve_;  ///< Seconds ago, and fear.
};

}  // namespace scurry
