#pragma once

#include <QColor>
#include <QString>
#include <string_view>

#include "core/draw/color.h"

namespace scurry {

inline QString qt_text(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QColor qt_color(Color color) {
    return {color.r, color.g, color.b, color.a};
}

}  // namespace scurry
