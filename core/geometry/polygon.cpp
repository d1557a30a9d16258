#include "core/geometry/polygon.h"

#include <algorithm>
#include <clipper.hpp>
#include <iterator>
#include <span>

namespace scurry {
namespace {

namespace clipper = ClipperLib;

constexpr double kUnitsPerMetre = 10'000;
constexpr std::size_t kFewAreas = 128;
constexpr std::size_t kManyAreas = 1000;

clipper::Path to_path(const Polygon& polygon, bool counter_clockwise) {
    clipper::Path path;
    for (const Vec2 p : polygon)
        path.emplace_back(std::llround(p.x * kUnitsPerMetre), std::llround(p.y * kUnitsPerMetre));
    if (clipper::Orientation(path) != counter_clockwise) clipper::ReversePath(path);
    return path;
}

clipper::Paths to_paths(std::span<const Area> areas) {
    clipper::Paths paths;
    for (const Area& area : areas) {
        paths.push_back(to_path(area.outline, true));
        for (const Polygon& hole : area.holes) paths.push_back(to_path(hole, false));
    }
    return paths;
}

Polygon to_polygon(const clipper::Path& path) {
    Polygon polygon;
    for (const clipper::IntPoint& point : path) polygon.push_back(Vec2{point.X, point.Y} / kUnitsPerMetre);
    return polygon;
}

std::vector<Area> to_areas(const clipper::PolyTree& tree) {
    std::vector<Area> areas;
    for (const clipper::PolyNode* node = tree.GetFirst(); node != nullptr; node = node->GetNext()) {
        if (node->IsHole()) continue;
        Area& area = areas.emplace_back(Area{to_polygon(node->Contour), {}});
        for (const clipper::PolyNode* hole : node->Childs) area.holes.push_back(to_polygon(hole->Contour));
    }
    return areas;
}

/// The same ground in fewer paths. Clipper takes quadratic time over many that overlap, so neighbours are united first.
clipper::Paths merged(std::span<Area> areas) {
    const auto corner_of = [](const Area& area) { return area.outline.empty() ? Vec2{0} : area.outline.front(); };
    Bounds spread;
    for (const Area& area : areas) spread.add(corner_of(area));
    const int axis = spread.size().x > spread.size().y ? 0 : 1;
    const std::size_t half = areas.size() / 2;
    std::ranges::stable_sort(areas, {}, [&](const Area& area) { return corner_of(area)[axis]; });
    clipper::Clipper engine;
    for (const std::span<Area> part : {areas.first(half), areas.subspan(half)})
        engine.AddPaths(part.size() > kFewAreas ? merged(part) : to_paths(part), clipper::ptSubject, true);
    clipper::Paths paths;
    engine.Execute(clipper::ctUnion, paths, clipper::pftNonZero);
    return paths;
}

clipper::Paths ground_of(const std::vector<Area>& areas) {
    if (areas.size() < kManyAreas) return to_paths(areas);
    std::vector<Area> reordered = areas;
    return merged(reordered);
}

std::vector<Area> clip(clipper::ClipType operation, const clipper::Paths& subject, const clipper::Paths& other) {
    clipper::Clipper engine;
    engine.AddPaths(subject, clipper::ptSubject, true);
    engine.AddPaths(other, clipper::ptClip, true);
    clipper::PolyTree tree;
    engine.Execute(operation, tree, clipper::pftNonZero, clipper::pftNonZero);
    return to_areas(tree);
}

}  // namespace

double signed_area(const Polygon& polygon) {
    double twice = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i)
        twice += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    return twice / 2;
}

bool contains(const Polygon& polygon, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0, before = polygon.size() - 1; i < polygon.size(); before = i++) {
        const Vec2 a = polygon[before];
        const Vec2 b = polygon[i];
        if ((a.y > point.y) != (b.y > point.y) && (cross(b - a, point - a) > 0) == (b.y > a.y)) inside = !inside;
    }
    return inside;
}

Bounds bounds_of(const Polygon& polygon) {
    Bounds bounds;
    for (const Vec2 point : polygon) bounds.add(point);
    return bounds;
}

bool Area::contains(Vec2 point) const {
    const auto holds_point = [point](const Polygon& polygon) { return scurry::contains(polygon, point); };
    return holds_point(outline) && std::ranges::none_of(holes, holds_point);
}

double Area::size() const {
    double total = std::abs(signed_area(outline));
    for (const Polygon& hole : holes) total -= std::abs(signed_area(hole));
    return total;
}

std::vector<Area> unite(const std::vector<Polygon>& polygons) {
    std::vector<Area> areas;
    std::ranges::transform(polygons, std::back_inserter(areas), [](const Polygon& one) { return Area{one, {}}; });
    return clip(clipper::ctUnion, ground_of(areas), {});
}

std::vector<Area> subtract(const std::vector<Area>& from, const std::vector<Area>& cut) {
    return clip(clipper::ctDifference, to_paths(from), ground_of(cut));
}

std::vector<Area> intersect(const std::vector<Area>& a, const std::vector<Area>& b) {
    return subtract(a, subtract(a, b));
}

std::vector<Area> offset(const std::vector<Area>& areas, double distance) {
    clipper::ClipperOffset engine;
    engine.AddPaths(to_paths(areas), clipper::jtMiter, clipper::etClosedPolygon);
    clipper::Paths grown;
    engine.Execute(grown, distance * kUnitsPerMetre);
    return clip(clipper::ctUnion, grown, {});
}

}  // namespace scurry
