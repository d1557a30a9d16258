#pragma once

#include "core/level/furniture/piece.h"

// Trim that several kinds share.
namespace scurry::furniture {

/// How far behind a piece's front its carcass stops, to leave room for doors, drawers and their handles.
inline constexpr double kFrontDepth = 0.03;

/// A rectangle on the front of a piece, in x and z.
using Panel = Bounds;

void drawer_fronts(Piece& piece, const Panel& panel, int columns, int rows, Stuff stuff);
/// Doors that open in pairs, with their handles at the height `grip`.
void door_fronts(Piece& piece, const Panel& panel, int columns, double grip, Stuff stuff);
/// A disc that faces the front, from `face` back by `depth`.
void front_disc(Piece& piece, Vec3 face, double radius, double depth, Stuff stuff);

/// A swan-neck tap that stands on `foot` and reaches toward the front.
void tap(Piece& piece, Vec3 foot, double height, double reach);
/// A row of books, standing on `corner` and running along x. Their spines are at its y.
void books(Piece& piece, Vec3 corner, Vec3 room, std::uint64_t seed);

/// A rounded rectangle at a height: one ring of a basin.
struct Contour {
    Vec2 half{0};
    double rounding = 0;
    double z = 0;
};
/// A skin that goes up the outside of a vessel and down its inside, and is closed at the last contour.
Shape vessel(Vec2 centre, const std::vector<Contour>& contours);

}  // namespace scurry::furniture
