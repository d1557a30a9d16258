#pragma once

#include "core/generate/layout.h"

namespace scurry::generator {

/// A straight stretch of wall with the same two spaces on its sides all along. Only `right` may be outside.
struct Partition {
    Vec2 from{0};
    Vec2 to{0};
    int left = 0;
    int right = kOutside;

    bool outer() const { return right == kOutside; }
    double thickness() const { return outer() ? 0.2 : 0.1; }
    double length() const { return glm::distance(from, to); }
    /// `out` is to the left of the centre line.
    Vec2 point(double along, double out = 0) const {
        const Vec2 direction = glm::sign(to - from);
        return from + direction * along + left_of(direction) * out;
    }
    /// 1 for the space on its left and -1 for the other.
    double side_of(int space) const { return space == left ? 1 : -1; }
    /// The floor before it in `space`: `width` wide about `middle`, and from `near` to `far` off its face.
    Bounds apron(int space, double middle, double width, double near, double far) const {
        return Bounds::of(point(middle - width / 2, side_of(space) * (thickness() / 2 + near)),
                          point(middle + width / 2, side_of(space) * (thickness() / 2 + far)));
    }
};

std::vector<Partition> partitions_of(const std::vector<Space>& spaces);

}  // namespace scurry::generator
