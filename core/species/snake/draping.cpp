#include "core/species/snake/draping.h"

namespace scurry {

Joints joints_of(const Snake& snake) {
    Joints joints{};
    for (std::size_t i = 0; i < joints.size(); ++i)
        joints[i] = {snake.track.behind_head(2 * i), snake.z + (snake.is_draped() ? snake.drape[i] : 0.0F)};
    return joints;
}

void drape_over_ground(Snake& snake, const World& world, const Bounds& around) {
    snake.sag = snake.climb = 0;
    if (world.solids().is_level({around.centre(), snake.z}, std::max(around.size().x, around.size().y) / 2)) return;
    const Ground ground = world.ground();
    const Physique body = snake.physique();
    Vec3 joint = snake.feet();
    for (std::size_t i = 1; i < Snake::kJoints; ++i) {
        const Vec2 point = snake.track.behind_head(2 * i);
        joint = {point, ground.carry(joint, point, body)};
        snake.drape[i] = static_cast<float>(joint.z - snake.z);
        snake.sag = std::max(snake.sag, -snake.drape[i]);
        snake.climb = std::max(snake.climb, snake.drape[i]);
    }
}

void drape_among_others(Snake& snake, const Surroundings& around) {
    drape_over_ground(snake, around.world, around.crowd.body(snake.slot).bounds);
    around.crowd.lift(snake);
}

}  // namespace scurry
