#pragma once

#include <span>

#include "core/sim/tunable.h"

namespace scurry {

/// Each field is explained by its row in `table`.
struct RatTuning {
    double length_min = 0;
    double length_max = 0;
    double girth = 0;
    double flatten = 0;
    double turn_rate = 0;
    double acceleration = 0;

    double speed_min = 0;
    double speed_max = 0;
    double segment_min = 0;
    double segment_max = 0;
    double usual_turn = 0;
    double rest_chance = 0;
    double rest_max = 0;
    double wall_range = 0;
    double wall_chance = 0;
    double cover_chance = 0;
    double room_time = 0;

    double sight_range = 0;
    double sight_gain = 0;
    double sight_build_up = 0;
    double sight_other_room = 0;
    double sound_range = 0;
    double sound_gain = 0;
    double sound_other_room = 0;
    double fade_time = 0;
    double afraid = 0;
    double calm = 0;
    double memory = 0;
    double keep_away = 0;

    double hide_range = 0;
    double highest_roof = 0;
    double distance_weight = 0;
    double threat_weight = 0;
    double protection_weight = 0;
    double occupied_weight = 0;

    double flee_speed_min = 0;
    double flee_speed_max = 0;
    double cornered_range = 0;

    static std::span<const Tunable<RatTuning>> table();
};

}  // namespace scurry
