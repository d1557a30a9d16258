#include "ui/inspect/row_painter.h"

#include <QPainter>
#include <QPainterPath>
#include <QWidget>

#include "core/overlay/palette.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

constexpr int kWordGap = 6;
constexpr int kBarHeight = 3;

int width_in(const QFont& font, const std::string& text) {
    return QFontMetrics(font).horizontalAdvance(qt_text(text));
}

/// Writes at one end of `space`, and takes what it used off that end.
void write_into(QPainter& painter, QRect& space, const std::string& text, Qt::Alignment end,
                Qt::TextElideMode cut = Qt::ElideRight) {
    if (text.empty() || space.width() <= 0) return;
    const QFontMetrics metrics = painter.fontMetrics();
    const QString shown = metrics.elidedText(qt_text(text).simplified(), cut, space.width());
    painter.drawText(space, static_cast<int>((end | Qt::AlignVCenter).toInt()), shown);
    const int used = metrics.horizontalAdvance(shown) + kWordGap;
    space.adjust(end == Qt::AlignLeft ? used : 0, 0, end == Qt::AlignLeft ? 0 : -used, 0);
}

/// Right-aligned in equal shares of the width, so that they line up from row to row.
void write_columns(QPainter& painter, const QRect& space, const std::vector<std::string>& columns) {
    const int count = static_cast<int>(columns.size());
    for (int i = 0; i < count; ++i) {
        const QRect cell(space.left(), space.top(), space.width() * (i + 1) / count, space.height());
        const QString text = qt_text(columns[static_cast<std::size_t>(i)]);
        painter.drawText(cell, Qt::AlignRight | Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, space.width() / count));
    }
}

void paint_bar(QPainter& painter, const QWidget& widget, const QRectF& track, double share) {
    painter.fillRect(track, widget.palette().color(QPalette::Button));
    painter.fillRect(track.adjusted(0, 0, (share - 1) * track.width(), 0), qt_color(palette::kOrange));
}

/// Around the origin.
QPainterPath shape_of(Glyph glyph) {
    QPainterPath path;
    const auto lines = [&path](const QPolygonF& points) { path.addPolygon(points); };
    switch (glyph) {
        case Glyph::arrow:
            lines({{-7, 0}, {7, 0}});
            lines({{3, -3}, {7, 0}, {3, 3}});
            break;
        case Glyph::wave:
            path.moveTo(-7, 0);
            path.cubicTo(-2, -12, 2, 12, 7, 0);
            break;
        case Glyph::dot:
        case Glyph::ring:
            path.addEllipse({0, 0}, 4, 4);
            break;
        case Glyph::cross:
            lines({{-4, -4}, {4, 4}});
            lines({{-4, 4}, {4, -4}});
            break;
        case Glyph::diamond:
            lines({{-6, 0}, {0, -6}, {6, 0}, {0, 6}});
            break;
        case Glyph::patch:
            path.addRoundedRect(-6, -4, 12, 8, 2, 2);
            break;
        case Glyph::ramp:
            path.addRoundedRect(-8, -4, 16, 8, 4, 4);
            break;
        default:
            lines({{-7, 0}, {7, 0}});
    }
    return path;
}

}  // namespace

QColor faint_ink(const QWidget& widget) {
    QColor ink = widget.palette().color(QPalette::Text);
    ink.setAlphaF(0.7F);
    return ink;
}

QFont small_font(const QWidget& widget) {
    QFont font = widget.font();
    font.setPixelSize(std::max(11, QFontInfo(font).pixelSize() * 9 / 10));
    return font;
}

int row_height(const QWidget& widget, int lines) {
    return widget.fontMetrics().height() + (lines - 1) * QFontMetrics(small_font(widget)).height() + 5;
}

void paint_glyph(QPainter& painter, const QRect& area, const LegendEntry& entry) {
    // White and yellow, which stand out in the scene, would vanish on a light dock.
    QColor ink = qt_color(entry.color);
    if (theme::is_light() && qGray(ink.rgb()) > 190) ink = ink.darker(165);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(area).center());
    const QPainterPath shape = shape_of(entry.glyph);
    if (entry.glyph == Glyph::ramp) {
        QLinearGradient ramp(-8, 0, 8, 0);
        for (const double share : {0.0, 0.5, 1.0}) ramp.setColorAt(share, qt_color(palette::ramp(share)));
        painter.fillPath(shape, ramp);
    } else if (entry.glyph == Glyph::dot || entry.glyph == Glyph::diamond) {
        painter.fillPath(shape, ink);
    } else {
        QPen pen(ink, entry.glyph == Glyph::thick_line ? 3.5 : 1.7, Qt::SolidLine, Qt::FlatCap);
        if (entry.glyph == Glyph::dashes) pen.setDashPattern({2, 1.2});
        painter.strokePath(shape, pen);
    }
    painter.restore();
}

void paint_row(QPainter& painter, const QWidget& widget, const QRect& area, const Row& row) {
    painter.save();
    const QColor faint = faint_ink(widget);
    const QColor ink = row.faint ? faint : widget.palette().color(QPalette::Text);
    const QRect inside = area.adjusted(kRowMargin, row.bar ? 0 : 2, -kRowMargin, -2);
    QRect first(inside.topLeft(), QSize(inside.width(), widget.fontMetrics().height()));
    QRect second = inside.adjusted(0, first.height(), 0, 0);
    const QRect columns = row.title.empty() ? first : second;
    if (row.gone) painter.setOpacity(0.45);
    if (row.bar) {
        paint_bar(painter, widget, QRectF(inside.left(), inside.bottom() - 2, inside.width(), kBarHeight), *row.bar);
    }
    if (row.mark.glyph != Glyph::none) {
        paint_glyph(painter, QRect(first.topLeft(), QSize(kGlyphWidth, first.height())), row.mark);
        first.setLeft(first.left() + kGlyphWidth + 4);
        second.setLeft(first.left());
    }

    QFont title_font = widget.font();
    title_font.setBold(row.strong);
    painter.setPen(ink);
    painter.setFont(widget.font());
    const int note_width = width_in(small_font(widget), row.note);
    // A bar shows the value too, so a long name may have its room.
    const int needed = width_in(title_font, row.title) + note_width + width_in(widget.font(), row.value) + 2 * kWordGap;
    if (!row.bar || needed < first.width()) write_into(painter, first, row.value, Qt::AlignRight);
    // However long the title is, the note keeps up to half of the line.
    const int kept = row.note.empty() ? 0 : std::min(note_width + kWordGap + 1, first.width() / 2);
    first.adjust(0, 0, -kept, 0);
    painter.setFont(title_font);
    write_into(painter, first, row.title, Qt::AlignLeft, Qt::ElideMiddle);
    first.adjust(0, 0, kept, 0);

    painter.setFont(small_font(widget));
    write_columns(painter, columns, row.columns);
    painter.setPen(faint);
    write_into(painter, first, row.note, Qt::AlignLeft);
    write_into(painter, second, row.detail, Qt::AlignLeft);
    painter.restore();
}

QString tooltip_of(const Row& row) {
    return "<qt>" + qt_text(row.text()).toHtmlEscaped() + "</qt>";
}

}  // namespace scurry
