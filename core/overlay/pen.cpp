#include "core/overlay/pen.h"

#include <array>

namespace scurry {
namespace {

constexpr Color kCasing = Color::hex(0x101216);
constexpr double kCasingOpacity = 0.7;
constexpr float kCasingPixels = 2;
constexpr double kArrowHead = 0.05;

float width_of(Glyph glyph) {
    if (glyph == Glyph::thick_line) return 3;
    return glyph == Glyph::line || glyph == Glyph::dashes ? 1.5F : 2;
}

DrawList::Symbol symbol_of(Glyph glyph) {
    switch (glyph) {
        case Glyph::ring:
            return DrawList::Symbol::ring;
        case Glyph::cross:
            return DrawList::Symbol::cross;
        case Glyph::diamond:
            return DrawList::Symbol::diamond;
        default:
            return DrawList::Symbol::dot;
    }
}

}  // namespace

double lingering(Tick age) {
    // Squared, so that a mark stays easy to see for most of its time.
    return std::clamp(1 - square(seconds_in(age) / seconds_in(kLingerTicks)), 0.0, 1.0);
}

Pen::Pen(const Focus& focus, DrawList& list) : list_(&list), origin_(on_floor(*focus.snapshot, focus.floor, Vec2{0})) {}

Pen Pen::faded(double opacity) const {
    Pen pen = *this;
    pen.opacity_ *= opacity;
    return pen;
}

void Pen::stroke(const LegendEntry& style, std::span<const Vec3> ends) const {
    if (opacity_ <= 0) return;
    const auto pass = [&](Color color, float width) {
        for (std::size_t i = 1; i < ends.size(); i += 2) {
            if (ends[i - 1] == ends[i]) continue;
            list_->lines.push_back(
                {origin_ + ends[i - 1], origin_ + ends[i], color, width, style.glyph == Glyph::dashes});
        }
    };
    // All of the casing first, or each piece would notch the one before.
    pass(kCasing.with_opacity(kCasingOpacity * opacity_), width_of(style.glyph) + kCasingPixels);
    pass(style.color.with_opacity(opacity_), width_of(style.glyph));
}

void Pen::line(const LegendEntry& style, Vec2 from, Vec2 to) const {
    pieces(style, std::array{from, to});
}

void Pen::line(const LegendEntry& style, Vec3 from, Vec3 to) const {
    stroke(style, std::array{from, to});
}

void Pen::pieces(const LegendEntry& style, std::span<const Vec2> ends) const {
    std::vector<Vec3> lifted;
    lifted.reserve(ends.size());
    for (const Vec2 end : ends) lifted.emplace_back(end, 0);
    stroke(style, lifted);
}

void Pen::path(const LegendEntry& style, std::span<const Vec2> points) const {
    std::vector<Vec2> ends;
    for (std::size_t i = 1; i < points.size(); ++i) ends.insert(ends.end(), {points[i - 1], points[i]});
    pieces(style, ends);
}

void Pen::outline(const LegendEntry& style, const Polygon& polygon) const {
    if (polygon.empty()) return;
    Polygon closed = polygon;
    closed.push_back(polygon.front());
    path(style, closed);
}

void Pen::outline(const LegendEntry& style, const std::vector<Area>& areas) const {
    for (const Area& area : areas) {
        outline(style, area.outline);
        for (const Polygon& hole : area.holes) outline(style, hole);
    }
}

void Pen::arrow(const LegendEntry& style, Vec2 from, Vec2 to) const {
    const Vec2 back = unit_or(from - to, Vec2{0}) * std::min(kArrowHead, glm::distance(from, to) / 2);
    const Vec2 side = left_of(back) / 2.0;
    pieces(style, std::array{from, to, to, to + back + side, to, to + back - side});
}

void Pen::mark(const LegendEntry& style, Vec3 at, float size) const {
    if (opacity_ <= 0) return;
    const DrawList::Symbol symbol = symbol_of(style.glyph);
    list_->markers.push_back({origin_ + at, kCasing.with_opacity(kCasingOpacity * opacity_), symbol, size + 3});
    list_->markers.push_back({origin_ + at, style.color.with_opacity(opacity_), symbol, size});
}

void Pen::label(Color color, Vec3 at, std::string text) const {
    if (opacity_ > 0) list_->labels.push_back({origin_ + at, std::move(text), color});
}

}  // namespace scurry
