#include "core/world/flight.h"

#include <array>

#include "core/level/object_shape.h"
#include "core/world/layout.h"

namespace scurry {
namespace {

constexpr double kLeastRise = 1;
constexpr double kLastRiser = 0.6;
constexpr int kTreadSamples = 40;
constexpr std::size_t kHeightBands = 7;
constexpr double kShortestRun = 0.5;

double top_at(const Form& form, Vec2 point) {
    double top = 0;
    for (const Part& part : form.parts) {
        const Prism prism = place_part(part, {}, form.elevation);
        if (prism.footprint.distance(point) <= 0) top = std::max(top, prism.top);
    }
    return top;
}

/// The middle of the treads in each band of height. What stands higher than the floor above is a rail.
std::vector<Vec3> tread_middles(const Form& form, double rise) {
    std::array<Vec3, kHeightBands> sums{};
    std::array<int, kHeightBands> counts{};
    for (int row = 0; row < kTreadSamples; ++row) {
        for (int column = 0; column < kTreadSamples; ++column) {
            const Vec2 share = (Vec2{column, row} + 0.5) / static_cast<double>(kTreadSamples);
            const Vec2 point = glm::mix(Vec2{form.hull.min}, Vec2{form.hull.max}, share);
            const double top = top_at(form, point);
            if (top <= 0 || top > rise + 0.1) continue;
            const auto band = std::min(static_cast<std::size_t>(top / rise * kHeightBands), kHeightBands - 1);
            sums[band] += Vec3{point, std::min(top, rise)};
            ++counts[band];
        }
    }
    std::vector<Vec3> middles;
    for (std::size_t band = 0; band < kHeightBands; ++band) {
        if (counts[band] > 0) middles.push_back(sums[band] / static_cast<double>(counts[band]));
    }
    return middles;
}

/// Where the stairs end, going on from a point of them.
Vec2 edge_beyond(const Form& form, Vec2 point, Vec2 way) {
    constexpr double kStep = 0.05;
    for (int i = 0; i < 12 && top_at(form, point) > 0; ++i) point += way * kStep;
    return point;
}

}  // namespace

std::optional<std::size_t> floor_reached(const Level& level, std::size_t from, double top) {
    std::optional<std::size_t> reached;
    for (std::size_t i = 0; i < level.floors.size(); ++i) {
        const Floor& floor = level.floors[i];
        const double rise = floor.elevation - level.floors[from].elevation;
        if (rise < kLeastRise || rise > top + kLastRiser || floor.walls.empty()) continue;
        if (!reached || floor.elevation > level.floors[*reached].elevation) reached = i;
    }
    return reached;
}

std::optional<Flight> flight_of(const Form& form, std::size_t furnishing, const Level& level, std::size_t floor) {
    const std::optional<std::size_t> upper = floor_reached(level, floor, form.elevation + form.hull.max.z);
    if (!upper) return std::nullopt;
    const double rise = level.floors[*upper].elevation - level.floors[floor].elevation;
    const Vec3 size = form.hull.max - form.hull.min;
    Flight flight{furnishing, floor, *upper, std::min({size.x, size.y, 1.4}) / 2, tread_middles(form, rise)};
    std::vector<Vec3>& line = flight.line;
    if (line.size() < 3 || glm::distance(Vec2{line.front()}, Vec2{line[line.size() / 2]}) < kShortestRun / 2) {
        // The parts show no steps, so it rises from its front to its back as the catalogue's does.
        const double x = (form.hull.min.x + form.hull.max.x) / 2;
        line = {{x, form.hull.min.y, 0}, {x, form.hull.max.y, rise}};
        return flight;
    }
    const Vec2 foot = edge_beyond(form, Vec2{line.front()}, flight.outward(false));
    const Vec2 head = edge_beyond(form, Vec2{line.back()}, flight.outward(true));
    line.insert(line.begin(), Vec3{foot + flight.outward(false) * 0.01, 0});
    line.emplace_back(head + flight.outward(true) * 0.01, rise);
    return flight;
}

}  // namespace scurry
