#pragma once

#include <vector>

#include "core/level/mesh_parts/voxels.h"

namespace scurry {

struct FittedBlock {
    Block block;
    double waste = 0;
    bool round = false;  ///< The upright cylinder inside the block holds its voxels.
};

/// Covers the voxels with few blocks that waste little. It splits them into many tight blocks and then joins the
/// cheapest pairs, because splitting alone cuts through table tops on its way to the legs.
std::vector<FittedBlock> fit_blocks(const Voxels& voxels);

}  // namespace scurry
