#pragma once

#include "core/species/rat/rat.h"

// A rat steers as a disc, which can always turn round and go back the way it came. Its body then fits itself around
// that disc: each half curls and hunches until it is clear, and fully curled it is hardly larger than the disc.
namespace scurry {

/// Seven points from nose to rump.
std::array<Vec2, 7> spine_of(const Rat& rat);
/// Nose, middle and rump: enough for others to keep away from.
std::array<Vec2, 3> chain_of(const Rat& rat);

/// How it has moved in this tick.
struct Movement {
    double turned = 0;  ///< In degrees.
    /// Straight ahead on the level, with its nose still short of the segment's end, and nothing near it moving.
    bool is_along_its_segment = false;
};

/// Bends it into its turn, clear of what is near, and flattens it under a low roof.
void fit_posture(Rat& rat, const Probe& probe, const Movement& movement, Vicinity& vicinity);
/// For one that has just come there.
void fit_posture(Rat& rat, const Probe& probe);
/// Tips it with the ground that it stands on, or along its arc through the air.
void fit_pitch(Rat& rat, const World& world);

}  // namespace scurry
