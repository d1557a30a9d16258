#pragma once

#include "core/sim/snake/snake.h"

namespace scurry {

/// Notices what has been moved onto it. A body cannot be pushed sideways without leaving its track, so it darts out
/// along it, by the nearer end that is free.
void give_way(const SnakeTurn& turn);

/// Slides the snake along its track for one tick, laying more of it at whichever end leads.
void glide(const SnakeTurn& turn);

/// Brings its pose up to date, after it has slid that far.
void follow_track(const SnakeTurn& turn, double distance);

}  // namespace scurry
