#include "ui/inspect/history/lane_painter.h"

#include <QPainter>
#include <array>

#include "core/overlay/words.h"
#include "ui/inspect/following_dock.h"
#include "ui/inspect/row_painter.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

constexpr double kRulerGap = 64;

Tick ruler_step(const TimeScale& scale) {
    constexpr std::array<Tick, 13> kSteps{3, 6, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 18'000, 36'000};
    const auto wide_enough = [&](Tick step) { return static_cast<double>(step) >= kRulerGap * scale.ticks_a_pixel(); };
    const auto* found = std::ranges::find_if(kSteps, wide_enough);
    Tick step = found != kSteps.end() ? *found : kSteps.back();
    while (!wide_enough(step)) step *= 3;
    return step;
}

void paint_stretch(QPainter& painter, const TimeScale& scale, const QRect& area, const Lane& lane,
                   const Stretch& stretch) {
    const QRectF box = QRectF(QPointF(scale.x_of(stretch.ticks.first), area.top() + 1),
                              QPointF(scale.x_of(stretch.ticks.last + 1), area.bottom()))
                           .intersected(area);
    QColor color = qt_color(color_of_state(stretch.state));
    color.setAlphaF(color.alphaF() * 0.7F);
    painter.fillRect(box, color);
    const QString name = qt_text(stretch.state).replace('_', ' ');
    const TickRange clear = clearest_part(
        lane, {std::max(stretch.ticks.first, scale.range.first), std::min(stretch.ticks.last, scale.range.last)});
    const QRectF room(QPointF(scale.x_of(clear.first), box.top()), QPointF(scale.x_of(clear.last), box.bottom()));
    if (room.width() < painter.fontMetrics().horizontalAdvance(name) + 14) return;
    painter.setPen(QColor(theme::Shade{0xffffff, theme::kText.light}));
    painter.drawText(room, Qt::AlignCenter, name);
}

}  // namespace

void paint_ruler(QPainter& painter, const TimeScale& scale, const QRect& area) {
    const Tick step = ruler_step(scale);
    for (Tick tick = scale.range.first / step * step; tick <= scale.range.last; tick += step) {
        const double x = scale.x_of(tick);
        const std::string time = words::clock(tick);
        painter.setPen(QColor(theme::kFaint));
        painter.drawLine(QLineF(x, area.top() + 3, x, area.bottom()));
        painter.setPen(QColor(theme::kMuted));
        painter.drawText(QRectF(x + 3, area.top(), kRulerGap, area.height()), Qt::AlignVCenter,
                         qt_text(step < kTickRate ? time : time.substr(0, time.size() - 3)));
    }
}

void paint_lane(QPainter& painter, const TimeScale& scale, const QRect& area, const Lane& lane) {
    for (const Stretch& stretch : lane.stretches) paint_stretch(painter, scale, area, lane, stretch);
    for (const Mark& mark : lane.marks) {
        const double x = scale.x_of(mark.tick);
        if (x < area.left() - 4 || x > area.right() + 4) continue;
        if (mark.kind == MarkKind::decision) {
            painter.fillRect(QRectF(x, area.bottom() - 3, 1, 3), QColor(255, 255, 255, 190));
            continue;
        }
        const double size = mark.kind == MarkKind::anomaly || mark.kind == MarkKind::trigger ? 1.2 : 0.7;
        painter.save();
        painter.translate(x, QRectF(area).center().y());
        painter.scale(size, size);
        paint_glyph(painter, QRect(-8, -8, 16, 16), style_of(mark.kind));
        painter.restore();
    }
}

void paint_flag(QPainter& painter, double x, const QRect& area, const QString& text, QColor color, double limit) {
    const QString shown =
        painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, static_cast<int>(limit - x) - 8);
    const QRectF flag(x, area.top() + 1, painter.fontMetrics().horizontalAdvance(shown) + 7, area.height() - 2);
    painter.fillRect(flag, color);
    painter.setPen(QColor(theme::kEdge));
    painter.drawText(flag, Qt::AlignCenter, shown);
}

}  // namespace scurry
