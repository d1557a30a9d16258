#include "core/geometry/grid.h"

#include <bit>
#include <tuple>

namespace scurry {
namespace {

constexpr double kMostCellsAcross = 1020;
constexpr std::uint32_t kFirstCapacity = 4;

int cells_across(double metres, double cell_size) {
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(metres / cell_size) + 3));
}

/// The size of a cell, the columns and the rows.
std::tuple<double, int, int> cells_for(const Tract& extent, double least_size) {
    Vec2 size = extent.empty() ? Vec2{0} : extent.size();
    double& shorter = size.x < size.y ? size.x : size.y;
    shorter = positive_part(shorter - extent.slack);
    const double cell_size = std::max(least_size, std::max(size.x, size.y) / kMostCellsAcross);
    return {cell_size, cells_across(size.x, cell_size), cells_across(size.y, cell_size)};
}

}  // namespace

Tract::Tract(const Bounds& bounds, std::span<const Vec2> corners) : Bounds(bounds) {
    const double shorter = std::min(size().x, size().y);
    if (corners.empty() || shorter <= 0) return;
    // What is long and thin lies along one of the two diagonals.
    Bounds off_diagonals;
    for (const Vec2 corner : corners) {
        const Vec2 share = (corner - low) / size();
        off_diagonals.add(Vec2{share.x - share.y, share.x + share.y});
    }
    slack = shorter * positive_part(1 - std::min(off_diagonals.size().x, off_diagonals.size().y));
}

Grid::Grid(const Tract& extent, double cell_size) {
    std::tie(cell_size_, columns_, rows_) = cells_for(extent, cell_size);
    cells_per_metre_ = 1 / cell_size_;
    cells_.resize(static_cast<std::size_t>(columns_) * static_cast<std::size_t>(rows_));
    // Room for every cell's first lists, so that things which move about do not allocate.
    items_.reserve(cells_.size() * kFirstCapacity * 2 + 1024);
}

bool Grid::is_made_for(const Tract& extent, double cell_size) const {
    return cells_for(extent, cell_size) == std::tuple{cell_size_, columns_, rows_};
}

void Grid::renumber(Item first, Item by) {
    for (Item& item : items_) item += item >= first ? by : 0;
}

void Grid::insert(Item item, const Cells& cells) {
    const Cells once = without_repeats(cells);
    for (int y = once.bottom; y <= once.top; ++y) {
        for (int x = once.left; x <= once.right; ++x) add_to(cells_[slot_of(x, y)], item);
    }
}

void Grid::erase(Item item, const Cells& cells) {
    const Cells once = without_repeats(cells);
    for (int y = once.bottom; y <= once.top; ++y) {
        for (int x = once.left; x <= once.right; ++x) remove_from(cells_[slot_of(x, y)], item);
    }
}

template <class Change>
void Grid::change_cells(const Cells& cells, const Footprint& shape, Change change) {
    const Bounds block{Vec2{cells.left, cells.bottom} * cell_size_, Vec2{cells.right + 1, cells.top + 1} * cell_size_};
    if (shape.distance(block.centre()) > glm::length(block.size()) / 2) return;
    if (cells.left == cells.right && cells.bottom == cells.top) {
        change(cells_[slot_of(cells.left, cells.bottom)]);
        return;
    }
    Cells first = cells;
    Cells second = cells;
    if (cells.right - cells.left > cells.top - cells.bottom) {
        first.right = cells.left + (cells.right - cells.left) / 2;
        second.left = first.right + 1;
    } else {
        first.top = cells.bottom + (cells.top - cells.bottom) / 2;
        second.bottom = first.top + 1;
    }
    change_cells(first, shape, change);
    change_cells(second, shape, change);
}

void Grid::insert(Item item, const Footprint& shape) {
    change_cells(cells_of(shape.bounds()), shape, [&](Cell& cell) { add_to(cell, item); });
}

void Grid::erase(Item item, const Footprint& shape) {
    change_cells(cells_of(shape.bounds()), shape, [&](Cell& cell) { remove_from(cell, item); });
}

void Grid::add_to(Cell& cell, Item item) {
    if (cell.count == cell.capacity) {
        const auto first = static_cast<std::uint32_t>(items_.size());
        cell.capacity = std::max(kFirstCapacity, 2 * cell.capacity);
        items_.resize(items_.size() + cell.capacity);
        std::copy_n(items_.begin() + cell.first, cell.count, items_.begin() + first);
        cell.first = first;
    }
    const auto begin = items_.begin() + cell.first;
    const auto end = begin + cell.count;
    const auto place = std::lower_bound(begin, end, item);
    if (place != end && *place == item) return;
    std::copy_backward(place, end, end + 1);
    *place = item;
    ++cell.count;
}

void Grid::remove_from(Cell& cell, Item item) {
    const auto begin = items_.begin() + cell.first;
    cell.count = static_cast<std::uint32_t>(std::remove(begin, begin + cell.count, item) - begin);
}

}  // namespace scurry
