#pragma once

#include <QColor>
#include <QIcon>
#include <QString>

class QLabel;

namespace scurry::theme {

bool is_light();

/// A colour as the theme in use has it. The scene and the plan stay dark in both, so they read `dark`.
struct Shade {
    QRgb dark = 0;
    QRgb light = 0;

    operator QRgb() const { return is_light() ? light : dark; }
};

inline constexpr Shade kEdge{0x17191d, 0xdde1e7};  ///< The menu bar, the status bar and what lies between docks.
inline constexpr Shade kField{0x1b1e23, 0xffffff};
inline constexpr Shade kPanel{0x23272e, 0xf2f4f7};
inline constexpr Shade kRaised{0x2d323b, 0xe3e7ec};
inline constexpr Shade kLine{0x3a404b, 0xc4cad3};
inline constexpr Shade kFaint{0x666e7c, 0x8d95a2};
inline constexpr Shade kMuted{0x9aa3b2, 0x566070};
inline constexpr Shade kText{0xd9dde4, 0x1d222a};
inline constexpr Shade kAccent{0x62a8f5, 0x1566c0};
inline constexpr Shade kChosen{0x2f4f78, 0xbcd8f7};
inline constexpr Shade kLive{0x4fd1a1, 0x0c7d57};
inline constexpr Shade kCaution{0xffb454, 0xa35a00};

/// Gives the whole application its look.
void apply();
/// It takes effect at once. The dark theme is the first.
void set_light(bool light);

/// One of resources/icons, by its name without ".svg".
QIcon icon(const QString& name, Shade color = kText);

/// A label that never takes its text for HTML. The style sheet knows the roles "muted", "notice" and "heading".
QLabel* label(const QString& text = {}, const char* role = "");

/// A tooltip that shows this text as it is, whatever a user has put in it.
QString plain_tip(const QString& text);

}  // namespace scurry::theme
