#include "ui/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QSvgRenderer>
#include <utility>

namespace scurry::theme {
namespace {

bool light_in_use = false;

/// Fusion, without the stock icons on the buttons of dialogs.
class Style final : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup) return 0;
        if (hint == SH_EtchDisabledText || hint == SH_UnderlineShortcut) return 0;
        return QProxyStyle::styleHint(hint, option, widget, result);
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override {
        if (which == SP_MessageBoxWarning || which == SP_MessageBoxCritical) return icon("warning", kCaution);
        if (which == SP_LineEditClearButton) return icon("close", kMuted);
        if (which == SP_ToolBarHorizontalExtensionButton) return icon("chevron-down");
        if (which == SP_ArrowBack) return icon("undo");
        if (which == SP_ArrowForward) return icon("redo");
        if (which == SP_FileDialogToParent) return icon("chevron-up");
        if (which == SP_FileDialogNewFolder) return icon("open");
        return QProxyStyle::standardIcon(which, option, widget);
    }
};

QByteArray read_resource(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray{};
}

QPalette palette_in_use() {
    using Role = QPalette::ColorRole;
    QPalette palette{QColor(kRaised), QColor(kPanel)};
    const auto set = [&palette](std::initializer_list<Role> roles, QRgb color, QPalette::ColorGroup group) {
        for (const Role role : roles) palette.setColor(group, role, QColor(color));
    };
    set({Role::WindowText, Role::Text, Role::ButtonText, Role::ToolTipText}, kText, QPalette::All);
    set({Role::WindowText, Role::Text, Role::ButtonText}, kFaint, QPalette::Disabled);
    set({Role::HighlightedText, Role::BrightText}, Shade{0xffffff, kText.light}, QPalette::All);
    set({Role::Base}, kField, QPalette::All);
    set({Role::AlternateBase}, kPanel, QPalette::All);
    set({Role::ToolTipBase}, kRaised, QPalette::All);
    set({Role::Mid, Role::Midlight, Role::Light}, kLine, QPalette::All);
    set({Role::Highlight}, kChosen, QPalette::All);
    set({Role::Link}, kAccent, QPalette::All);
    set({Role::PlaceholderText}, kMuted, QPalette::All);
    return palette;
}

QString style_sheet() {
    QString sheet = QString::fromUtf8(read_resource(":/theme.qss"));
    const std::initializer_list<std::pair<const char*, QRgb>> colors{
        {"@edge", kEdge},     {"@field", kField},   {"@panel", kPanel},    {"@raised", kRaised},
        {"@line", kLine},     {"@faint", kFaint},   {"@muted", kMuted},    {"@text", kText},
        {"@accent", kAccent}, {"@chosen", kChosen}, {"@caution", kCaution}};
    for (const auto& [name, color] : colors) sheet.replace(name, QColor(color).name());
    return sheet;
}

QPixmap draw_icon(QByteArray svg, QRgb color, int pixels) {
    svg.replace(QColor(kText.dark).name().toUtf8(), QColor(color).name().toUtf8());
    QPixmap pixmap(pixels, pixels);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(svg).render(&painter);
    return pixmap;
}

/// Draws in the theme that is in use when it is painted.
class IconEngine final : public QIconEngine {
public:
    IconEngine(QString name, Shade color) : name_(std::move(name)), color_(color) {}

    QIconEngine* clone() const override { return new IconEngine(name_, color_); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QRgb color = mode == QIcon::Disabled ? kFaint : color_;
        const int pixels = std::min(size.width(), size.height());
        const QString key = QString("%1 %2 %3").arg(name_).arg(color).arg(pixels);
        QPixmap drawn;
        if (pixels <= 0 || QPixmapCache::find(key, &drawn)) return drawn;
        drawn = draw_icon(read_resource(":/icons/" + name_ + ".svg"), color, pixels);
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(area.width(), area.height());
        painter->drawPixmap(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, area),
                            pixmap(area.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString name_;
    Shade color_;
};

void dress() {
    // A style sheet holds on to the palette that it was set over.
    qApp->setStyleSheet({});
    QApplication::setPalette(palette_in_use());
    qApp->setStyleSheet(style_sheet());
}

}  // namespace

bool is_light() {
    return light_in_use;
}

void set_light(bool light) {
    if (std::exchange(light_in_use, light) != light) dress();
}

void apply() {
    QApplication::setStyle(new Style);
    dress();
    QApplication::setWindowIcon(icon("scurry").pixmap(64));
}

QIcon icon(const QString& name, Shade color) {
    return QIcon(new IconEngine(name, color));
}

QLabel* label(const QString& text, const char* role) {
    auto* result = new QLabel;
    result->setTextFormat(Qt::PlainText);
    result->setText(text);
    result->setProperty("role", role);
    return result;
}

QString plain_tip(const QString& text) {
    // Qt wraps a tooltip very narrowly, which only a long one is worth.
    constexpr qsizetype kLongestUnwrapped = 120;
    const QString wrap = text.size() > kLongestUnwrapped ? "pre-wrap" : "pre";
    return "<p style='white-space:" + wrap + "'>" + text.toHtmlEscaped() + "</p>";
}

}  // namespace scurry::theme
