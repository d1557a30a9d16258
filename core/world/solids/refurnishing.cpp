// How `Solids` takes new furniture in place.
#include <algorithm>

#include "core/world/furnishing.h"
#include "core/world/solids/solids.h"

namespace scurry {
namespace {

bool has_room_for(const Piece& piece, const Furnishing& item) {
    const Furnishing& was = *piece.furnishing;
    return was.name == item.name && (was.form == item.form || piece.solid_count == item.form->parts.size());
}

bool makes_the_same_solids(const Furnishing& a, const Furnishing& b) {
    return a.form == b.form && a.z == b.z && a.tread == b.tread && a.floor == b.floor;
}

template <class Item>
void resize_stretch(std::vector<Item>& items, std::size_t first, std::size_t from, std::size_t to) {
    const auto at = items.begin() + static_cast<std::ptrdiff_t>(first);
    if (to < from) items.erase(at, at + static_cast<std::ptrdiff_t>(from - to));
    if (to > from) items.insert(at, to - from, Item{});
}

}  // namespace

bool Solids::has_grids_for(const Layout& layout) const {
    return std::ranges::equal(bands_, extents_of(layout), [](const Band& band, const auto& at_elevation) {
        return band.is_made_for(at_elevation.second);
    });
}

std::vector<Bounds> Solids::refurnish(const Layout& layout) {
    extent_ = {};
    for (const auto& [elevation, extent] : extents_of(layout)) extent_.add(extent);
    const std::span<const Furnishing> items = layout.furnishings;
    const std::span<const Piece> old = std::span{pieces_}.subspan(first_furnishing_);
    const std::size_t most = std::min(old.size(), items.size());
    std::size_t head = 0;
    while (head < most && has_room_for(old[head], items[head])) ++head;
    std::size_t tail = 0;
    while (head + tail < most && has_room_for(old[old.size() - 1 - tail], items[items.size() - 1 - tail])) ++tail;

    std::vector<Bounds> vacated;
    for (std::size_t i = 0; i < old.size(); ++i) {
        const auto index = static_cast<std::uint32_t>(first_furnishing_ + i);
        const Furnishing* heir = i < head ? &items[i] : nullptr;
        if (i >= old.size() - tail) heir = &items[items.size() - (old.size() - i)];
        Piece& piece = pieces_[index];
        if (heir != nullptr && makes_the_same_solids(*piece.furnishing, *heir)) {
            piece.furnishing = heir;
            continue;
        }
        if (piece.present) vacated.push_back(piece_bounds_[index]);
        set_present(index, false);
        if (heir != nullptr) start_absent(index, piece.first_solid, *heir);
    }
    splice(static_cast<std::uint32_t>(first_furnishing_ + head), static_cast<std::uint32_t>(old.size() - head - tail),
           items.subspan(head, items.size() - head - tail));
    return vacated;
}

void Solids::start_absent(std::uint32_t piece_index, std::uint32_t first_solid, const Furnishing& item) {
    const auto count = static_cast<std::uint32_t>(item.form->parts.size());
    pieces_[piece_index] = {{}, first_solid, count, &item, static_cast<std::uint32_t>(item.floor)};
    for (std::uint32_t i = 0; i < count; ++i)
        solids_[first_solid + i] = {{}, item.name, Obstacle::object, tread_of(item, item.form->parts[i])};
}

// Grids list their items by number, so the numbers are kept just as a fresh index would give them.
void Solids::splice(std::uint32_t first, std::uint32_t count, std::span<const Furnishing> added) {
    const auto solids_before = [this](std::uint32_t piece) {
        return piece < pieces_.size() ? pieces_[piece].first_solid : static_cast<std::uint32_t>(solids_.size());
    };
    const std::uint32_t first_solid = solids_before(first);
    const std::uint32_t end_solid = solids_before(first + count);
    std::uint32_t added_solids = 0;
    for (const Furnishing& item : added) added_solids += static_cast<std::uint32_t>(item.form->parts.size());
    const std::uint32_t piece_shift = static_cast<std::uint32_t>(added.size()) - count;
    const std::uint32_t solid_shift = added_solids - (end_solid - first_solid);
    if (first + count < pieces_.size() && (piece_shift != 0 || solid_shift != 0)) {
        for (Band& band : bands_) {
            band.pieces.renumber(first + count, piece_shift);
            band.low.renumber(end_solid, solid_shift);
            band.uneven.renumber(end_solid, solid_shift);
        }
        for (std::size_t i = first + count; i < pieces_.size(); ++i) pieces_[i].first_solid += solid_shift;
    }
    resize_stretch(solids_, first_solid, end_solid - first_solid, added_solids);
    resize_stretch(solid_bounds_, first_solid, end_solid - first_solid, added_solids);
    resize_stretch(pieces_, first, count, added.size());
    resize_stretch(piece_bounds_, first, count, added.size());
    std::uint32_t next_solid = first_solid;
    for (std::uint32_t i = 0; i < added.size(); ++i) {
        start_absent(first + i, next_solid, added[i]);
        next_solid += pieces_[first + i].solid_count;
    }
}

}  // namespace scurry
