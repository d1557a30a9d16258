#pragma once

#include <vector>

#include "core/level/mesh_parts/voxels.h"

namespace scurry {

/// How much it matters that a block claims empty space: its empty volume in cubic metres, counted many times over
/// where animals walk and beneath undersides.
class Waste {
public:
    explicit Waste(const Voxels& voxels);

    double in(const Block& block) const;

private:
    std::size_t index_of(int x, int y, int z) const {
        const int index = (y * (count_.x + 1) + x) * (count_.z + 1) + z;
        return static_cast<std::size_t>(index);
    }

    glm::ivec3 count_;
    std::vector<double> sums_;  ///< For each corner of a voxel, over all that lies before it on every axis.
};

}  // namespace scurry
