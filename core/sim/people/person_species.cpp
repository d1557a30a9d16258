#include "core/sim/people/person_species.h"

#include "core/sim/people/person.h"

namespace scurry {
namespace {

/// People duck a little, so a lamp that hangs at head height is not in their way.
constexpr double kStoop = 0.85;
constexpr Tick kPauseAfterPlacing = kTickRate;
/// A move shorter than this is a step, as when it is dragged; a longer one is a jump.
constexpr double kLongestStep = 0.5;

class PersonHerd final : public HerdOf<PersonHerd, Person, PersonTuning> {
public:
    std::optional<double> draw_length(Random& /*random*/) const override { return std::nullopt; }

    void add(const Agent& common, const Actor& actor) override {
        Person& person = members.emplace_back(Person{common});
        person.pos = actor.pose.pos;
        person.radius = person.berth = tuning.radius;
        person.length = 2 * tuning.radius;
        person.height = tuning.height;
        person.headroom = tuning.height * kStoop;
        person.wanders = !actor.still;
    }

    bool place(std::size_t i, const Pose& pose, const Probe& probe) override {
        Person& person = members[i];
        const double distance = glm::distance(person.pos, pose.pos);
        person.drop_path();
        person.shoved_by = 0;
        if (distance < kLongestStep) {
            person.travelled += distance;
            person.speed = std::min(distance * kTickRate, 2 * tuning.speed);
        }
        person.pos = pose.pos;
        person.heading = Heading::facing(pose.yaw);
        return probe.fits_at(person.pos, -0.4 * person.radius);
    }

    void walk(std::size_t i, const Walk& order) override {
        Person& person = members[i];
        person.drop_path();
        person.orders = std::make_shared<const std::vector<Vec2>>(order.path);
        person.pace = order.speed;
        person.wanders = false;
    }

    void step(Surroundings& around) override {
        for (Person& person : members) {
            if (person.just_placed) person.waits_until = around.tick + kPauseAfterPlacing;
            walk_about(person, tuning, around);
            person.just_placed = false;
            around.crowd.move(person.slot, {&person.pos, 1});
        }
    }

    Chain chain(std::size_t i) const override { return {{members[i].pos}, 1}; }
    void view(std::size_t /*i*/, const Names& /*names*/, ActorView& /*view*/) const override {}

    Intent intent(std::size_t i, Tick /*tick*/) const override {
        const std::span<const Vec2> ahead = members[i].ahead();
        if (ahead.empty()) return {};
        Intent intent{.ahead = {members[i].pos}};
        std::ranges::copy(ahead, std::back_inserter(intent.ahead));
        return intent;
    }
};

}  // namespace

std::span<const Tunable<PersonTuning>> PersonTuning::table() {
    using T = PersonTuning;
    static const std::vector<Tunable<T>> rows{
        {&T::radius, {"person.radius", "m", 0.15, 0.35, 0.25, "The radius that a person takes up"}},
        {&T::height, {"person.height", "m", 1, 2.2, 1.72, "A person's height"}},
        {&T::speed, {"person.speed", "m/s", 0.1, 4, 1.1, "A wanderer's usual pace"}},
        {&T::pause_min, {"person.pause_min", "s", 0, 120, 1, "The shortest pause between walks"}},
        {&T::pause_max, {"person.pause_max", "s", 0, 120, 5, "The longest pause between walks"}},
    };
    return rows;
}

Species person_species() {
    return {.kind = "person",
            .plural = "people",
            .states = kPersonStates,
            .population = &Population::people,
            .tuning = rows_of<PersonTuning>(),
            .make_herd = []() -> std::unique_ptr<Herd> { return std::make_unique<PersonHerd>(); },
            .frightening = true,
            .wanted_roam = 6};
}

}  // namespace scurry
