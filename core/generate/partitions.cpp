#include "core/generate/partitions.h"

#include <map>

namespace scurry::generator {
namespace {

/// The spaces that begin at a point of a line, below it and above it. Unset where nothing changes.
using Change = std::array<std::optional<int>, 2>;
using Line = std::map<double, Change>;

void add_edge(Line& line, double from, double to, std::size_t side, int space) {
    line[from].at(side) = space;
    std::optional<int>& after = line[to].at(side);
    if (!after) after = kOutside;
}

void walk_line(const Line& line, int axis, double across, std::vector<Partition>& partitions) {
    const auto point = [=](double along) { return axis == 0 ? Vec2{along, across} : Vec2{across, along}; };
    std::array sides{kOutside, kOutside};
    double start = 0;
    for (const auto& [at, change] : line) {
        const std::array next{change[0].value_or(sides[0]), change[1].value_or(sides[1])};
        if (next == sides) continue;
        if (sides[0] != sides[1]) {
            // Going east, what lies above the line is on the left; going north, what lies below it.
            Partition found{point(start), point(at), sides.at(1 - axis), sides.at(axis)};
            if (found.left == kOutside) found = {found.to, found.from, found.right, kOutside};
            partitions.push_back(found);
        }
        sides = next;
        start = at;
    }
}

}  // namespace

std::vector<Partition> partitions_of(const std::vector<Space>& spaces) {
    std::vector<Partition> partitions;
    for (const int axis : {0, 1}) {
        std::map<double, Line> lines;
        for (int space = 0; space < std::ssize(spaces); ++space) {
            for (const Bounds& piece : spaces[space].pieces) {
                add_edge(lines[piece.high[1 - axis]], piece.low[axis], piece.high[axis], 0, space);
                add_edge(lines[piece.low[1 - axis]], piece.low[axis], piece.high[axis], 1, space);
            }
        }
        for (const auto& [across, line] : lines) walk_line(line, axis, across, partitions);
    }
    return partitions;
}

}  // namespace scurry::generator
