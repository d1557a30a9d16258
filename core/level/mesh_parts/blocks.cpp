#include "core/level/mesh_parts/blocks.h"

#include <bit>

#include "core/level/mesh_parts/waste.h"

namespace scurry {
namespace {

constexpr std::size_t kMostSplinters = 256;
constexpr double kWorthSplitting = 0.002;
/// About a centimetre on the side of a leg.
constexpr double kAlwaysJoined = 0.008;
/// Beyond this many blocks, ever more waste is accepted to save one.
constexpr double kFewBlocks = 14;

class Splitter {
public:
    Splitter(const Voxels& voxels, const Waste& waste) : voxels_(voxels), waste_(waste) {}

    std::vector<FittedBlock> splinters() const {
        Block whole;
        const Slabs slabs = slabs_of({{0, 0, 0}, voxels_.count()});
        for (const Block& slab : slabs[0]) whole = whole.joined(slab);
        std::vector<FittedBlock> blocks{fitted(whole)};
        while (blocks.size() < kMostSplinters) {
            FittedBlock& worst = *std::ranges::max_element(blocks, {}, &FittedBlock::waste);
            if (worst.waste < kWorthSplitting) break;
            const auto [first, second] = halves_of(worst.block);
            worst = fitted(first);
            blocks.push_back(fitted(second));
        }
        return blocks;
    }

private:
    using Slabs = std::array<std::vector<Block>, 3>;

    /// For each axis, the bounds of the voxels in each slice of the block across it.
    Slabs slabs_of(const Block& block) const {
        Slabs slabs;
        for (int axis = 0; axis < 3; ++axis) slabs[axis].resize(block.high[axis] - block.low[axis]);
        const auto add = [&](int axis, int at, const Block& voxels) {
            Block& slab = slabs[axis][at - block.low[axis]];
            slab = slab.joined(voxels);
        };
        const Column layers = layers_between(block.low.z, block.high.z);
        for (int y = block.low.y; y < block.high.y; ++y) {
            Column before = 0;
            // One step past the end, so that every run of voxels along the row is seen to stop.
            for (int x = block.low.x; x <= block.high.x; ++x) {
                const Column column = x < block.high.x ? voxels_.column(x, y) & layers : 0;
                for (Column edges = column ^ before; edges != 0; edges &= edges - 1) {
                    const int z = std::countr_zero(edges);
                    add(2, z, {{x, y, z}, {x, y + 1, z + 1}});
                }
                before = column;
                if (column == 0) continue;
                const Block run{{x, y, std::countr_zero(column)}, {x + 1, y + 1, 64 - std::countl_zero(column)}};
                add(0, x, run);
                add(1, y, run);
            }
        }
        return slabs;
    }

    /// The cut that wastes least. Where none helps at once, as in a ring, it is the one across the middle.
    std::pair<Block, Block> halves_of(const Block& block) const {
        constexpr double kPullToMiddle = 0.02;
        const Slabs slabs = slabs_of(block);
        const Vec3 size = voxels_.corner(block.high) - voxels_.corner(block.low);
        const Vec3 pull = size / glm::length(size) * (kPullToMiddle * waste_.in(block));
        std::pair<Block, Block> best;
        double least = kInfinity;
        for (int axis = 0; axis < 3; ++axis) {
            std::vector<Block> rest = slabs[axis];
            for (std::size_t i = rest.size() - 1; i > 0; --i) rest[i - 1] = rest[i - 1].joined(rest[i]);
            Block first;
            for (std::size_t i = 1; i < rest.size(); ++i) {
                first = first.joined(slabs[axis][i - 1]);
                const double share = static_cast<double>(i) / static_cast<double>(rest.size());
                // Only a level cut can free a cylinder, such as the foot of a round table.
                const double wasted =
                    axis == 2 ? fitted(first).waste + fitted(rest[i]).waste : waste_.in(first) + waste_.in(rest[i]);
                const double cost = wasted - pull[axis] * 4 * share * (1 - share);
                if (cost >= least) continue;
                least = cost;
                best = {first, rest[i]};
            }
        }
        return best;
    }

