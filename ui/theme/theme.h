#pragma once

#include <QColor>
#include <QIcon>
#include <QString>

class QLabel;

namespace scurry::theme {

inline constexpr QRgb kEdge = 0x17191d;  ///< The menu bar, the status bar and what lies between docks.
inline constexpr QRgb kField = 0x1b1e23;
inline constexpr QRgb kPanel = 0x23272e;
inline constexpr QRgb kRaised = 0x2d323b;
inline constexpr QRgb kLine = 0x3a404b;
inline constexpr QRgb kFaint = 0x666e7c;
inline constexpr QRgb kMuted = 0x9aa3b2;
inline constexpr QRgb kText = 0xd9dde4;
inline constexpr QRgb kAccent = 0x62a8f5;
inline constexpr QRgb kChosen = 0x2f4f78;
inline constexpr QRgb kLive = 0x4fd1a1;
inline constexpr QRgb kCaution = 0xffb454;

/// Gives the whole application its look.
void apply();

/// One of resources/icons, by its name without ".svg".
QIcon icon(const QString& name, QRgb color = kText);

/// A label that never takes its text for HTML. The style sheet knows the roles "muted", "notice" and "heading".
QLabel* label(const QString& text = {}, const char* role = "");

/// A tooltip that shows this text as it is, whatever a user has put in it.
QString plain_tip(const QString& text);

}  // namespace scurry::theme
