#include "core/analysis/export/pictures.h"

#include <fmt/core.h>

#include "core/analysis/export/canvas.h"

namespace scurry {
namespace {

constexpr ChartColors kOnPaper;
constexpr double kMapMargin = 20;
constexpr double kMapTop = 58;
constexpr double kMapBottom = 64;
constexpr Vec2 kMapRoom{760, 620};
constexpr double kNarrowestMap = 520;

/// Takes one rectangle onto another, with y turned over.
struct Framing {
    Bounds from;
    Bounds onto;

    Vec2 operator()(Vec2 point) const {
        const Vec2 share = (point - from.low) / glm::max(from.size(), Vec2{1e-9});
        return onto.low + onto.size() * Vec2{share.x, 1 - share.y};
    }
    std::vector<Vec2> operator()(std::vector<Vec2> points) const {
        for (Vec2& point : points) point = (*this)(point);
        return points;
    }
};

void draw_scale(Canvas& canvas, const HeatMap& map, Vec2 corner) {
    constexpr int kSwatches = 25;
    constexpr Vec2 kSwatch{10, 12};
    const HeatScale scale{map};
    const std::vector<double> stops = scale.stops(kSwatches);
    for (std::size_t i = 0; i < stops.size(); ++i) {
        const Vec2 at = corner + Vec2{static_cast<double>(i) * kSwatch.x, 0};
        canvas.fill_box(at, at + kSwatch, scale.color_of(stops[i]));
        if (i % 6 == 0) canvas.text(at + Vec2{kSwatch.x / 2, 26}, short_number(stops[i]), 10, kOnPaper.ink, 0.5);
    }
    const bool marks_unused = map.kind == MapKind::cover_use && !map.is_difference;
    canvas.text(corner + Vec2{kSwatches * kSwatch.x + 10, 10},
                fmt::format("{}{}", info_of(map.kind).unit, marks_unused ? "; orange: never used" : ""), 11,
                kOnPaper.ink);
}

struct Bands {
    std::vector<Vec2> means;
    std::vector<Vec2> band;
    Bounds bounds;
};

Bands bands_of(const Sweep& sweep, std::size_t figure) {
    Bands bands;
    const std::vector<double> values = sweep.plan.values();
    for (std::size_t i = 0; i < sweep.runs.size(); ++i) {
        bands.bounds.add(Vec2{values[i], 0});
        const Spread spread = spread_of(sweep.runs[i], figure);
        if (spread.runs == 0) continue;
        const double margin = spread.runs > 1 ? spread.margin : 0;
        bands.means.emplace_back(values[i], spread.mean);
        bands.band.emplace_back(values[i], spread.mean + margin);
        bands.band.emplace(bands.band.begin(), values[i], std::max(spread.mean - margin, 0.0));
        bands.bounds.add(bands.band.back());
    }
    return bands;
}

/// 1, 2 or 5 times a power of ten, of which at most five reach that far.
double grid_step(double top) {
    const double power = std::pow(10, std::floor(std::log10(top / 5)));
    for (const double times : {1, 2, 5}) {
        if (times * power * 5 >= top) return times * power;
    }
    return 10 * power;
}

}  // namespace

std::string map_png(const FloorPlan& plan, const HeatMap& map, const std::string& caption) {
    const Bounds floor = plan.bounds.empty() ? Bounds::around({0, 0}, 1) : plan.bounds;
    const Vec2 drawn = floor.size() * std::min(kMapRoom.x / floor.size().x, kMapRoom.y / floor.size().y);
    const Vec2 size{std::max(drawn.x + 2 * kMapMargin, kNarrowestMap), drawn.y + kMapTop + kMapBottom};
    const Vec2 corner{(size.x - drawn.x) / 2, kMapTop};
    const Framing frame{floor, {corner, corner + drawn}};

    Canvas canvas{size, kOnPaper.paper};
    for (const Footprint& piece : plan.furniture) canvas.fill(frame(piece.outline()), Color::hex(0xEFEDE8));
    for (const HeatStrip& strip : strips_of(map))
        canvas.fill_box(frame(strip.bounds.low), frame(strip.bounds.high), strip.color);
    for (const Footprint& piece : plan.furniture)
        canvas.stroke(frame(piece.outline()), kOnPaper.ink.with_opacity(0.55), 0.6, true);
    for (const Solid& solid : plan.structure)
        canvas.fill(frame(solid.footprint.outline()),
                    solid.kind == Obstacle::wall ? kOnPaper.ink : Color::hex(0x8A6A4A));
    canvas.text({kMapMargin, 26}, std::string{info_of(map.kind).title} + (map.is_difference ? ": the change" : ""), 16,
                kOnPaper.ink);
    canvas.text({kMapMargin, 44}, caption, 11, kOnPaper.ink.with_opacity(0.7));
    draw_scale(canvas, map, {kMapMargin + 6, size.y - kMapBottom + 18});
    return canvas.png();
}

std::string sweep_png(const Sweep& sweep, std::size_t figure, Vec2 size, const ChartColors& colors) {
    Bands bands = bands_of(sweep, figure);
    const double step = grid_step(bands.bounds.high.y > 0 ? bands.bounds.high.y : 1);
    const int lines = std::max(static_cast<int>(std::ceil(bands.bounds.high.y / step)), 1);
    bands.bounds.high.y = lines * step;
    const Framing frame{bands.bounds, {{44, 34}, size - Vec2{22, 42}}};

    Canvas canvas{size, colors.paper};
    canvas.text({10, 19}, heading_of(kFigures.at(figure)), 13, colors.ink);
    for (int i = 0; i <= lines; ++i) {
        const std::vector<Vec2> ends = frame({{bands.bounds.low.x, i * step}, {bands.bounds.high.x, i * step}});
        canvas.stroke(ends, colors.ink.with_opacity(i == 0 ? 0.7 : 0.15), 1);
        canvas.text(ends.front() + Vec2{-7, 4}, short_number(i * step), 10, colors.ink, 1);
    }
    const std::vector<double> values = sweep.plan.values();
    for (std::size_t i = 0; i < values.size(); i += values.size() / 8 + 1)
        canvas.text(frame(Vec2{values[i], 0}) + Vec2{0, 16}, short_number(values[i]), 10, colors.ink, 0.5);
    canvas.text({frame.onto.centre().x, size.y - 8}, sweep.plan.key, 11, colors.ink, 0.5);
    canvas.fill(frame(bands.band), colors.line.with_opacity(0.2));
    canvas.stroke(frame(bands.means), colors.line, 2);
    for (const Vec2 mean : frame(bands.means)) canvas.dot(mean, 3, colors.line);
    return canvas.png();
}

}  // namespace scurry
