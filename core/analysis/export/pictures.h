#pragma once

#include "core/analysis/study.h"

namespace scurry {

/// A map over its floor's plan, with a title and a scale.
std::string map_png(const FloorPlan& plan, const HeatMap& map, const std::string& caption);

struct ChartColors {
    Color paper = Color::hex(0xFFFFFF);
    Color ink = Color::hex(0x23272E);
    Color line = Color::hex(0x0072B2);
};

/// One figure's mean against the swept value, in the band of its 95% confidence interval.
std::string sweep_png(const Sweep& sweep, std::size_t figure, Vec2 size = {440, 280}, const ChartColors& colors = {});

}  // namespace scurry
