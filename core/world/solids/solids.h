#pragma once

#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/world/solids/physique.h"
#include "core/world/solids/slabs.h"

namespace scurry {

/// A piece of the structure, or a whole object, with a box around it.
struct Piece {
    Prism hull;
    std::uint32_t first_solid = 0;
    std::uint32_t solid_count = 0;
    const Furnishing* furnishing = nullptr;  ///< Null for the structure.
    std::uint32_t floor = 0;                 ///< The storey that lists it.
    Pose pose;
    double lift = 0;
    bool present = false;

    /// The height of what an object stands on, or hangs over.
    double ground() const { return furnishing->z - furnishing->form->clearance + lift; }
};

/// All that is in the way in the whole building, indexed for queries. It knows nothing of where a solid came from.
class Solids {
public:
    /// It starts with the furniture absent.
    explicit Solids(const Layout& layout);

    /// Whether its grids are those that it would have for a layout with the same shells and this furniture.
    bool has_grids_for(const Layout& layout) const;
    /// Takes such a layout, in place of one that is still alive. Each furnishing that is new or different is then
    /// absent, and the areas that those left are returned.
    std::vector<Bounds> refurnish(const Layout& layout);

    /// Each returns the area that changed. The index is the layout's.
    Bounds place(std::size_t furnishing, const Placement& placement);
    Bounds swing(const DoorSite& site, double angle);

    const Slabs& slabs() const { return slabs_; }
    const Tract& extent() const { return extent_; }
    /// What that storey lists and is present.
    std::vector<Solid> on_floor(std::size_t floor) const;
    const Piece& piece_of(std::size_t furnishing) const { return pieces_[first_furnishing_ + furnishing]; }
    std::span<const Solid> solids_of(const Piece& piece) const {
        return {solids_.data() + piece.first_solid, piece.solid_count};
    }

    /// Every solid between those heights within `reach` of the point, and some more. One may come more than once.
    template <class Visit>
    void visit(Vec2 point, double reach, Heights heights, Visit visit) const {
        const Band& band = band_at(heights.low);
        if (!band.is_low(heights)) return visit_in_pieces(Bounds::around(point, reach), heights, visit);
        const auto visit_low = [&](Grid::Item i) {
            if (heights.overlaps(solids_[i])) visit(solids_[i]);
        };
        if (reach <= kLowMargin) {
            for (const Grid::Item i : band.low.at(point)) visit_low(i);
        } else {
            band.low.visit(Bounds::around(point, reach - kLowMargin), visit_low);
        }
    }

    /// Likewise along a line. `visit` may shorten `length` as it finds things.
    template <class Visit>
    void visit_along(Vec2 from, Vec2 direction, const double& length, double reach, Heights heights,
                     Visit visit) const {
        const Band& band = band_at(heights.low);
        if (reach <= kLowMargin && band.is_low(heights)) {
            if (length + reach <= kLowMargin) return this->visit(from, 0, heights, visit);
            return band.low.walk(from, direction, length, [&](Grid::Item i) {
                if (heights.overlaps(solids_[i])) visit(solids_[i]);
            });
        }
        visit_in_pieces(Bounds::of(from, from + direction * length).grown(reach), heights, visit);
    }

    /// Every piece that is present and reaches into the bounds and between those heights, once each.
    template <class Visit>
    void visit_pieces(const Bounds& bounds, Heights heights, Visit visit) const {
        const Band* first = &band_at(heights.low);
        const Band* last = &band_at(heights.high);
        for (const Band* band = first; band <= last; ++band) {
            const auto bounds_of = [this](Grid::Item i) { return piece_bounds_[i]; };
            band->pieces.visit_once(bounds, bounds_of, [&](Grid::Item i) {
                const Prism& hull = pieces_[i].hull;
                if (heights.overlaps(hull) && (band == first || hull.bottom >= band->base)) visit(pieces_[i]);
            });
        }
    }

    /// Where the leaves of doors stand when they are open, whether or not they are now. One may come more than once.
    template <class Visit>
    void visit_open_leaves(const Bounds& bounds, Heights heights, Visit visit) const {
        const Band* last = &band_at(heights.high);
        for (const Band* band = &band_at(heights.low); band <= last; ++band) {
            band->open_leaves.visit(bounds, [&](Grid::Item i) {
                if (heights.overlaps(solids_[i])) visit(solids_[i]);
            });
        }
    }

    /// Moves a body along a unit vector at one height, whatever is underfoot.
    std::optional<Hit> sweep(Vec3 from, Vec2 direction, double length, const Physique& body, Passes passes = {}) const;

