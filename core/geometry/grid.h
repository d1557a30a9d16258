#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/prefetch.h"
#include "core/geometry/shapes.h"

namespace scurry {

/// The ground that a grid is made for. A long building that lies aslant leaves most of its bounds empty.
struct Tract : Bounds {
    Tract() = default;
    // NOLINTNEXTLINE(google-explicit-constructor): plain bounds are taken to be full.
    Tract(const Bounds& bounds) : Bounds(bounds) {}
    /// For bounds whose contents reach no further than these points.
    Tract(const Bounds& bounds, std::span<const Vec2> corners);

    using Bounds::add;
    void add(const Tract& other) {
        Bounds::add(other);
        slack = std::max(slack, other.slack);
    }

    /// So much of the shorter side is empty, wherever one looks along the longer. A grid wraps that much sooner.
    double slack = 0;
};

/// Which items lie near a place. It wraps around at its edges, so it takes any coordinate, and may offer an item that
/// is far away. Each cell lists its items in rising order, so the order in which they came in never shows.
class Grid {
public:
    using Item = std::uint32_t;

    struct Cells {
        int left = 0;
        int bottom = 0;
        int right = -1;
        int top = -1;

        bool operator==(const Cells&) const = default;
    };

    /// The cells are made larger than asked where the extent would need over a million.
    Grid(const Tract& extent, double cell_size);

    /// Whether one made with these would have the same cells.
    bool is_made_for(const Tract& extent, double cell_size) const;
    /// Adds `by`, which may have wrapped round from below zero, to every item from `first` on. Their order must hold.
    void renumber(Item first, Item by);

    Cells cells_of(const Bounds& bounds) const {
        return {index_of(bounds.low.x), index_of(bounds.low.y), index_of(bounds.high.x), index_of(bounds.high.y)};
    }
    void insert(Item item, const Cells& cells);
    void erase(Item item, const Cells& cells);
    /// These skip the cells that a long, slanted shape only has in its bounds.
    void insert(Item item, const Footprint& shape);
    void erase(Item item, const Footprint& shape);

    std::span<const Item> at(Vec2 point) const { return items_in(index_of(point.x), index_of(point.y)); }

    /// Starts fetching what `at` reads first.
    void prefetch_cell(Vec2 point) const { prefetch(cells_[slot_of(index_of(point.x), index_of(point.y))]); }

    /// An item comes once for each of its cells.
    template <class Visit>
    void visit(const Bounds& bounds, Visit visit) const {
        const Cells cells = without_repeats(cells_of(bounds));
        for (int y = cells.bottom; y <= cells.top; ++y) {
            for (int x = cells.left; x <= cells.right; ++x) {
                for (const Item item : items_in(x, y)) visit(item);
            }
        }
    }

    /// For items that were inserted by the cells of their bounds: those that overlap `bounds`, once each.
    template <class BoundsOf, class Visit>
    void visit_once(const Bounds& bounds, BoundsOf bounds_of, Visit visit) const {
        const Cells cells = without_repeats(cells_of(bounds));
        for (int y = cells.bottom; y <= cells.top; ++y) {
            for (int x = cells.left; x <= cells.right; ++x) {
                for (const Item item : items_in(x, y)) {
                    const Bounds own = bounds_of(item);
                    if (!own.overlaps(bounds)) continue;
                    const Vec2 corner = glm::max(own.low, bounds.low);
                    if (slot_of(index_of(corner.x), index_of(corner.y)) == slot_of(x, y)) visit(item);
                }
            }
        }
    }

    /// Visits the cells along a ray, nearest first. `visit` may shorten `length` as it finds things.
    template <class Visit>
    void walk(Vec2 from, Vec2 direction, const double& length, Visit visit) const {
        Stride x = stride(from.x, direction.x);
        Stride y = stride(from.y, direction.y);
        while (true) {
            for (const Item item : items_in(x.index, y.index)) visit(item);
            Stride& nearer = x.next < y.next ? x : y;
            if (nearer.next > length) return;
            nearer.index += nearer.step;
            nearer.next += nearer.spacing;
        }
    }

private:
    struct Cell {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        std::uint32_t capacity = 0;
    };
    struct Stride {
        int index;
        int step;
        double next;
        double spacing;
    };

    int index_of(double coordinate) const {
        // Truncating what is positive rounds it down, and is quicker than `floor`.
        constexpr int kShift = 1 << 20;
        return static_cast<int>(coordinate * cells_per_metre_ + kShift) - kShift;
    }
    std::size_t slot_of(int x, int y) const {
        return static_cast<std::size_t>(y & (rows_ - 1)) * static_cast<std::size_t>(columns_) +
               static_cast<std::size_t>(x & (columns_ - 1));
    }
    std::span<const Item> items_in(int x, int y) const {
        const Cell& cell = cells_[slot_of(x, y)];
        return {items_.data() + cell.first, cell.count};
    }
    Cells without_repeats(const Cells& c) const {
        return {c.left, c.bottom, std::min(c.right, c.left + columns_ - 1), std::min(c.top, c.bottom + rows_ - 1)};
    }
    Stride stride(double start, double rate) const {
        const int index = index_of(start);
        if (std::abs(rate) < 1e-12) return {index, 0, kInfinity, 0};
        const double per_metre = 1 / rate;
        const double edge = (rate > 0 ? index + 1 : index) * cell_size_;
        return {index, rate > 0 ? 1 : -1, (edge - start) * per_metre, cell_size_ * std::abs(per_metre)};
    }
    template <class Change>
    void change_cells(const Cells& cells, const Footprint& shape, Change change);
    void add_to(Cell& cell, Item item);
    void remove_from(Cell& cell, Item item);

    double cell_size_ = 1;
    double cells_per_metre_ = 1;
    int columns_ = 1;
    int rows_ = 1;
    std::vector<Cell> cells_;
    std::vector<Item> items_;
};

}  // namespace scurry
