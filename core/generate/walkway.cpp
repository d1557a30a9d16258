#include "core/generate/walkway.h"

namespace scurry::generator {
namespace {

constexpr double kCellSize = 0.1;
constexpr double kElbowRoom = 0.29;     ///< A person's radius, and a little to spare.
constexpr int kReachedForEachLost = 5;  ///< Furniture may shut off a corner, but not half a room.

}  // namespace

template <class Visit>
void Walkway::for_cells_in(const Bounds& box, const Visit& visit) const {
    const Vec2 low = glm::max(glm::ceil((box.low - origin_) / kCellSize - 1e-6), Vec2{1});
    const Vec2 high = glm::min(glm::floor((box.high - origin_) / kCellSize + 1e-6), Vec2(columns_ - 2, rows_ - 2));
    for (int row = static_cast<int>(low.y); row <= high.y; ++row) {
        for (int column = static_cast<int>(low.x); column <= high.x; ++column) visit(row * columns_ + column);
    }
}

Walkway::Walkway(std::span<const Bounds> floor) {
    Bounds all;
    for (const Bounds& piece : floor) all.add(piece);
    origin_ = all.low;
    columns_ = static_cast<int>(std::round(all.size().x / kCellSize)) + 1;
    rows_ = static_cast<int>(std::round(all.size().y / kCellSize)) + 1;
    cells_.assign(static_cast<std::size_t>(columns_) * rows_, Cell::blocked);
    for (const Bounds& piece : floor) for_cells_in(piece, [this](int cell) { cells_[cell] = Cell::free; });
}

void Walkway::block(const Bounds& solid) {
    for_cells_in(solid.grown(kElbowRoom), [this](int cell) { cells_[cell] = Cell::blocked; });
}

bool Walkway::joins(std::span<const Bounds> goals) const {
    if (goals.empty()) return true;
    std::vector<Cell> cells = cells_;
    std::vector<int> frontier;
    const auto reach = [&](int cell) {
        if (cells[cell] != Cell::free) return;
        cells[cell] = Cell::reached;
        frontier.push_back(cell);
    };
    for_cells_in(goals[0], [&](int cell) {
        if (frontier.empty()) reach(cell);
    });
    while (!frontier.empty()) {
        const int cell = frontier.back();
        frontier.pop_back();
        for (const int step : {-columns_, columns_, -1, 1}) reach(cell + step);
    }
    if (std::ranges::count(cells, Cell::free) * kReachedForEachLost > std::ranges::count(cells, Cell::reached))
        return false;
    return std::ranges::all_of(goals, [&](const Bounds& goal) {
        bool reached = false;
        for_cells_in(goal, [&](int cell) { reached = reached || cells[cell] == Cell::reached; });
        return reached;
    });
}

}  // namespace scurry::generator
