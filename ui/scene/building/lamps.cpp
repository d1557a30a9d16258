#include "ui/scene/building/lamps.h"

namespace scurry::render {
namespace {

constexpr double kLampTexel = 0.05;
/// Doors, their frames and switches lie within the thickness of a wall, and would otherwise glow in the dark.
constexpr double kDarkIntoWalls = 0.06;
/// Between two dark rooms, a wall up to this thick is dark throughout, with its doorways.
constexpr double kThickestDarkWall = 0.6;
constexpr double kMostLampTexels = 2048;

}  // namespace

bool Lamps::update(const Bounds& area, std::span<const DarkRoom> dark_rooms, std::size_t floor) {
    std::vector<Polygon> dark;
    for (const DarkRoom& room : dark_rooms) {
        if (room.floor == floor && !area.empty()) dark.push_back(room.outline);
    }
    if (dark == dark_ && area.low == area_.low && area.high == area_.high) return false;
    area_ = area;
    dark_ = std::move(dark);
    size_ = any_off() ? glm::ivec2{glm::clamp(area.size() / kLampTexel, 1.0, kMostLampTexels)} : glm::ivec2{1};
    texels_.assign(static_cast<std::size_t>(size_.x) * static_cast<std::size_t>(size_.y), 255);
    const std::vector<Area> joined = offset(unite(dark_), kThickestDarkWall / 2);
    for (const Area& part : offset(joined, kDarkIntoWalls - kThickestDarkWall / 2)) darken(part);
    return true;
}

void Lamps::darken(const Area& part) {
    const Vec2 texel = area_.size() / Vec2{size_};
    const auto texel_at = [&](Vec2 point) {
        return glm::ivec2{glm::clamp((point - area_.low) / texel, Vec2{0}, Vec2{size_ - 1})};
    };
    const Bounds bounds = bounds_of(part.outline);
    const glm::ivec2 low = texel_at(bounds.low);
    const glm::ivec2 high = texel_at(bounds.high);
    for (int y = low.y; y <= high.y; ++y) {
        const auto row = texels_.begin() + static_cast<std::ptrdiff_t>(y) * size_.x;
        for (int x = low.x; x <= high.x; ++x) {
            if (part.contains(area_.low + (Vec2{x, y} + 0.5) * texel)) row[x] = 0;
        }
    }
}

}  // namespace scurry::render
