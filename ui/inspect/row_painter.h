#pragma once

#include <QColor>
#include <QRect>
#include <QString>

#include "core/overlay/table.h"

class QFont;
class QPainter;
class QWidget;

namespace scurry {

inline constexpr int kGlyphWidth = 16;
inline constexpr int kRowMargin = 5;

/// For headings, details and whatever else should stand back.
QColor faint_ink(const QWidget& widget);
QFont small_font(const QWidget& widget);
int row_height(const QWidget& widget, int lines);

/// A small picture of how the overlay draws something.
void paint_glyph(QPainter& painter, const QRect& area, const LegendEntry& entry);
/// In the font and colours of `widget`. Only a title or detail that cannot fit is shortened.
void paint_row(QPainter& painter, const QWidget& widget, const QRect& area, const Row& row);
/// All of a row, escaped so that Qt cannot take a user's name for markup.
QString tooltip_of(const Row& row);

}  // namespace scurry
