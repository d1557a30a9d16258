#include "ui/window/play/play_hud.h"

#include <QMap>
#include <QPainter>
#include <array>

#include "core/edit/tools/playing.h"
#include "core/level/lookup.h"
#include "core/species/loaded.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

constexpr Tick kNewsTicks = 150;
constexpr Tick kHurtTicks = 20;
constexpr qsizetype kMostNews = 3;
constexpr qsizetype kMostBelongings = 6;
constexpr int kHudMargin = 10;
constexpr int kHudRow = 19;
constexpr QRgb kBlood = 0xe5484d;
constexpr QRgb kVenom = 0xb6d83a;

constexpr auto kPlayKeys = std::to_array<std::pair<const char*, const char*>>({{"W A S D", "Walk"},
                                                                               {"Mouse, arrows", "Look"},
                                                                               {"Tab", "Free the pointer"},
                                                                               {"L", "Torch"},
                                                                               {"Shift", "Run"},
                                                                               {"C", "Crouch"},
                                                                               {"E, click", "Use, catch, throw"},
                                                                               {"F + walk", "Push"},
                                                                               {"T", "Take"},
                                                                               {"Q", "Put down"},
                                                                               {"M", "Medicine"},
                                                                               {"G", "Ghost (R up, C down)"},
                                                                               {"O", "Overlays"},
                                                                               {"H", "Hide these keys"},
                                                                               {"Space", "Pause"},
                                                                               {"Esc", "Leave"}});

void paint_plate(QPainter& painter, const QRect& area, const QColor& color = {18, 21, 27, 190}) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(area, 5, 5);
}

void write_on_hud(QPainter& painter, const QRect& area, const QString& text, QRgb color,
                  Qt::Alignment side = Qt::AlignLeft) {
    painter.setPen(QColor(color));
    painter.drawText(area, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
}

/// One line on a plate of its own, whose middle is at `middle`.
void paint_caption(QPainter& painter, QPoint middle, const QString& key, const QString& text) {
    const int key_width = key.isEmpty() ? 0 : painter.fontMetrics().horizontalAdvance(key) + 10;
    const int width = std::min(painter.fontMetrics().horizontalAdvance(text) + 2, 2 * middle.x() - 60) + key_width;
    const QRect line(middle.x() - width / 2, middle.y() - kHudRow / 2, width, kHudRow);
    paint_plate(painter, line.adjusted(-9, -2, 9, 2));
    write_on_hud(painter, line, key, theme::kAccent.dark);
    write_on_hud(painter, line.adjusted(key_width, 0, 0, 0), text, theme::kText.dark);
}

QStringList counted(const std::vector<std::string>& kinds) {
    QMap<QString, int> counts;
    for (const std::string& kind : kinds) ++counts[qt_text(readable(kind))];
    QStringList lines;
    for (const auto& [name, count] : counts.asKeyValueRange())
        lines << (count == 1 ? name : QString("%1 × %2").arg(name, QString::number(count)));
    if (lines.size() <= kMostBelongings) return lines;
    return lines.first(kMostBelongings - 1) << QObject::tr("and %1 more").arg(lines.size() - kMostBelongings + 1);
}

}  // namespace

PlayHud::PlayHud(QWidget* viewport) : QWidget(viewport) {
    setObjectName("play_hud");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void PlayHud::follow(const Snapshot& snapshot, const ActorView& player) {
    const PlayerView view = player.player.value_or(PlayerView{});
    Shown next{.health = static_cast<int>(std::ceil(view.health * 100 - 1e-6)),
               .poisoned = view.poisoned,
               .ghost = view.ghost,
               .dead = conduct_of(player.state, player.kind) == Conduct::dead,
               .hurt = view.hurt_at != 0 && snapshot.tick - view.hurt_at < kHurtTicks,
               .money = QString("$%1").arg(view.money),
               .belongings = counted(view.inventory)};
    const auto prompt = [&](const char* key, std::string_view verb, const std::string& id) {
        next.prompts.emplace_back(key, qt_text(readable(verb) + " " + snapshot.name_of(id)));
    };
    if (!view.use.empty()) prompt("E", view.use == "switch" ? "flip" : view.use, view.usable);
    if (!view.takeable.empty() && view.use != "take") prompt("T", "take", view.takeable);
    for (const std::string& line : news_for(snapshot, player, snapshot.tick - kNewsTicks)) next.news << qt_text(line);
    next.news = next.news.last(std::min(next.news.size(), kMostNews));
    if (next == shown_) return;
    shown_ = std::move(next);

    QStringList spoken{tr("Health %1%").arg(shown_.health), shown_.money};
    for (const auto& [key, effect] : shown_.prompts) spoken << key + ": " + effect;
    setAccessibleDescription((spoken + shown_.belongings + shown_.news).join('\n'));
    update();
}

void PlayHud::toggle_keys() {
    shows_keys_ = !shows_keys_;
    update();
}

void PlayHud::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (shown_.dead || shown_.hurt) painter.fillRect(rect(), QColor(150, 10, 15, shown_.dead ? 130 : 70));
    if (shown_.ghost) painter.fillRect(rect(), QColor(190, 220, 255, 36));
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPixelSize(12);
    painter.setFont(small);
    paint_status(painter);
    paint_keys(painter);
    paint_middle(painter);
}

