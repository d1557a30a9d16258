#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/draw/color.h"

namespace scurry {

/// The second cue beside colour: within an overlay, no two meanings differ in colour alone.
enum class Glyph : std::uint8_t { none, line, thick_line, dashes, wave, arrow, dot, ring, cross, diamond, patch, ramp };

/// How one thing is drawn and what it means. An overlay draws with the same entries that its legend lists.
struct LegendEntry {
    Color color;
    Glyph glyph = Glyph::none;
    std::string_view text;

    bool operator==(const LegendEntry&) const = default;
};

using Legend = std::vector<LegendEntry>;

}  // namespace scurry
