#include "core/sim/snake/course.h"

#include "core/sim/cover_ahead.h"
#include "core/sim/snake/feeling.h"

namespace scurry {
namespace {

constexpr double kFarOff = 50;
constexpr double kDoorRange = 3.5;
constexpr double kSnakeCoverRange = 3;
constexpr double kLongestLook = 4;
constexpr double kWidestArc = 200;
constexpr double kGoodRun = 0.9;
constexpr double kOpenFloor = 0.16;
constexpr double kWishWeight = 0.6;
constexpr double kOpennessWeight = 0.7;
constexpr double kTightnessCost = 0.3;

/// Weighs the straight lines that leave from the points of each arc.
class CourseSearch {
public:
    CourseSearch(const SnakeTurn& turn, const Wish& wish, double wanted, double least)
        : turn_(turn), snake_(turn.snake), wish_(wish), wanted_(wanted), least_(least) {}

    void follow_arc(double bend) {
        const Vec2 step_turn = direction_of(bend);
        Course course{0, bend, snake_.track.nodes[0], snake_.track.head_direction()};
        if (bend == 0) return weigh_lines(course);
        while (std::abs(bend) * course.arc_links < kWidestArc) {
            course.direction = rotated(course.direction, step_turn);
            if (sweep_head(snake_, turn_.probe, course.origin, course.direction, snake_.link(), course.arc_links))
                return;
            course.origin += course.direction * snake_.link();
            ++course.arc_links;
            weigh_lines(course);
        }
    }

    const std::optional<Course>& best() const { return best_; }

private:
    void weigh_lines(Course course) {
        const Vec2 wished = unit_or(wish_.point - course.origin, course.direction);
        // The exact line matters where the wish is a narrow door.
        if (glm::dot(wished, course.direction) > 0.96 && wished != course.direction) {
            Course exact = course;
            exact.direction = wished;
            weigh(exact, 1);
        }
        weigh(course, glm::dot(wished, course.direction));
    }

    void weigh(Course course, double agreement) {
        const double manner = kWishWeight * agreement - kTightnessCost * square(course.arc_turn / kSharpestBend) -
                              0.004 * course.arc_links;
        if (manner + 1 + kOpennessWeight <= best_score_) return;
        const auto hit =
            sweep_head(snake_, turn_.probe, course.origin, course.direction, kLongestLook, course.arc_links);
        const double reach =
            hit ? hit->distance - std::min(turn_.tuning.look_ahead, 0.45 * hit->distance) : kLongestLook;
        if (manner + std::min(reach / kGoodRun, 1.0) + kOpennessWeight <= best_score_) return;
        // It cannot see the end of a very long passage, so it takes that on trust.
        course.length = turning_place(course, reach).value_or(hit ? 0 : reach);
        if (course.length < least_) return report_blocked(course, hit);

        const Vec2 end = course.origin + course.direction * course.length;
        const double openness = std::min(turn_.probe.nearest_solid(end, kOpenFloor).distance / kOpenFloor, 1.0);
        const double score = manner + std::min(course.length / kGoodRun, 1.0) + kOpennessWeight * openness;
        if (score <= best_score_) return;
        if (hit && course.length > reach - 2 * snake_.link()) {
            course.ends_at = hit->owner;
            course.end_point = course.origin + course.direction * hit->distance - hit->normal * snake_.radius;
            course.end_normal = hit->normal;
        }
        best_score_ = score;
        best_ = course;
    }

    /// The first from the wanted length on, so that a passage is gone through; else the last before it.
    std::optional<double> turning_place(const Course& course, double reach) const {
        const double stride = 2 * snake_.link();
        const double start = std::min(wanted_, reach);
        const auto is_roomy = [&](double along) {
            return has_room_to_turn(snake_, turn_.probe, course.origin + course.direction * along, course.direction);
        };
        for (int i = 0; start + i * stride <= reach; ++i) {
            if (is_roomy(start + i * stride)) return start + i * stride;
        }
        for (int i = 1; start - i * stride >= least_; ++i) {
            if (is_roomy(start - i * stride)) return start - i * stride;
        }
        return std::nullopt;
    }

