#include "ui/inspect/displays.h"

#include <QPainter>

#include "core/overlay/palette.h"
#include "ui/inspect/row_painter.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

constexpr int kPlotSeconds = 30;

QString text_of(const LegendEntry& entry) {
    return qt_text(entry.text);
}

}  // namespace

RowCard::RowCard(int lines, QWidget* parent) : QWidget(parent) {
    setFixedHeight(row_height(*this, lines));
}

void RowCard::set_row(Row row) {
    row_ = std::move(row);
    setAccessibleName(qt_text(row_.text()));
    setToolTip(tooltip_of(row_));
    update();
}

void RowCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint_row(painter, *this, contentsRect(), row_);
}

LegendView::LegendView(Legend legend, QWidget* parent) : QWidget(parent), legend_(std::move(legend)) {
    setFont(small_font(*this));
    setAccessibleName("Legend");
}

std::vector<QRect> LegendView::places() const {
    std::vector<QRect> places;
    QPoint corner(kRowMargin, 2);
    for (const LegendEntry& entry : legend_) {
        const QSize size(kGlyphWidth + 3 + fontMetrics().horizontalAdvance(text_of(entry)), fontMetrics().height() + 1);
        if (corner.x() > kRowMargin && corner.x() + size.width() > width()) {
            corner = {kRowMargin, corner.y() + size.height()};
        }
        places.emplace_back(corner, size);
        corner.rx() += size.width() + 9;
    }
    return places;
}

void LegendView::resizeEvent(QResizeEvent* /*event*/) {
    setFixedHeight(places().back().bottom() + 3);
}

void LegendView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(faint_ink(*this));
    const std::vector<QRect> areas = places();
    for (std::size_t i = 0; i < areas.size(); ++i) {
        paint_glyph(painter, QRect(areas[i].topLeft(), QSize(kGlyphWidth, areas[i].height())), legend_[i]);
        painter.drawText(areas[i], Qt::AlignRight | Qt::AlignVCenter, text_of(legend_[i]));
    }
}

FearPlot::FearPlot(QWidget* parent) : QWidget(parent) {
    setFont(small_font(*this));
    setMinimumHeight(fontMetrics().height() * 7 / 2);
    setMaximumHeight(fontMetrics().height() * 9);
    setAccessibleName("Fear over time");
}

void FearPlot::show_focus(const Focus& focus) {
    curve_.clear();
    if (const auto subject = focus.inspected(); subject && subject->actor.fearful) {
        const std::vector<float>& samples = subject->notes.fear;
        curve_.emplace_back(0, subject->actor.fear);
        Tick age = focus.snapshot->tick % kSampleTicks;
        for (auto fear = samples.rbegin(); fear != samples.rend(); ++fear, age += kSampleTicks) {
            if (seconds_in(age) <= kPlotSeconds) curve_.emplace_back(seconds_in(age), *fear);
        }
    }
    update();
}

void FearPlot::paint_axes(QPainter& painter, const QRectF& frame) const {
    painter.fillRect(frame, palette().color(QPalette::Base));
    const QRectF left(0, frame.top() - 2, frame.left() - 4, frame.height() + 4);
    const QRectF below(frame.left(), frame.bottom(), frame.width(), fontMetrics().height());
    painter.setPen(faint_ink(*this));
    painter.drawText(left, Qt::AlignRight | Qt::AlignTop, "1");
    painter.drawText(left, Qt::AlignRight | Qt::AlignBottom, "0");
    painter.drawText(below, Qt::AlignLeft, QString("%1 s ago").arg(kPlotSeconds));
    painter.drawText(below, Qt::AlignHCenter, QString::number(kPlotSeconds / 2));
    painter.drawText(below, Qt::AlignRight, "now");

    painter.setPen(palette().color(QPalette::Button));
    painter.drawLine(QLineF(frame.left(), frame.center().y(), frame.right(), frame.center().y()));
    for (int seconds = 5; seconds < kPlotSeconds; seconds += 5) {
        const double x = frame.right() - frame.width() * seconds / kPlotSeconds;
        painter.drawLine(QLineF(x, frame.top(), x, frame.bottom()));
    }
}

void FearPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRectF frame = QRectF(rect()).adjusted(kRowMargin + fontMetrics().horizontalAdvance('0') + 4, 2, -kRowMargin,
                                                 -fontMetrics().height());
    paint_axes(painter, frame);
    if (curve_.empty()) return;

    const QTransform to_frame(-frame.width() / kPlotSeconds, 0, 0, -frame.height(), frame.right(), frame.bottom());
    const QPolygonF line = to_frame.map(QPolygonF(curve_));
    QPolygonF under = line;
    under << QPointF(line.back().x(), frame.bottom()) << frame.bottomRight();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(qt_color(palette::kOrange.with_opacity(0.25)));
    painter.drawPolygon(under);
    painter.setPen(QPen(qt_color(palette::kOrange), 1.5));
    painter.drawPolyline(line);
}

}  // namespace scurry
