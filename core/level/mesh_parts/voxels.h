#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <vector>

#include "core/level/mesh_parts/facet.h"

namespace scurry {

/// One bit for each layer of a column of voxels, from the floor up.
using Column = std::uint64_t;

/// The bits from `first` up to, but not including, `end`.
constexpr Column layers_between(int first, int end) {
    return end <= first ? 0 : (~Column{0} >> (64 - (end - first))) << first;
}

/// The voxels from `low` up to, but not including, `high`. It starts empty.
struct Block {
    glm::ivec3 low{1 << 20};
    glm::ivec3 high{0};

    bool empty() const { return low.x >= high.x; }
    Block joined(const Block& other) const { return {glm::min(low, other.low), glm::max(high, other.high)}; }
};

/// The space that a mesh takes up: whatever its triangles touch, and the hollows that they shut off.
class Voxels {
public:
    explicit Voxels(const std::vector<Triangle>& triangles);

    glm::ivec3 count() const { return count_; }
    Column column(int x, int y) const { return columns_[index_of(x, y)]; }
    /// The lowest corner of a voxel, in metres.
    Vec3 corner(glm::ivec3 at) const {
        return {origin_ + Vec2{at.x, at.y} * cell_, heights_[static_cast<std::size_t>(at.z)]};
    }
    /// The layer that holds a height. One on the border belongs to the layer below.
    int layer_at(double height) const;

private:
    /// There is a border of empty columns all round.
    std::size_t index_of(int x, int y) const {
        const int index = (y + 2) * stride_ + x + 2;
        return static_cast<std::size_t>(index);
    }
    int cell_at(int axis, double coordinate) const;
    void draw(const Triangle& triangle);
    std::vector<Column> open_air() const;
    void fill_hollows();

    Vec2 origin_{0};
    Vec2 cell_{0};
    std::vector<double> heights_;
    glm::ivec3 count_{0};
    int stride_ = 0;
    std::vector<Column> columns_;
};

}  // namespace scurry
