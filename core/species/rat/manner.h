#pragma once

#include "core/species/rat/rat.h"

// What a rat does while it is going nowhere.
namespace scurry {

/// For a stop of that length. It rears or grooms only where there is time for that, and room overhead.
void choose_pastime(const RatTurn& turn, Tick stop);
/// In every tick: it eases into its pastime while it rests, and turns its head to the threat while it hides.
void pass_the_time(const RatTurn& turn);
/// A hidden rat turns its body to the threat as it settles, and after that only when its head will not do.
void watch_threat(const RatTurn& turn);
/// For one that rests or is hidden: whether neither of those two would change anything in this tick.
bool keeps_its_manner(const Rat& rat, Tick tick);

}  // namespace scurry
