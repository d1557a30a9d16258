#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/world/layout.h"

namespace scurry {

/// What stopped a sweep.
struct Hit : Touch {
    Name owner = 0;
    Obstacle kind = Obstacle::wall;
};

/// What a line of sight runs into first.
struct Occluder {
    Name owner = 0;
    Vec3 at{0};
};

/// A piece of the shell, or a whole object, with a box around it.
struct Piece {
    Prism hull;
    std::uint32_t first_solid = 0;
    std::uint32_t solid_count = 0;
    const Furnishing* furnishing = nullptr;  ///< Null for the shell.
    Pose pose;
    bool present = false;
};

/// One floor, indexed for queries.
class Storey {
public:
    /// It starts with the floor's furniture absent.
    Storey(const Layout& layout, std::size_t floor);

    /// `index` counts this floor's objects. Returns the area that changed.
    Bounds place(std::size_t index, const Placement& placement);

    /// `index` counts this floor's doors. Returns the area that changed.
    Bounds swing(std::size_t index, double angle);

    const Shell& shell() const { return *shell_; }
    /// The doors of a space that stand open now.
    std::span<const Doorway> doorways_of(SpaceIndex space) const {
        if (space == kNoSpace) return {};
        return doorways_[static_cast<std::size_t>(space)];
    }
    const Bounds& extent() const { return extent_; }
    /// Of everything that is present.
    std::vector<Solid> solids() const;
    std::span<const Solid> solids_of(const Piece& piece) const {
        return {solids_.data() + piece.first_solid, piece.solid_count};
    }

    /// Every solid lower than `headroom` within `reach` of the point, and some more. One may come more than once.
    template <class Visit>
    void visit_solids(Vec2 point, double reach, double headroom, Visit visit) const {
        const auto visit_low = [&](Grid::Item i) {
            if (solids_[i].bottom < headroom) visit(solids_[i]);
        };
        if (headroom > kLowCeiling) {
            visit_pieces(Bounds::around(point, reach), [&](const Piece& piece) {
                for (std::uint32_t i = 0; i < piece.solid_count; ++i) {
                    if (solids_[piece.first_solid + i].top > kStepOver) visit_low(piece.first_solid + i);
                }
            });
        } else if (reach <= kLowMargin) {
            for (const Grid::Item i : low_.at(point)) visit_low(i);
        } else {
            low_.visit(Bounds::around(point, reach - kLowMargin), visit_low);
        }
    }

    /// Every piece that is present and reaches into the bounds, once each.
    template <class Visit>
    void visit_pieces(const Bounds& bounds, Visit visit) const {
        pieces_grid_.visit_once(
            bounds, [this](Grid::Item i) { return piece_bounds_[i]; }, [&](Grid::Item i) { visit(pieces_[i]); });
    }

    /// Moves a disc along a unit vector, past whatever `passes` lets through.
    template <class Passes>
    std::optional<Hit> sweep(Vec2 from, Vec2 direction, double length, double radius, double headroom,
                             Passes passes) const {
        std::optional<Hit> hit;
        const auto test = [&](const Solid& solid) {
            if (solid.bottom >= headroom || passes(solid)) return;
            const auto touch = solid.footprint.sweep(from, direction, length, radius);
            if (!touch || (hit && touch->distance >= length)) return;
            hit = Hit{*touch, solid.owner, solid.kind};
            length = touch->distance;
        };
        if (radius <= kLowMargin && headroom <= kLowCeiling) {
            low_.walk(from, direction, length, [&](Grid::Item i) { test(solids_[i]); });
        } else {
            visit_solids(from + direction * (length / 2), length / 2 + radius, headroom, test);
        }
        return hit;
    }

    /// Where stairs come up through this floor, as the level has them. Walkers go round.
    const std::vector<Footprint>& wells() const { return wells_; }
    bool is_over_well(Vec2 point, double reach) const {
        return std::ranges::any_of(wells_, [&](const Footprint& well) { return well.distance(point) < reach; });
    }

    std::optional<Occluder> occluder(Vec3 from, Vec3 to, bool walls_only = false) const;
    /// Any one solid that the line of sight passes through, or null.
    const Solid* solid_across(Vec3 from, Vec3 to) const;
    /// Any one piece of wall or door that the line of sight passes through, or null.
    const Solid* wall_across(Vec3 from, Vec3 to) const;
    /// The lowest solid over the point, or null.
    const Solid* roof_over(Vec2 point) const;
    /// Walls and doors make rooms. Two of the author's rooms in one space count as one unless a wall is in between.
    bool same_room(Vec2 a, Vec2 b) const;

private:
    /// Solids that start below this height are listed in every cell that comes within the margin of them, so that the
    /// usual query reads only the cells under its middle.
    static constexpr double kLowCeiling = 0.25;
    static constexpr double kLowMargin = 0.16;

    /// The solids that a line of sight may pass through, cell by cell. `visit` may shorten `length`, on the floor.
    template <class Visit>
    void visit_along(Vec3 from, Vec3 to, double& length, Visit visit) const;
    void list_doorways();
    void set_present(std::uint32_t piece_index, bool present);

    std::shared_ptr<const Shell> shell_;
    Bounds extent_;
    std::vector<Solid> solids_;
    std::vector<Piece> pieces_;
    std::vector<Bounds> piece_bounds_;
    std::vector<Footprint> wells_;
    std::vector<double> door_angles_;
    std::vector<std::vector<Doorway>> doorways_;
    Grid low_;
    Grid pieces_grid_;
    Grid shell_grid_;  ///< The solids of walls and doors.
};

}  // namespace scurry
