#include "core/sim/snake/snake_tuning.h"

namespace scurry {

std::span<const Tunable<SnakeTuning>> SnakeTuning::table() {
    using T = SnakeTuning;
    static const std::vector<Tunable<T>> rows{
        {&T::length_min, {"snake.length_min", "m", 0.3, 5, 0.75, "The shortest snake"}},
        {&T::length_max, {"snake.length_max", "m", 0.3, 5, 1.5, "The longest snake"}},
        {&T::radius_share, {"snake.radius", "", 0.01, 0.023, 0.02, "Its radius, as a share of its length"}},
        {&T::speed_min, {"snake.speed_min", "m/s", 0.02, 2, 0.15, "The slowest glide"}},
        {&T::speed_max, {"snake.speed_max", "m/s", 0.02, 2, 0.4, "The fastest glide"}},
        {&T::amplitude, {"snake.weave.amplitude", "", 0, 0.12, 0.07, "How far it weaves, as a share of its length"}},
        {&T::wavelength, {"snake.weave.wavelength", "", 0.25, 2, 0.42, "One wave, as a share of its length"}},
        {&T::look_ahead, {"snake.look_ahead", "m", 0.05, 1, 0.25, "How far ahead it starts to curve away"}},
        {&T::course_min, {"snake.course_min", "m", 0.2, 5, 0.9, "The shortest course that it draws"}},
        {&T::course_max, {"snake.course_max", "m", 0.2, 8, 2.4, "The longest course that it draws"}},
        {&T::usual_turn, {"snake.turn", "°", 0, 180, 60, "The widest turn between courses in the open"}},
        {&T::door_chance, {"snake.door_chance", "", 0, 1, 0.35, "The chance that it makes for a door ahead"}},
        {&T::cover_chance, {"snake.cover_chance", "", 0, 1, 0.5, "The chance that it passes under furniture ahead"}},
        {&T::rest_chance, {"snake.rest_chance", "", 0, 1, 0.08, "The chance of a stop after a course"}},
        {&T::rest_min, {"snake.rest_min", "s", 0.2, 10, 1, "The shortest stop"}},
        {&T::rest_max, {"snake.rest_max", "s", 0.2, 10, 4, "The longest stop"}},
        {&T::wish_weight,
         {"snake.course.wish_weight", "", 0, 10, 0.6, "How much a course should lead where it wishes"}},
        {&T::run_weight, {"snake.course.run_weight", "", 0, 10, 1, "How much it likes a long, clear course"}},
        {&T::openness_weight, {"snake.course.openness_weight", "", 0, 10, 0.7, "How much it likes room at the end"}},
        {&T::bend_weight, {"snake.course.bend_weight", "", 0, 10, 0.3, "How much it dislikes a tight or long turn"}},
    };
    return rows;
}

}  // namespace scurry
