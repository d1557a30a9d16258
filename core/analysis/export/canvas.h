#pragma once

#include <memory>
#include <span>
#include <string>

#include "core/base/maths.h"
#include "core/draw/color.h"

namespace scurry {

/// A picture in memory, drawn with cairo. Coordinates are in points from the top left, at two pixels a point.
class Canvas {
public:
    Canvas(Vec2 size, Color paper);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas();

    void fill(std::span<const Vec2> polygon, Color color);
    /// With hard edges, so that neighbours meet without a seam.
    void fill_box(Vec2 corner, Vec2 opposite, Color color);
    void stroke(std::span<const Vec2> points, Color color, double width, bool closed = false);
    void dot(Vec2 centre, double radius, Color color);
    /// `at` is on the baseline: its start where `align` is 0, its middle at 0.5, its end at 1.
    void text(Vec2 at, const std::string& words, double size, Color color, double align = 0);

    std::string png() const;

private:
    struct Cairo;
    std::unique_ptr<Cairo> cairo_;
};

}  // namespace scurry
