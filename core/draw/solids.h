#pragma once

#include <vector>

#include "core/draw/shape.h"
#include "core/geometry/polygon.h"

// Shapes to build meshes from. Texture coordinates are in metres, and u runs the long way, as wood's grain does.
namespace scurry {

Shape box(Vec3 min, Vec3 max);
/// Flat faces with edges rounded to `radius`. One step takes 44 triangles and reads as a bevel; two take 108.
Shape rounded_box(Vec3 min, Vec3 max, double radius, int steps = 1);
/// A stuffed box that lies flat, of 160 triangles. `plumpness` runs from 0 (square) to 1 (an ellipsoid).
Shape cushion(Vec3 min, Vec3 max, double plumpness);

/// Spins a profile of (radius, z) points about the z axis. The outside is on the right of the way that the profile
/// runs, so a solid's goes from the bottom up. Bends under 50 degrees are shaded smooth.
Shape lathe(const std::vector<Vec2>& profile, int sides = 16);
/// Standing on the origin, closed at both ends.
Shape cone(double bottom_radius, double top_radius, double height, int sides = 12);
Shape cylinder(double radius, double height, int sides = 12);
/// A cone between two points.
Shape rod(Vec3 from, Vec3 to, double from_radius, double to_radius, int sides = 8);
Shape ellipsoid(Vec3 centre, Vec3 radii, int sides = 12);
/// A smooth skin over rings of equally many points, each counter-clockwise seen from the next. Open at both ends.
Shape loft(const std::vector<std::vector<Vec3>>& rings);

/// An area, holes and all, at z = 0 and facing up. Texture coordinates are x and y.
Shape flat(const Area& area);

}  // namespace scurry