    FittedBlock fitted(const Block& block) const {
        const double boxed = waste_.in(block);
        const bool round = boxed >= kWorthSplitting && is_cylinder(block);
        return {block, round ? 0 : boxed, round};
    }

    /// Whether the block's voxels lie within its cylinder and all but fill it.
    bool is_cylinder(const Block& block) const {
        const glm::ivec3 size = block.high - block.low;
        if (std::abs(size.x - size.y) > 1 || size.x < 4) return false;
        const Vec2 centre = Vec2{block.low + block.high} / 2.0;
        const double radius = std::min(size.x, size.y) / 2.0;
        const Column layers = layers_between(block.low.z, block.high.z);
        // On a small block the corners are no further out than the slack below allows.
        for (const int x : {block.low.x, block.high.x - 1}) {
            if (((voxels_.column(x, block.low.y) | voxels_.column(x, block.high.y - 1)) & layers) != 0) return false;
        }
        double wasted = 0;
        for (int y = block.low.y; y < block.high.y; ++y) {
            for (int x = block.low.x; x < block.high.x; ++x) {
                const double out = glm::distance(Vec2{x, y} + 0.5, centre) - radius;
                if (out > 0.9 && (voxels_.column(x, y) & layers) != 0) return false;
                if (out < -1.5) wasted += waste_.in({{x, y, block.low.z}, {x + 1, y + 1, block.high.z}});
            }
        }
        return wasted < 2 * kAlwaysJoined;
    }

    const Voxels& voxels_;
    const Waste& waste_;
};

class Joiner {
public:
    Joiner(std::vector<FittedBlock> blocks, const Waste& waste)
        : blocks_(std::move(blocks)), waste_(waste), offers_(blocks_.size()) {
        for (std::size_t i = 0; i < blocks_.size(); ++i) find_offer(i);
    }

    std::vector<FittedBlock> joined() && {
        for (std::size_t left = blocks_.size(); left > 1; --left) {
            const double crowding = std::max(1.0, static_cast<double>(left) / kFewBlocks);
            const auto cheapest = std::ranges::min_element(offers_, {}, &Offer::cost);
            if (cheapest->cost > kAlwaysJoined * crowding * crowding * crowding) break;
            join(static_cast<std::size_t>(cheapest - offers_.begin()), cheapest->partner);
        }
        std::erase_if(blocks_, [](const FittedBlock& fitted) { return fitted.block.empty(); });
        return std::move(blocks_);
    }

private:
    /// A block's cheapest partner. Of each pair, at least one has weighed the other as it is now.
    struct Offer {
        double cost = kInfinity;
        std::size_t partner = 0;
    };

    bool can_join(std::size_t i) const { return !blocks_[i].round && !blocks_[i].block.empty(); }

    void find_offer(std::size_t i) {
        offers_[i] = {kInfinity, i};
        if (!can_join(i)) return;
        for (std::size_t j = 0; j < blocks_.size(); ++j) {
            if (j == i || !can_join(j)) continue;
            const double cost =
                waste_.in(blocks_[i].block.joined(blocks_[j].block)) - blocks_[i].waste - blocks_[j].waste;
            if (cost < offers_[i].cost) offers_[i] = {cost, j};
        }
    }

    void join(std::size_t kept, std::size_t gone) {
        const Block both = blocks_[kept].block.joined(blocks_[gone].block);
        blocks_[kept] = {both, waste_.in(both)};
        blocks_[gone] = {};
        for (std::size_t i = 0; i < blocks_.size(); ++i) {
            if (i == kept || i == gone || offers_[i].partner == kept || offers_[i].partner == gone) find_offer(i);
        }
    }

    std::vector<FittedBlock> blocks_;
    const Waste& waste_;
    std::vector<Offer> offers_;
};

}  // namespace

std::vector<FittedBlock> fit_blocks(const Voxels& voxels) {
    const Waste waste{voxels};
    return Joiner{Splitter{voxels, waste}.splinters(), waste}.joined();
}

}  // namespace scurry
