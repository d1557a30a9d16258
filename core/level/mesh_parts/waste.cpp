#include "core/level/mesh_parts/waste.h"

#include <bit>

namespace scurry {
namespace {

constexpr double kWalkedOver = 0.02;
constexpr double kAnimalsPassBelow = 0.08;
constexpr double kHighestShelter = 1;

constexpr double kPassageWeight = 400;
constexpr double kShelterWeight = 16;
constexpr double kOutlineWeight = 5;

}  // namespace

Waste::Waste(const Voxels& voxels) : count_(voxels.count()), sums_(index_of(0, count_.y + 1, 0)) {
    const int step = kWalkedOver < voxels.corner(count_).z ? voxels.layer_at(kWalkedOver) + 1 : count_.z;
    const int passage = voxels.layer_at(kAnimalsPassBelow) + 1;
    const int shelter = voxels.layer_at(kHighestShelter) + 1;
    std::vector<double> volumes;
    for (int z = 0; z < count_.z; ++z) {
        const Vec3 size = voxels.corner({1, 1, z + 1}) - voxels.corner({0, 0, z});
        volumes.push_back(size.x * size.y * size.z);
    }
    const auto weight = [&](Column column, int roof, int z) -> double {
        if ((column >> z & 1U) != 0) return 0;
        if (z < step || z > roof || z >= shelter) return 1;
        if (z < passage) return kPassageWeight;
        return roof < shelter ? kShelterWeight : kOutlineWeight;
    };
    for (int y = 0; y < count_.y; ++y) {
        for (int x = 0; x < count_.x; ++x) {
            const Column column = voxels.column(x, y);
            const int roof = std::countr_zero(column & ~layers_between(0, step));
            double below = 0;
            for (int z = 1; z <= count_.z; ++z) {
                below += weight(column, roof, z - 1) * volumes[static_cast<std::size_t>(z - 1)];
                sums_[index_of(x + 1, y + 1, z)] =
                    below + sums_[index_of(x, y + 1, z)] + sums_[index_of(x + 1, y, z)] - sums_[index_of(x, y, z)];
            }
        }
    }
}

double Waste::in(const Block& block) const {
    if (block.empty()) return 0;
    const auto upright = [&](int x, int y) {
        return sums_[index_of(x, y, block.high.z)] - sums_[index_of(x, y, block.low.z)];
    };
    return upright(block.high.x, block.high.y) - upright(block.low.x, block.high.y) -
           upright(block.high.x, block.low.y) + upright(block.low.x, block.low.y);
}

}  // namespace scurry
