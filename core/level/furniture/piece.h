#pragma once

#include <array>
#include <optional>

#include "core/draw/solids.h"
#include "core/level/furniture/palette.h"
#include "core/level/level.h"

namespace scurry::furniture {

/// A piece reaches from -x to x, from its front at -y to its back at y, and from 0 up to h.
struct Extent {
    double x = 0;
    double y = 0;
    double h = 0;
};

/// Collects a piece of furniture. Its structure becomes collision parts and mesh in the same call, so that the two
/// cannot drift apart; trim is mesh alone. A box is given by any two opposite corners.
class Piece {
public:
    static constexpr double kBevel = 0.006;

    enum class Wanted : std::uint8_t { parts, parts_and_mesh };

    /// A description may count on `smallest`: anything less is described larger, and then shrunk.
    Piece(Vec3 size, Vec3 smallest, std::optional<Color> color, Wanted wanted);

    /// Where it is not, a description may save itself the making of intricate trim.
    bool is_drawn() const { return wanted_ == Wanted::parts_and_mesh; }
    Extent extent() const { return extent_; }
    /// Of the largest circle in its footprint.
    double radius() const { return std::min(extent_.x, extent_.y); }
    /// The stuff that the author's colour, if there is one, repaints.
    Stuff main(Stuff stuff) const;

    void block(Vec3 a, Vec3 b, Stuff stuff, double bevel = kBevel);
    /// A block with softly rounded edges.
    void padded(Vec3 a, Vec3 b, Stuff stuff, double rounding);
    /// A lathed profile, whose part is the cylinder around it.
    void turned(Vec2 at, const std::vector<Vec2>& profile, Stuff stuff, int sides = 16);
    void post(Vec2 at, double radius, double bottom, double top, Stuff stuff);
    /// A tapered leg, from the floor up.
    void leg(Vec2 at, double radius, double top, Stuff stuff);
    /// One at `corner`, and one at each of its three reflections.
    void legs(Vec2 corner, double radius, double top, Stuff stuff);
    /// A part for trim that is too intricate to be one itself, such as a row of coats.
    void bulk(Vec3 a, Vec3 b, bool round = false);

    void trim(const Shape& shape, Stuff stuff);
    void trim(Vec3 a, Vec3 b, Stuff stuff, double bevel = 0, int steps = 1);

    const Parts& parts() const { return parts_; }
    const Mesh& mesh() const { return mesh_; }

private:
    Vec3 shrink_;
    Extent extent_;
    std::optional<Color> color_;
    Wanted wanted_;
    Parts parts_;
    Mesh mesh_;
};

inline constexpr std::array<double, 2> kBothSides{-1.0, 1.0};

/// How many things about `pitch` wide go into `length`: at least one, and never so many that the mesh grows heavy.
int count_in(double length, double pitch, int most);

}  // namespace scurry::furniture
