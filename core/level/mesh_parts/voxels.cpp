#include "core/level/mesh_parts/voxels.h"

namespace scurry {
namespace {

constexpr double kFinestCell = 0.01;
constexpr double kMostCellsAcross = 256;
/// Bounds the time that a mesh of very many large triangles takes.
constexpr double kMostCellsDrawn = 8e6;
/// A hollow that opens only this near the floor lets nothing in.
constexpr double kSealedGap = 0.03;

/// Centimetres where animals go, a little more up to the underside of a table, and eight layers for all the rest.
std::vector<double> layer_heights(double top) {
    constexpr int kLow = 16;
    constexpr int kMiddle = 56;
    constexpr int kAll = 64;
    std::vector<double> heights{0};
    for (int i = 1; i <= kAll && (i == 1 || heights.back() < top); ++i) {
        const double rest = std::max(0.014, (top - heights.back()) / (kAll + 1 - i));
        heights.push_back(i <= kLow ? i / 100.0 : heights.back() + (i <= kMiddle ? 0.014 : rest));
    }
    heights.back() = std::max(heights.back(), top);
    return heights;
}

/// Each column joined with its eight neighbours.
std::vector<Column> spread(const std::vector<Column>& columns, std::size_t stride) {
    std::vector<Column> result = columns;
    for (const std::size_t step : {std::size_t{1}, stride}) {
        const std::vector<Column> before = result;
        for (std::size_t i = step; i < before.size(); ++i) {
            result[i] |= before[i - step];
            result[i - step] |= before[i];
        }
    }
    return result;
}

}  // namespace

Voxels::Voxels(const std::vector<Triangle>& triangles) {
    Extent whole;
    double shadow = 0;
    for (const Triangle& triangle : triangles) {
        for (const Vec3& point : triangle) whole.add(point);
        shadow += std::abs(cross(Vec2{triangle[1] - triangle[0]}, Vec2{triangle[2] - triangle[0]})) / 2;
    }
    const Vec2 size = glm::max(Vec2{whole.size()}, kFinestCell);
    const double finest = std::max(kFinestCell, std::sqrt(shadow / kMostCellsDrawn));
    const Vec2 cells = glm::clamp(glm::round(size / finest), 1.0, kMostCellsAcross);
    origin_ = whole.low;
    cell_ = size / cells;
    heights_ = layer_heights(whole.high.z);
    count_ = {cells.x, cells.y, heights_.size() - 1};
    stride_ = count_.x + 4;
    columns_.resize(index_of(-2, count_.y + 2));
    for (const Triangle& triangle : triangles) draw(triangle);
    fill_hollows();
}

int Voxels::layer_at(double height) const {
    return static_cast<int>(std::lower_bound(heights_.begin() + 1, heights_.end() - 1, height) - heights_.begin()) - 1;
}

int Voxels::cell_at(int axis, double coordinate) const {
    return std::clamp(static_cast<int>((coordinate - origin_[axis]) / cell_[axis]), 0, count_[axis] - 1);
}

void Voxels::draw(const Triangle& triangle) {
    // Without it, rounding could drop a face that lies exactly between two cells.
    constexpr double kSlack = 1e-9;
    const auto strip = [this](const Facet& facet, int axis, int cell) {
        const double start = origin_[axis] + cell * cell_[axis];
        return facet.between(axis, start - kSlack, start + cell_[axis] + kSlack);
    };
    const auto layers_of = [this](const Extent& extent) {
        return extent.empty() ? 0 : layers_between(layer_at(extent.low.z), layer_at(extent.high.z) + 1);
    };
    const Facet facet{triangle};
    const Extent whole = facet.extent();
    for (int y = cell_at(1, whole.low.y), last_y = cell_at(1, whole.high.y); y <= last_y; ++y) {
        const Facet row = strip(facet, 1, y);
        const Extent extent = row.extent();
        if (extent.empty()) continue;
        const Column layers = layers_of(extent);
        const int first = cell_at(0, extent.low.x);
        const int last = cell_at(0, extent.high.x);
        const bool uniform = first == last || (layers & (layers - 1)) == 0;
        for (int x = first; x <= last; ++x) {
            columns_[index_of(x, y)] |= uniform ? layers : layers_of(strip(row, 0, x).extent());
        }
    }
}

/// What can be reached sideways from outside, in all layers at once. Cracks of two cells or less are shut.
std::vector<Column> Voxels::open_air() const {
    const auto stride = static_cast<std::size_t>(stride_);
    const std::vector<Column> walls = spread(columns_, stride);
    std::vector<Column> air(columns_.size(), ~Column{0});
    for (int y = -1; y <= count_.y; ++y) {
        for (int x = -1; x <= count_.x; ++x) air[index_of(x, y)] = 0;
    }
    for (Column gained = 1; gained != 0;) {
        gained = 0;
        const auto flow_into = [&](std::size_t i) {
            const Column fresh = (air[i - 1] | air[i + 1] | air[i - stride] | air[i + stride]) & ~walls[i] & ~air[i];
            air[i] |= fresh;
            gained |= fresh;
        };
        for (std::size_t i = stride; i < air.size() - stride; ++i) flow_into(i);
        for (std::size_t i = air.size() - stride - 1; i >= stride; --i) flow_into(i);
    }
    return spread(air, stride);
}

/// Fills what would hold water: a voxel that is walled in, and rests on the floor or on something solid. So a bath or a
/// bottomless box is solid, but the space inside a table's apron is not.
void Voxels::fill_hollows() {
    const std::vector<Column> air = open_air();
    const Column ground = layers_between(0, layer_at(kSealedGap) + 1);
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        Column& column = columns_[i];
        // A fence has nothing overhead, and what it surrounds is still floor.
        if (column == 0) continue;
        for (Column before = 0; before != column;) {
            before = column;
            column |= (column << 1U | ground) & ~air[i] & layers_between(0, count_.z);
        }
    }
}

}  // namespace scurry
