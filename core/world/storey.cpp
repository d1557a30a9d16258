#include "core/world/storey.h"

#include <utility>

#include "core/level/object_shape.h"

namespace scurry {
namespace {

constexpr double kLowCell = 0.5;
constexpr double kPieceCell = 1.5;
constexpr double kShellCell = 3;
constexpr double kAboveSkirting = 0.3;

/// From the authored poses alone, so that the grids are the same whatever has moved since.
Bounds extent_of(const Layout& layout, std::size_t floor) {
    Bounds extent = layout.shells[floor]->bounds();
    for (const Furnishing& item : layout.furnishings) {
        if (item.floor == floor) extent.add(place_part(item.form->hull, item.authored, 0).footprint.bounds());
    }
    return extent;
}

bool blocks_sight(const Solid& solid) {
    return solid.kind != Obstacle::bounds && solid.top > kStepOver;
}

}  // namespace

Storey::Storey(const Layout& layout, std::size_t floor)
    : shell_(layout.shells[floor]),
      extent_(extent_of(layout, floor)),
      low_(extent_, kLowCell),
      pieces_grid_(extent_, kPieceCell),
      shell_grid_(extent_, kShellCell) {
    for (const Furnishing& item : layout.furnishings) {
        if (item.floor != floor) continue;
        const auto count = static_cast<std::uint32_t>(item.form->parts.size());
        pieces_.push_back({{}, static_cast<std::uint32_t>(solids_.size()), count, &item});
        solids_.resize(solids_.size() + count, {{}, item.name, Obstacle::object});
    }
    piece_bounds_.resize(pieces_.size() + shell_->solids().size());
    for (const Solid& solid : shell_->solids()) {
        pieces_.push_back({solid, static_cast<std::uint32_t>(solids_.size()), 1});
        solids_.push_back(solid);
        set_present(static_cast<std::uint32_t>(pieces_.size() - 1), true);
    }
    for (const Flight& flight : layout.flights) {
        const Furnishing& stairs = layout.furnishings[flight.furnishing];
        if (flight.upper == floor) wells_.push_back(place_part(stairs.form->hull, stairs.authored, 0).footprint);
    }
    for (const HungDoor& hung : shell_->doors()) door_angles_.push_back(hung.authored_angle());
    doorways_.resize(shell_->spaces().size());
    list_doorways();
}

void Storey::list_doorways() {
    for (std::vector<Doorway>& doorways : doorways_) doorways.clear();
    for (std::size_t i = 0; i < door_angles_.size(); ++i) {
        const HungDoor& hung = shell_->doors()[i];
        const bool joins = hung.on_left != kNoSpace && hung.on_right != kNoSpace && hung.on_left != hung.on_right;
        if (!joins || !hung.lets_through(door_angles_[i])) continue;
        const Vec2 left = left_of(unit_or(hung.wall.to - hung.wall.from, {1, 0}));
        const auto add = [&](SpaceIndex from, Vec2 through, SpaceIndex to) {
            doorways_[static_cast<std::size_t>(from)].push_back(
                {hung.centre, through, hung.wall.thickness / 2, hung.door.width / 2, to});
        };
        add(hung.on_right, left, hung.on_left);
        add(hung.on_left, -left, hung.on_right);
    }
}

Bounds Storey::swing(std::size_t index, double angle) {
    const double before = std::exchange(door_angles_[index], angle);
    if (before == angle) return {};
    const HungDoor& hung = shell_->doors()[index];
    Bounds changed;
    for (std::size_t i = 0; i < hung.leaf_count; ++i) {
        const auto leaf = static_cast<std::uint32_t>(pieces_.size() - shell_->solids().size() + hung.first_leaf + i);
        Piece& piece = pieces_[leaf];
        changed.add(piece_bounds_[leaf]);
        set_present(leaf, false);
        solids_[piece.first_solid].footprint = piece.hull.footprint = hung.leaf(i, angle);
        set_present(leaf, true);
        changed.add(piece_bounds_[leaf]);
    }
    if (hung.lets_through(before) != hung.lets_through(angle)) list_doorways();
    return changed;
}

Bounds Storey::place(std::size_t index, const Placement& placement) {
    Piece& piece = pieces_[index];
    if (piece.present == placement.present && piece.pose == placement.pose) return {};
    Bounds changed = piece.present ? piece_bounds_[index] : Bounds{};
    set_present(static_cast<std::uint32_t>(index), false);
    const Form& form = *piece.furnishing->form;
    piece.pose = placement.pose;
    piece.hull = place_part(form.hull, piece.pose, form.elevation);
    for (std::size_t i = 0; i < form.parts.size(); ++i) {
        static_cast<Prism&>(solids_[piece.first_solid + i]) = place_part(form.parts[i], piece.pose, form.elevation);
    }
    set_present(static_cast<std::uint32_t>(index), placement.present);
    if (piece.present) changed.add(piece_bounds_[index]);
    return changed;
}

void Storey::set_present(std::uint32_t piece_index, bool present) {
    Piece& piece = pieces_[piece_index];
    if (piece.present == present) return;
    piece.present = present;
    const auto list = [present](Grid& grid, Grid::Item item, const auto& where) {
        present ? grid.insert(item, where) : grid.erase(item, where);
    };
    piece_bounds_[piece_index] = piece.hull.footprint.bounds();
    list(pieces_grid_, piece_index, pieces_grid_.cells_of(piece_bounds_[piece_index]));
    if (piece.furnishing == nullptr && blocks_sight(solids_[piece.first_solid]))
        list(shell_grid_, piece.first_solid, shell_grid_.cells_of(piece_bounds_[piece_index]));
    for (std::uint32_t i = piece.first_solid; i < piece.first_solid + piece.solid_count; ++i) {
        if (solids_[i].blocks(kLowCeiling)) list(low_, i, solids_[i].footprint.grown(kLowMargin));
    }
}

std::vector<Solid> Storey::solids() const {
    std::vector<Solid> present;
    for (const Piece& piece : pieces_) {
        if (piece.present) std::ranges::copy(solids_of(piece), std::back_inserter(present));
    }
    return present;
}

template <class Visit>
void Storey::visit_along(Vec3 from, Vec3 to, double& length, Visit visit) const {
    const Vec2 start{from};
    const Vec2 direction = unit_or(Vec2{to} - start, {1, 0});
    const double whole = length = glm::distance(start, Vec2{to});
    const double slope = whole > 0 ? (to.z - from.z) / whole : 0;
    const Vec2 spread = magnitudes(direction);
    pieces_grid_.walk(start, direction, length, [&](Grid::Item i) {
        const Vec2 half = piece_bounds_[i].size() / 2.0 + 1e-6;
        const Vec2 centre = unrotated(piece_bounds_[i].centre() - start, direction);
        const double nearest = positive_part(centre.x - glm::dot(half, spread));
        const double furthest = std::min(centre.x + glm::dot(half, spread), length);
        const double aside = std::abs(centre.y) - half.x * spread.y - half.y * spread.x;
        if (std::max(aside, nearest - furthest) > 0) return;
        // Over an object the line keeps to a band of heights, which most of its parts lie outside.
        const double height = whole > 0 ? from.z + slope * (nearest + furthest) / 2 : (from.z + to.z) / 2;
        const double band = std::abs(whole > 0 ? slope * (furthest - nearest) : to.z - from.z) / 2 + 1e-6;
        for (const Solid& solid : solids_of(pieces_[i])) {
            if (std::max(solid.bottom - height, height - solid.top) <= band && blocks_sight(solid)) visit(solid);
        }
    });
}

std::optional<Occluder> Storey::occluder(Vec3 from, Vec3 to, bool walls_only) const {
    const double whole = glm::length(Vec2{to - from});
    double length = 0;
    double nearest = kInfinity;
    Name owner = 0;
    visit_along(from, to, length, [&](const Solid& solid) {
        if (walls_only && solid.kind == Obstacle::object) return;
        const std::optional<double> entry = solid.pierce(from, to);
        if (!entry || *entry >= nearest) return;
        nearest = *entry;
        length = nearest * whole;
        owner = solid.owner;
    });
    if (owner == 0) return std::nullopt;
    return Occluder{owner, glm::mix(from, to, nearest)};
}

const Solid* Storey::solid_across(Vec3 from, Vec3 to) const {
    double length = 0;
    const Solid* found = nullptr;
    visit_along(from, to, length, [&](const Solid& solid) {
        if (found != nullptr || !solid.pierce(from, to)) return;
        found = &solid;
        length = -1;
    });
    return found;
}

const Solid* Storey::wall_across(Vec3 from, Vec3 to) const {
    const Vec2 run{to - from};
    double length = glm::length(run);
    const Solid* found = nullptr;
    shell_grid_.walk(Vec2{from}, unit_or(run, {1, 0}), length, [&](Grid::Item i) {
        if (found != nullptr || !solids_[i].pierce(from, to)) return;
        found = &solids_[i];
        length = -1;
    });
    return found;
}

const Solid* Storey::roof_over(Vec2 point) const {
    const Solid* lowest = nullptr;
    visit_solids(point, 0, kInfinity, [&](const Solid& solid) {
        if ((lowest == nullptr || solid.bottom < lowest->bottom) && solid.footprint.distance(point) <= 1e-9)
            lowest = &solid;
    });
    return lowest;
}

bool Storey::same_room(Vec2 a, Vec2 b) const {
    const SpaceIndex first = shell_->space_at(a);
    const SpaceIndex second = shell_->space_at(b);
    if (first != kNoSpace && second != kNoSpace) {
        if (first != second) return false;
        if (shell_->room_at(a) == shell_->room_at(b)) return true;
    }
    return wall_across({a, kAboveSkirting}, {b, kAboveSkirting}) == nullptr;
}

}  // namespace scurry
