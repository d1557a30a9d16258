#pragma once

#include <span>
#include <string>

#include "core/draw/draw_list.h"
#include "core/overlay/focus.h"
#include "core/overlay/legend.h"

namespace scurry {

/// How strongly to draw something that happened `age` ticks ago: 1 when new, and 0 once it no longer lingers.
double lingering(Tick age);

/// Draws on the floor shown, in the styles of a legend.
class Pen {
public:
    Pen(const Focus& focus, DrawList& list);

    /// A pen that draws that much fainter.
    Pen faded(double opacity) const;

    void line(const LegendEntry& style, Vec2 from, Vec2 to) const;
    /// With heights from the floor.
    void line(const LegendEntry& style, Vec3 from, Vec3 to) const;
    void path(const LegendEntry& style, std::span<const Vec2> points) const;
    /// A line from each even point to the one after it.
    void pieces(const LegendEntry& style, std::span<const Vec2> ends) const;
    void outline(const LegendEntry& style, const Polygon& polygon) const;
    void outline(const LegendEntry& style, const std::vector<Area>& areas) const;
    /// It must be convex.
    void fill(Color color, const Polygon& polygon) const;
    void arrow(const LegendEntry& style, Vec2 from, Vec2 to) const;
    void mark(const LegendEntry& style, Vec2 at, float size = 9) const { mark(style, Vec3{at, 0}, size); }
    void mark(const LegendEntry& style, Vec3 at, float size = 9) const;
    void label(Color color, Vec2 at, std::string text) const { label(color, Vec3{at, 0}, std::move(text)); }
    void label(Color color, Vec3 at, std::string text) const;

private:
    DrawList* list_;
    Vec3 origin_;
    double opacity_ = 1;
};

}  // namespace scurry
