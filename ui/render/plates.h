#pragma once

#include <QImage>
#include <QString>
#include <vector>

#include "core/draw/color.h"

namespace scurry::render {

/// Lines of plain text on a dark, rounded plate: a label, the badge or the legend.
struct Plate {
    enum class Style : std::uint8_t { label, badge, legend };
    struct Row {
        Color color;  ///< Of a label's text, and of the swatch beside any other.
        QString text;

        bool operator==(const Row&) const = default;
    };

    Style style = Style::label;
    std::vector<Row> rows;

    /// In logical pixels.
    QSize size() const;
    /// Premultiplied RGBA.
    QImage paint(double pixel_ratio) const;

    bool operator==(const Plate&) const = default;
};

}  // namespace scurry::render
