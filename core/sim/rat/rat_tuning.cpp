#include "core/sim/rat/rat_tuning.h"

namespace scurry {

std::span<const Tunable<RatTuning>> RatTuning::table() {
    using T = RatTuning;
    static const std::vector<Tunable<T>> rows{
        {&T::length_min, {"rat.length_min", "m", 0.1, 0.6, 0.2, "The shortest body, without the tail"}},
        {&T::length_max, {"rat.length_max", "m", 0.1, 0.6, 0.28, "The longest body"}},
        {&T::girth, {"rat.girth", "m", 0.02, 0.2, 0.07, "The width and height of a body in that range"}},
        {&T::flatten, {"rat.flatten", "", 0.3, 1, 0.75, "The share of its height to which it can flatten"}},
        {&T::turn_rate, {"rat.turn_rate", "°/s", 90, 900, 540, "How fast it turns when calm"}},
        {&T::acceleration, {"rat.acceleration", "m/s²", 1, 200, 20, "How fast it picks up speed"}},
        {&T::speed_min, {"rat.explore.speed_min", "m/s", 0.05, 4, 0.4, "The slowest segment"}},
        {&T::speed_max, {"rat.explore.speed_max", "m/s", 0.05, 4, 1.2, "The fastest segment"}},
        {&T::segment_min, {"rat.explore.segment_min", "m", 0.1, 5, 0.3, "The shortest segment that it draws"}},
        {&T::segment_max, {"rat.explore.segment_max", "m", 0.2, 6, 1.8, "The longest segment that it draws"}},
        {&T::usual_turn, {"rat.explore.turn", "°", 5, 180, 65, "The widest turn that it tries first"}},
        {&T::rest_chance, {"rat.explore.rest_chance", "", 0, 1, 0.4, "The chance of a stop after a segment"}},
        {&T::rest_max, {"rat.explore.rest_max", "s", 0.2, 10, 4, "The longest stop"}},
        {&T::wall_range, {"rat.explore.wall_range", "m", 0.05, 2, 0.5, "How near a wall must be to draw it"}},
        {&T::wall_chance, {"rat.explore.wall_chance", "", 0, 1, 0.75, "The chance that it then runs along it"}},
        {&T::cover_chance, {"rat.explore.cover_chance", "", 0, 1, 0.25, "The chance of a goal under cover"}},
        {&T::room_time, {"rat.explore.room_time", "s", 1, 600, 12, "Its usual stay in a room of 15 m²"}},
        {&T::sight_range, {"rat.sight.range", "m", 0.5, 30, 6, "How far away it notices a person"}},
        {&T::sight_gain, {"rat.sight.gain", "1/s", 0, 20, 2, "The fear that a person right beside it adds"}},
        {&T::sight_build_up, {"rat.sight.build_up", "s", 0.1, 60, 1.5, "For how long a steady sight adds up"}},
        {&T::sight_other_room, {"rat.sight.other_room", "", 0, 1, 0.2, "The share of that from another room"}},
        {&T::sound_range, {"rat.sound.range", "m", 0.5, 50, 8, "How far away it hears a sound"}},
        {&T::sound_gain, {"rat.sound.gain", "", 0, 10, 1, "The fear that a slam right beside it adds"}},
        {&T::sound_other_room, {"rat.sound.other_room", "", 0, 1, 0.25, "The share of that from another room"}},
        {&T::fade_time, {"rat.fear.fade_time", "s", 0.5, 120, 8, "The quiet in which fear fades from 1 to 0"}},
        {&T::afraid, {"rat.fear.afraid", "", 0.02, 1, 0.3, "The fear at which it hides or flees"}},
        {&T::calm, {"rat.fear.calm", "", 0, 1, 0.04, "The fear at which it explores again"}},
        {&T::memory, {"rat.fear.memory", "s", 0, 300, 25, "How long it remembers a fright"}},
        {&T::keep_away, {"rat.fear.keep_away", "m", 0, 10, 2.5, "How far from there it keeps meanwhile"}},
        {&T::hide_range, {"rat.hide.range", "m", 0.5, 30, 6, "How far away it looks for cover"}},
        {&T::highest_roof, {"rat.hide.highest_roof", "m", 0.05, 3, 1, "The highest roof that counts as cover"}},
        {&T::distance_weight, {"rat.hide.distance_weight", "", 0, 50, 2.4, "The cost of a spot at full range"}},
        {&T::threat_weight, {"rat.hide.threat_weight", "", 0, 50, 1.5, "The gain of one that far from the threat"}},
        {&T::protection_weight, {"rat.hide.protection_weight", "", 0, 50, 3, "The gain of the lowest, widest roof"}},
        {&T::occupied_weight, {"rat.hide.occupied_weight", "", 0, 50, 2.5, "The cost of another rat's spot"}},
        {&T::flee_speed_min, {"rat.flee.speed_min", "m/s", 0.1, 4, 1.5, "The slowest frightened run"}},
        {&T::flee_speed_max, {"rat.flee.speed_max", "m/s", 0.1, 4, 2, "The fastest frightened run"}},
        {&T::cornered_range, {"rat.flee.cornered_range", "m", 0.3, 10, 3, "How near a threat must be to corner it"}},
    };
    return rows;
}

}  // namespace scurry
