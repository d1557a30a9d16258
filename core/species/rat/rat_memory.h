#pragma once

#include <algorithm>
#include <array>

#include "core/sim/agent/fields.h"
#include "core/world/spaces/shell.h"

namespace scurry {

/// Its trips to food, or to its nest.
struct Habit {
    Name zone = 0;  ///< Where it goes, or last tried to.
    Tick due = 0;   ///< 0 until it has been in a level with zones.
    int failures = 0;

    void describe(FieldVisitor& visit) { visit("zone", zone)("due", due)("failures", failures); }
};

/// Where a rat has been, so that it goes somewhere else.
struct RatMemory {
    SpaceIndex space = kNoSpace;
    Tick leaves_at = 0;                               ///< When it starts to look for a door.
    std::array<SpaceIndex, 24> spaces = no_spaces();  ///< The latest first.
    std::array<std::uint8_t, 64> patches{};           ///< How much it has been on each patch of a repeating pattern.
    Habit food;
    Habit home;

    /// Higher for a space that it left longer ago, and highest for one that it does not remember.
    int staleness(SpaceIndex other) const {
        return static_cast<int>(std::ranges::find(spaces, other) - spaces.begin());
    }
    void remember(SpaceIndex visited) {
        const auto place = std::min(spaces.begin() + staleness(visited), spaces.end() - 1);
        std::rotate(spaces.begin(), place, place + 1);
        spaces.front() = visited;
    }

    int familiarity(Vec2 point) const { return patches[patch_of(point)]; }
    void tread(Vec2 point) {
        if (++patches[patch_of(point)] < kWellKnown) return;
        for (std::uint8_t& patch : patches) patch /= 2;
    }

    void describe(FieldVisitor& visit) {
        visit("space", space)("leaves_at", leaves_at)("spaces", spaces)("patches", patches)("food", food)("home", home);
    }

private:
    static constexpr int kWellKnown = 16;
    static constexpr double kPatchSize = 1.2;

    static constexpr std::array<SpaceIndex, 24> no_spaces() {
        std::array<SpaceIndex, 24> none{};
        none.fill(kNoSpace);
        return none;
    }
    static std::size_t patch_of(Vec2 point) {
        const glm::ivec2 cell{glm::floor(point / kPatchSize)};
        return static_cast<std::size_t>((cell.x & 7) | (cell.y & 7) << 3);
    }
};

}  // namespace scurry
