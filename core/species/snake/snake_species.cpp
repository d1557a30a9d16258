#include "core/species/snake/snake_species.h"

#include <utility>
#include "core/sim/agent/footing.h"
#include "core/species/snake/coiling.h"
#include "core/species/snake/draping.h"
#include "core/species/snake/feeling.h"
#include "core/species/snake/gliding.h"
#include "core/species/snake/obeying.h"
#include "core/species/snake/planner.h"
#include "core/species/snake/steering.h"
#include "core/species/snake/striking.h"

namespace scurry {
namespace {

/// A segment spans two links, so on a bend it lies a little inside the track.
constexpr double kBerthShare = 1.3;

LongBody middling_snake(const TuningValues& values) {
    constexpr double kRadiiToEnter = 1.9;
    const auto tuning = read_tuning<SnakeTuning>(values);
    const double length = (tuning.length_min + tuning.length_max) / 2;
    const double radius = length * tuning.radius_share;
    const double turning_circle = length / Track::kLinks / 2 / direction_of(kSharpestBend / 2).y;
    return {length, radius, kRadiiToEnter * radius, turning_circle + radius};
}

class SnakeHerd final : public HerdOf<SnakeHerd, Snake, SnakeTuning> {
public:
    std::optional<double> draw_length(Random& random) const override {
        return rounded(random.between(tuning.length_min, tuning.length_max), 100);
    }

    double rattle_chance() const override { return tuning.rattler_chance; }

    void add(const Agent& common, const Actor& actor) override {
        Snake& snake = members.emplace_back(Snake{common});
        snake.radius = snake.length * tuning_of(snake).radius_share;
        snake.berth = snake.radius * kBerthShare;
        snake.height = snake.headroom = 2 * snake.radius;
        snake.pace = tuning_of(snake).speed_min;
        snake.rattle = actor.rattle;
        snake.starts_coiled = actor.coiled || actor.stay;
        snake.keeps_storey = true;
        prepare_planner();
    }

    bool place(std::size_t i, const Pose& pose, const Probe& probe) override {
        Snake& snake = members[i];
        snake.pos = pose.pos;
        snake.heading = Heading::facing(pose.yaw);
        snake.course = {};
        snake.plan = {};
        snake.coil.until = 0;
        if (snake.mode() != SnakeState::rest) snake.state = static_cast<std::uint8_t>(SnakeState::glide);
        const bool coils = std::exchange(snake.starts_coiled, false) || snake.bidding == Bidding::stay;
        const bool fits = (coils && lay_coil(snake, pose, probe)) || lay_body(snake, pose, probe);
        drape_over_ground(snake, probe.world, Bounds::around(snake.pos, snake.length));
        return fits;
    }

    void step(Surroundings& around) override {
        turns.for_each(members, around, [&](Snake& snake) {
            SnakeTurn turn{snake, tuning_of(snake), around, around.probe_for(snake)};
            Joints joints;
            if (snake.is_draped()) turn.probe.drape = joints = joints_of(snake);
            const Vec3 from = snake.feet();
            const double travelled = snake.travelled;
            if (!drops(snake, around) && !confront(turn) && !heed_order(turn) && !keep_coiled(turn)) glide(turn);
            notice_disturbance(turn);
            keep_footing(snake, Vec2{from}, around);
            // A joint that is half a link out of date does not show.
            const bool has_slid =
                std::floor(2 * travelled / snake.link()) != std::floor(2 * snake.travelled / snake.link());
            if (has_slid || from.z != snake.z || snake.just_placed || around.changed_near(snake, snake.length))
                drape_among_others(snake, around);
            snake.just_placed = false;
            around.lap(snake, "snakes gliding");
        });
    }

    Chain chain(std::size_t i) const override {
        const std::span<const Vec2> nodes = members[i].track.occupied();
        Chain chain{{}, nodes.size()};
        std::ranges::copy(nodes, chain.points.begin());
        return chain;
    }

    void view(std::size_t i, const Names& /*names*/, ActorView& view) const override {
        const Snake& snake = members[i];
        for (const Vec3 joint : joints_of(snake)) {
            view.body.emplace_back(joint);
            if (snake.is_draped()) view.body_z.push_back(joint.z);
        }
        view.rattle = snake.rattle;
        view.rattling = snake.strike.rattling;
        view.pitch = snake.strike.reared * tuning_of(snake).strike_rearing;
        view.phase = strike_phase(snake);
    }

    Intent intent(std::size_t i, Tick /*tick*/) const override {
        const Snake& snake = members[i];
        return {.ahead = snake.plan.is_done() ? path_ahead(snake, tuning_of(snake)) : planned_path(snake)};
    }
};

}  // namespace

Species snake_species() {
    return {.kind = "snake",
            .plural = "snakes",
            .states = kSnakeStates,
            .conducts = conducts_of<SnakeState>({{SnakeState::rest, Conduct::resting},
                                                 {SnakeState::coiled, Conduct::waiting},
                                                 {SnakeState::reverse, Conduct::backing_out},
                                                 {SnakeState::wriggle, Conduct::backing_out},
                                                 {SnakeState::dart, Conduct::backing_out},
                                                 {SnakeState::strike, Conduct::biting}}),
            .look = {Build::serpent},
            .tuning = rows_of<SnakeTuning>(),
            .make_herd = []() -> std::unique_ptr<Herd> { return std::make_unique<SnakeHerd>(); },
            .long_body = middling_snake,
            .has_population = true,
            .rattling_kind = "rattlesnake",
            .lengths = {0.3, 5}};
}

}  // namespace scurry
