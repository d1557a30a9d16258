#include "ui/render/plates.h"

#include <QFontMetrics>
#include <QPainter>

namespace scurry::render {
namespace {

constexpr int kWidestText = 340;

struct PlateLayout {
    explicit PlateLayout(Plate::Style style) {
        const bool label = style == Plate::Style::label;
        font.setPixelSize(style == Plate::Style::badge ? 13 : 11);
        font.setBold(style == Plate::Style::badge);
        margin = label ? QSize{5, 1} : QSize{10, 5};
        swatch = label ? 0 : 16;
        row_height = QFontMetrics{font}.height() + (label ? 1 : 3);
    }

    QFont font;
    QSize margin;
    int swatch;
    int row_height;
};

/// Dark colours are lightened until they can be read on the plate.
QColor ink_for(Color color) {
    const QColor ink{color.r, color.g, color.b};
    return QColor::fromHslF(ink.hslHueF(), ink.hslSaturationF(), std::max(ink.lightnessF(), 0.66F));
}

}  // namespace

QSize Plate::size() const {
    const PlateLayout layout{style};
    const QFontMetrics metrics{layout.font};
    int width = 0;
    for (const Row& row : rows) width = std::max(width, metrics.horizontalAdvance(row.text) + 1);
    return QSize{layout.swatch + std::min(width, kWidestText), layout.row_height * static_cast<int>(rows.size())} +
           layout.margin * 2;
}

QImage Plate::paint(double pixel_ratio) const {
    const PlateLayout layout{style};
    const QRect whole{{}, size()};
    QImage image{whole.size() * pixel_ratio, QImage::Format_RGBA8888_Premultiplied};
    image.setDevicePixelRatio(pixel_ratio);
    image.fill(Qt::transparent);

    QPainter painter{&image};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(layout.font);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor{18, 21, 27, 205});
    painter.drawRoundedRect(whole, 5, 5);

    QRect line{layout.margin.width(), layout.margin.height(), whole.width(), layout.row_height};
    for (const Row& row : rows) {
        if (layout.swatch > 0) {
            const double rounding = style == Style::badge ? 5 : 2;
            painter.setPen(QColor{255, 255, 255, 70});
            painter.setBrush(QColor{row.color.r, row.color.g, row.color.b});
            painter.drawRoundedRect(QRectF(line.left(), line.center().y() - 4, 10, 10), rounding, rounding);
        }
        painter.setPen(layout.swatch > 0 ? QColor{236, 239, 244} : ink_for(row.color));
        painter.drawText(line.translated(layout.swatch, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(row.text, Qt::ElideRight, kWidestText));
        line.translate(0, layout.row_height);
    }
    return image;
}

}  // namespace scurry::render
