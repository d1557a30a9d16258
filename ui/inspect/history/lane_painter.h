#pragma once

#include <QRect>
#include <QString>

#include "core/overlay/lanes.h"

class QColor;
class QPainter;

namespace scurry {

/// Between ticks and pixels along a timeline.
struct TimeScale {
    TickRange range;
    double left = 0;
    double width = 1;

    double ticks_a_pixel() const { return static_cast<double>(range.last - range.first) / width; }
    double x_of(Tick tick) const { return left + static_cast<double>(tick - range.first) / ticks_a_pixel(); }
    Tick tick_at(double x) const { return range.first + std::llround((x - left) * ticks_a_pixel()); }
};

void paint_ruler(QPainter& painter, const TimeScale& scale, const QRect& area);
void paint_lane(QPainter& painter, const TimeScale& scale, const QRect& area, const Lane& lane);
/// A flag with its text to the right, as far as `limit`.
void paint_flag(QPainter& painter, double x, const QRect& area, const QString& text, QColor color, double limit);

}  // namespace scurry