    void report_blocked(const Course& course, const std::optional<Hit>& hit) const {
        if (!hit) return;
        const Vec2 beyond = course.origin + course.direction * (hit->distance + snake_.radius);
        turn_.around.report_blocked(snake_, course.origin, beyond, wish_.goal, *hit);
    }

    const SnakeTurn& turn_;
    const Snake& snake_;
    const Wish& wish_;
    double wanted_;
    double least_;
    std::optional<Course> best_;
    double best_score_ = -kInfinity;
};

const Doorway* doorway_ahead(const SnakeTurn& turn, Vec2 forward) {
    const Snake& snake = turn.snake;
    const Shell& shell = turn.probe.storey.shell();
    for (const Doorway& doorway : turn.probe.storey.doorways_of(shell.space_at(snake.pos))) {
        const double distance = glm::distance(doorway.centre, snake.pos);
        const Vec2 toward = unit_or(doorway.centre - snake.pos, doorway.through);
        if (distance > kDoorRange || glm::dot(toward, forward) < 0) continue;
        if (!turn.probe.sweep_solids(snake.pos, toward, distance + doorway.half_depth)) return &doorway;
    }
    return nullptr;
}

/// A door or a piece of furniture that lies that way, if it cares for one; else just that way.
Wish wish_toward(const SnakeTurn& turn, Vec2 way, std::string_view otherwise) {
    Snake& snake = turn.snake;
    if (snake.random.chance(turn.tuning.door_chance)) {
        if (const Doorway* doorway = doorway_ahead(turn, way)) return {doorway->centre, "to the next room"};
    }
    if (snake.random.chance(turn.tuning.cover_chance)) {
        if (const auto spot = draw_cover_ahead(turn.probe, snake, way, kSnakeCoverRange))
            return {*spot, "under the furniture"};
    }
    return {snake.pos + way * kFarOff, otherwise};
}

}  // namespace

Wish wish_to_roam(const SnakeTurn& turn) {
    Snake& snake = turn.snake;
    if (snake.just_placed) return {snake.pos + snake.heading.forward * kFarOff, "roaming"};
    const Vec2 onward = snake.course.length > 0 ? snake.course.direction : snake.track.head_direction();
    return wish_toward(turn, rotated(onward, direction_of(snake.random.peaked() * turn.tuning.usual_turn)), "roaming");
}

Wish wish_after_contact(const SnakeTurn& turn, Vec2 normal) {
    Snake& snake = turn.snake;
    const Vec2 first = rotated(normal, direction_of(snake.random.between(-90, 90)));
    const Vec2 second = rotated(normal, direction_of(snake.random.between(-90, 90)));
    const Vec2 way = glm::dot(first - second, snake.track.head_direction()) > 0 ? first : second;
    const Wish wish = wish_toward(turn, way, "curving away");
    return glm::dot(wish.point - snake.pos, normal) > 0 ? wish : Wish{snake.pos + way * kFarOff, "curving away"};
}

bool set_course(const SnakeTurn& turn, const Wish& wish, double least) {
    Snake& snake = turn.snake;
    // A snake that has just been put down goes the way that it was pointed.
    const double wanted = snake.just_placed ? turn.tuning.course_max
                                            : snake.random.between(turn.tuning.course_min, turn.tuning.course_max);
    CourseSearch search(turn, wish, wanted, least);
    for (const double bend : kBends) search.follow_arc(bend);
    snake.course = search.best().value_or(Course{});
    if (!search.best()) return false;

    const Course& course = snake.course;
    const double swing = course.arc_links > 0 ? course.arc_turn : cross(course.direction, snake.track.head_direction());
    snake.phase = swing >= 0 ? 0 : 180;
    snake.pace = snake.random.between(turn.tuning.speed_min, turn.tuning.speed_max);
    turn.around.report(
        snake, PathReport{course.origin, course.origin + course.direction * course.length, snake.pace, wish.goal});
    return true;
}

}  // namespace scurry
