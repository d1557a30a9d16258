#pragma once

#include "core/species/rat/rat.h"

namespace scurry {

/// False in most ticks, which then need no `sense`.
bool has_anything_to_sense(const Rat& rat, const RatTuning& tuning, const Surroundings& around);
/// Looks, if it is time to, and listens, and notes where the threat is. Returns the fright of what it heard.
double sense(const RatTurn& turn);
/// In every tick: adds that and the fear of what it has in sight, or lets its fear fade.
void feel(Rat& rat, const RatTuning& tuning, double heard, bool fear_on);

}  // namespace scurry
