#include "core/world/solids/solids.h"

#include <algorithm>

#include "core/level/object_shape.h"

namespace scurry {
namespace {

constexpr double kLowCell = 0.5;
constexpr double kPieceCell = 1.5;
/// Each solid of a scene is a piece, and one railing has thousands.
constexpr double kCarvedPieceCell = 0.5;
constexpr double kWallCellInPieceCells = 2;
constexpr double kCoarseCell = 3;
/// Ground that starts higher over a floor than this has no bearing on who walks beneath it.
constexpr double kHighestUneven = 0.6;

/// Whether one who walks at that height could come to stand on it.
bool is_uneven(const Solid& solid, const Piece& piece, double base) {
    if (solid.tread >= Tread::ground) return solid.top >= base - kFlush && solid.bottom < base + kHighestUneven;
    return solid.tread == Tread::furniture && solid.top > base &&
           (solid.top <= base + 2 * kLowStep || piece.hull.top <= base + kHighStep);
}

}  // namespace

Solids::Band::Band(double elevation, const Tract& extent, bool is_carved)
    : base(elevation),
      piece_cell(is_carved ? kCarvedPieceCell : kPieceCell),
      low(extent, kLowCell),
      pieces(extent, piece_cell),
      walls(extent, kWallCellInPieceCells * piece_cell),
      uneven(extent, kPieceCell),
      open_leaves(extent, kCoarseCell) {}

bool Solids::Band::is_made_for(const Tract& extent) const {
    return low.is_made_for(extent, kLowCell) && pieces.is_made_for(extent, piece_cell) &&
           walls.is_made_for(extent, kWallCellInPieceCells * piece_cell);
}

std::map<double, Tract> Solids::extents_of(const Layout& layout) {
    std::map<double, Tract> extents;
    Tract baked;
    for (const auto& shell : layout.shells) baked.add(shell->plan().baked ? shell->bounds() : Tract{});
    for (const auto& shell : layout.shells) {
        extents[shell->elevation()].add(shell->bounds());
        for (const Terrace& terrace : shell->terraces()) extents[terrace.z].add(baked);
    }
    std::vector<Bounds> furnished(layout.shells.size());
    for (const Furnishing& item : layout.furnishings) furnished[item.floor].add(item.bounds);
    for (std::size_t i = 0; i < furnished.size(); ++i) extents[layout.shells[i]->elevation()].add(furnished[i]);
    if (extents.empty()) extents[0];
    return extents;
}

Solids::Solids(const Layout& layout) : slabs_(layout) {
    for (const auto& [elevation, extent] : extents_of(layout)) {
        bands_.emplace_back(elevation, extent, layout.level->scene.has_value());
        extent_.add(extent);
    }
    for (std::uint32_t floor = 0; floor < layout.shells.size(); ++floor) add_structure(*layout.shells[floor], floor);
    first_furnishing_ = static_cast<std::uint32_t>(pieces_.size());
    splice(first_furnishing_, 0, layout.furnishings);
}

void Solids::add_structure(const Shell& shell, std::uint32_t floor) {
    first_of_shell_.push_back(static_cast<std::uint32_t>(pieces_.size()));
    piece_bounds_.resize(pieces_.size() + shell.solids().size());
    solid_bounds_.resize(solids_.size() + shell.solids().size());
    for (const Solid& solid : shell.solids()) {
        pieces_.push_back({solid, static_cast<std::uint32_t>(solids_.size()), 1, nullptr, floor});
        solids_.push_back(solid);
        set_present(static_cast<std::uint32_t>(pieces_.size() - 1), true);
    }
    const auto mark = [this](Grid& grid, const Solid& solid) {
        grid.insert(static_cast<Grid::Item>(solids_.size()), grid.cells_of(solid.footprint.bounds().grown(kLowMargin)));
        solids_.push_back(solid);
        solid_bounds_.emplace_back();
    };
    for (const Terrace& terrace : shell.terraces()) {
        Band& band = band_at(terrace.z);
        for (const Bounds& area : terrace.elsewhere) mark(band.uneven, {{{area.centre(), {1, 0}, area.size() / 2.0}}});
        band.uneven_count += terrace.elsewhere.size();
    }
    for (const HungDoor& hung : shell.doors()) {
        for (std::size_t i = 0; i < hung.leaf_count; ++i) {
            Solid open = shell.solids()[hung.first_leaf + i];
            open.footprint = hung.leaf(i, hung.door.open_angle);
            for (Band* band = &band_at(open.bottom); band <= &band_at(open.top); ++band) mark(band->open_leaves, open);
        }
    }
}

Bounds Solids::swing(const DoorSite& site, double angle) {
    Bounds changed;
    for (std::size_t i = 0; i < site.hung->leaf_count; ++i) {
        const auto leaf = static_cast<std::uint32_t>(first_of_shell_[site.floor] + site.hung->first_leaf + i);
        Piece& piece = pieces_[leaf];
        changed.add(piece_bounds_[leaf]);
        set_present(leaf, false);
        solids_[piece.first_solid].footprint = piece.hull.footprint = site.hung->leaf(i, angle);
        set_present(leaf, true);
        changed.add(piece_bounds_[leaf]);
    }
    return changed;
}

Bounds Solids::place(std::size_t furnishing, const Placement& placement) {
    const auto index = static_cast<std::uint32_t>(first_furnishing_ + furnishing);
    Piece& piece = pieces_[index];
    if (piece.present == placement.present && piece.pose == placement.pose && piece.lift == placement.lift) return {};
    Bounds changed = piece.present ? piece_bounds_[index] : Bounds{};
    set_present(index, false);
    const Furnishing& item = *piece.furnishing;
    piece.pose = placement.pose;
    piece.lift = placement.lift;
    piece.hull = item.hull_at(placement);
    for (std::size_t i = 0; i < item.form->parts.size(); ++i) {
        static_cast<Prism&>(solids_[piece.first_solid + i]) =
            place_part(item.form->parts[i], piece.pose, item.z + piece.lift);
    }
    set_present(index, placement.present);
    if (piece.present) changed.add(piece_bounds_[index]);
    return changed;
}

void Solids::set_present(std::uint32_t piece_index, bool present) {
    Piece& piece = pieces_[piece_index];
    if (std::exchange(piece.present, present) == present) return;
    piece_bounds_[piece_index] = piece.hull.footprint.bounds();
    if (present) bound_solids(piece);
    const Band* last = &band_at(piece.hull.top + kFlush);
    // Bands may be thin, and what starts just over one is still in the way there.
    for (Band* band = &band_at(piece.hull.bottom - kHighestUneven); band <= last; ++band)
        list_in(*band, piece_index, present);
}

void Solids::bound_solids(const Piece& piece) {
    const std::span<SolidBounds> all = std::span{solid_bounds_}.subspan(piece.first_solid, piece.solid_count);
    for (std::uint32_t i = 0; i < all.size(); ++i) {
        all[i] = {solids_[piece.first_solid + i].footprint.bounds()};
        all[i - i % kSolidsInARun].run.add(all[i].own);
    }
}

void Solids::list_in(Band& band, std::uint32_t piece_index, bool present) {
    const Piece& piece = pieces_[piece_index];
    const Bounds& bounds = piece_bounds_[piece_index];
    const auto list = [present](Grid& grid, Grid::Item item, const auto& where) {
        present ? grid.insert(item, where) : grid.erase(item, where);
    };
    const bool reaches_in = &band >= &band_at(piece.hull.bottom);
    if (reaches_in) list(band.pieces, piece_index, band.pieces.cells_of(bounds));
    for (std::uint32_t i = piece.first_solid; i < piece.first_solid + piece.solid_count; ++i) {
        const Solid& solid = solids_[i];
        const bool rises = solid.top > band.base;
        if (rises && solid.bottom < band.base + kLowCeiling) list(band.low, i, solid.footprint.grown(kLowMargin));
        const bool screens = solid.kind != Obstacle::bounds && (rises || &band == bands_.data());
        if (piece.furnishing == nullptr && screens && reaches_in) list(band.walls, i, band.walls.cells_of(bounds));
        if (!is_uneven(solid, piece, band.base)) continue;
        list(band.uneven, i, solid.footprint.grown(kLowMargin));
        present ? ++band.uneven_count : --band.uneven_count;
    }
}

std::vector<Solid> Solids::on_floor(std::size_t floor) const {
    std::vector<Solid> listed;
    for (const Piece& piece : pieces_) {
        if (piece.present && piece.floor == floor) std::ranges::copy(solids_of(piece), std::back_inserter(listed));
    }
    return listed;
}

std::optional<Hit> Solids::sweep(Vec3 from, Vec2 direction, double length, const Physique& body, Passes passes) const {
    std::optional<Hit> hit;
    visit_along(Vec2{from}, direction, length, body.radius, body.heights_at(from.z), [&](const Solid& solid) {
        if (!body.is_stopped_by(solid, from.z) || passes(solid)) return;
        const auto touch = solid.footprint.sweep(Vec2{from}, direction, length, body.radius_against(solid, from.z));
        if (!touch || (hit && touch->distance >= length)) return;
        hit = Hit{*touch, solid.owner, solid.kind, &solid};
        length = touch->distance;
    });
    return hit;
}

bool Solids::is_even(const Band& band, Vec3 from, Vec2 direction, double length, double reach) const {
    const Vec2 start{from};
    const Vec2 end = start + direction * length;
    const bool is_on_a_rug = from.z > band.base;
    bool is_borne = !is_on_a_rug;
    bool even = true;
    const auto test = [&](Grid::Item i) {
        const Solid& solid = solids_[i];
        const Footprint& shape = solid.footprint;
        if (is_on_a_rug && solid.top <= from.z) {
            is_borne = is_borne || (solid.top == from.z && solid.tread == Tread::ground &&
                                    shape.distance(start) <= -reach && shape.distance(end) <= -reach);
        } else if (length == 0) {
            even = even && !shape.spans(start, reach + kFlush);
        } else if (even) {
            const auto span = shape.span(start, direction, reach + kFlush);
            even = !span || span->second < 0 || span->first > length;
        }
    };
    // What bears has square corners, and so reaches further there.
    if (1.5 * reach > kLowMargin) {
        band.uneven.visit(Bounds::of(start, end).grown(1.5 * reach - kLowMargin), test);
    } else if (length == 0) {
        std::ranges::for_each(band.uneven.at(start), test);
    } else {
        band.uneven.walk(start, direction, length, test);
    }
    return even && is_borne;
}

const Solid* Solids::roof_over(Vec3 place) const {
    const Solid* lowest = nullptr;
    visit(Vec2{place}, 0, {place.z + kStepOver, slabs_.ceiling_over(place)}, [&](const Solid& solid) {
        if ((lowest == nullptr || solid.bottom < lowest->bottom) && solid.footprint.distance(Vec2{place}) <= 1e-9)
            lowest = &solid;
    });
    return lowest;
}

}  // namespace scurry