void PlayHud::paint_status(QPainter& painter) const {
    const int rows = 2 + static_cast<int>(shown_.belongings.size());
    const QRect plate(kHudMargin, height() - kHudMargin - rows * kHudRow - 10, 200, rows * kHudRow + 10);
    paint_plate(painter, plate);
    QRect line(plate.left() + 10, plate.top() + 5, plate.width() - 20, kHudRow);
    for (const QString& belonging : shown_.belongings) {
        write_on_hud(painter, line, belonging, theme::kMuted.dark);
        line.translate(0, kHudRow);
    }
    const QString health = shown_.poisoned ? tr("Poisoned, %1%") : tr("Health %1%");
    write_on_hud(painter, line, health.arg(shown_.health), shown_.poisoned ? kVenom : theme::kText.dark);
    write_on_hud(painter, line, shown_.money, theme::kCaution.dark, Qt::AlignRight);
    QRect bar = line.translated(0, kHudRow).adjusted(0, 3, 0, -6);
    paint_plate(painter, bar, QColor(theme::kLine.dark));
    bar.setWidth(bar.width() * shown_.health / 100);
    const QRgb sound = shown_.health > 30 ? theme::kLive.dark : kBlood;
    paint_plate(painter, bar, QColor(shown_.poisoned ? kVenom : sound));
}

void PlayHud::paint_middle(QPainter& painter) const {
    const QPoint middle = rect().center();
    QPoint at{middle.x(), height() - 100};
    for (auto line = shown_.news.rbegin(); line != shown_.news.rend(); ++line, at.ry() -= kHudRow + 7)
        paint_caption(painter, at, {}, *line);
    if (shown_.dead) return paint_caption(painter, middle, {}, tr("You died. Starting again…"));

    painter.setPen(QColor(0, 0, 0, 150));
    painter.setBrush(QColor(shown_.prompts.isEmpty() ? 0xffffff : theme::kAccent.dark));
    painter.drawEllipse(QPointF(middle), 3, 3);
    at = middle + QPoint(0, 44);
    for (const auto& [key, effect] : shown_.prompts) {
        paint_caption(painter, at, key, effect);
        at.ry() += kHudRow + 7;
    }
}

void PlayHud::paint_keys(QPainter& painter) const {
    constexpr int kKeyRow = 16;
    constexpr int kKeyColumn = 84;
    constexpr int kWidth = 232;
    if (!shows_keys_) return paint_caption(painter, {width() - 48, kHudMargin + kHudRow / 2}, "H", tr("Keys"));
    const QRect plate(width() - kHudMargin - kWidth, kHudMargin, kWidth,
                      kKeyRow * static_cast<int>(kPlayKeys.size()) + 12);
    paint_plate(painter, plate);
    QFont smaller = painter.font();
    smaller.setPixelSize(11);
    painter.save();
    painter.setFont(smaller);
    QRect line(plate.left() + 10, plate.top() + 6, plate.width() - 16, kKeyRow);
    for (const auto& [keys, effect] : kPlayKeys) {
        write_on_hud(painter, line, keys, theme::kAccent.dark);
        write_on_hud(painter, line.adjusted(kKeyColumn, 0, 0, 0), effect, theme::kText.dark);
        line.translate(0, kKeyRow);
    }
    painter.restore();
}

}  // namespace scurry
