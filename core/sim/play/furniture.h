#pragma once

#include "core/sim/play/player_species.h"
#include "core/sim/stage.h"

namespace scurry {

/// Slides what the player pushes, and sets a ball that it walks into rolling.
void push_furniture(Stage& stage);
/// Somewhere in front of the player where the object can stand, facing it.
std::optional<Pose> room_to_put_down(const Stage& stage, const Player& player, const Furnishing& item);

}  // namespace scurry
