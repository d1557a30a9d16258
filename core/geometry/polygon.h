#pragma once

#include <vector>

#include "core/geometry/shapes.h"

namespace scurry {

using Polygon = std::vector<Vec2>;

/// Positive for a counter-clockwise polygon.
double signed_area(const Polygon& polygon);
bool contains(const Polygon& polygon, Vec2 point);
Bounds bounds_of(const Polygon& polygon);

/// A connected piece of the plane.
struct Area {
    Polygon outline;  ///< Counter-clockwise.
    std::vector<Polygon> holes;

    bool contains(Vec2 point) const;
    double size() const;
};

// These work to a tenth of a millimetre, and take polygons of either winding.
std::vector<Area> unite(const std::vector<Polygon>& polygons);
std::vector<Area> subtract(const std::vector<Area>& from, const std::vector<Area>& cut);
std::vector<Area> intersect(const std::vector<Area>& a, const std::vector<Area>& b);
/// Grows, or with a negative distance shrinks, keeping corners sharp.
std::vector<Area> offset(const std::vector<Area>& areas, double distance);

}  // namespace scurry