    /// Whether that place is on a storey's own floor or on one rug, with nothing else underfoot within `reach` of the
    /// whole line from it. This is the common case, and spares the caller every question about the ground.
    bool is_level(Vec3 from, Vec2 direction, double length, double reach) const {
        const Band& band = band_at(from.z);
        if (band.uneven_count == 0) return from.z == band.base;
        return from.z >= band.base && from.z <= band.base + kLowStep && is_even(band, from, direction, length, reach);
    }
    bool is_level(Vec3 place, double reach) const { return is_level(place, {1, 0}, 0, reach); }

    /// What a line of sight meets first. Floors count as walls.
    std::optional<Occluder> occluder(Vec3 from, Vec3 to, bool walls_only = false) const;
    /// Any one solid that the line of sight passes through, or null. This and the next know nothing of `slabs`.
    const Solid* solid_across(Vec3 from, Vec3 to) const;
    /// Any one piece of the structure that the line of sight passes through, or null.
    const Solid* wall_across(Vec3 from, Vec3 to) const;
    /// The lowest solid over that place and under the floor above, or null.
    const Solid* roof_over(Vec3 place) const;

private:
    /// Solids that start less than this over a band's base are listed in every cell that comes within the margin of
    /// them, so that the usual query reads only the cells under its middle.
    static constexpr double kLowCeiling = 0.25;
    static constexpr double kLowMargin = 0.16;

    /// Stairs from a model have hundreds of solids, and those that follow each other mostly lie together.
    static constexpr std::uint32_t kSolidsInARun = 8;
    struct SolidBounds {
        Bounds own;
        Bounds run;  ///< Only for the first of a run.
    };

    /// The heights from one storey's elevation, or one terrace, to the next, so that a cell lists nothing from far
    /// above or below.
    struct Band {
        Band(double elevation, const Tract& extent, bool is_carved);
        bool is_low(Heights heights) const { return heights.low >= base && heights.high <= base + kLowCeiling; }

        bool is_made_for(const Tract& extent) const;

        double base;
        double piece_cell;
        Grid low;
        Grid pieces;
        Grid walls;        ///< The solids of the structure that block sight.
        Grid uneven;       ///< Where the ground may be anything but the storey's own floor.
        Grid open_leaves;  ///< Solids of no piece.
        std::size_t uneven_count = 0;
    };

    /// For each elevation. From the authored poses alone, so that the grids are the same whatever has moved since.
    static std::map<double, Tract> extents_of(const Layout& layout);

    const Band& band_at(double z) const {
        const Band* band = bands_.data();
        for (std::size_t left = bands_.size(); left > 1; left -= left / 2)
            band += band[left / 2].base <= z ? left / 2 : 0;
        return *band;
    }
    Band& band_at(double z) {
        return bands_[static_cast<std::size_t>(&std::as_const(*this).band_at(z) - bands_.data())];
    }

    template <class Visit>
    void visit_in_pieces(const Bounds& bounds, Heights heights, Visit& visit) const {
        visit_pieces(bounds, heights, [&](const Piece& piece) {
            const std::uint32_t end = piece.first_solid + piece.solid_count;
            for (std::uint32_t run = piece.first_solid; run < end; run += kSolidsInARun) {
                if (!solid_bounds_[run].run.overlaps(bounds)) continue;
                for (std::uint32_t i = run; i < std::min(run + kSolidsInARun, end); ++i) {
                    if (solid_bounds_[i].own.overlaps(bounds) && heights.overlaps(solids_[i])) visit(solids_[i]);
                }
            }
        });
    }
    /// The solids that a line of sight may pass through, cell by cell. `visit` may shorten `length`, on the plan.
    template <class Visit>
    void visit_sighted(Vec3 from, Vec3 to, double& length, Visit visit) const;
    bool is_even(const Band& band, Vec3 from, Vec2 direction, double length, double reach) const;
    void add_structure(const Shell& shell, std::uint32_t floor);
    void start_absent(std::uint32_t piece_index, std::uint32_t first_solid, const Furnishing& item);
    /// Puts absent pieces for `added` in the place of `count` absent ones.
    void splice(std::uint32_t first, std::uint32_t count, std::span<const Furnishing> added);
    void set_present(std::uint32_t piece_index, bool present);
    void bound_solids(const Piece& piece);
    void list_in(Band& band, std::uint32_t piece_index, bool present);

    Slabs slabs_;
    Tract extent_;
    std::vector<Band> bands_;  ///< The lowest first.
    std::vector<Solid> solids_;
    std::vector<SolidBounds> solid_bounds_;  ///< Of those that are present.
    std::vector<Piece> pieces_;
    std::vector<Bounds> piece_bounds_;
    std::vector<std::uint32_t> first_of_shell_;  ///< Among the pieces, as is the next.
    std::uint32_t first_furnishing_ = 0;
};

}  // namespace scurry
