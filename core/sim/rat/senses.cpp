#include "core/sim/rat/senses.h"

namespace scurry {
namespace {

constexpr Tick kTicksBetweenLooks = 6;
constexpr double kAnkleHeight = 0.04;

/// Low enough to see out from under anything that it fits beneath.
Vec3 eye_of(const Rat& rat) {
    return {rat.pos, 0.6 * rat.headroom};
}

/// None where any part of the person shows.
std::optional<Occluder> what_hides(const RatTurn& turn, const Body& person) {
    const Vec2 middle = person.bounds.centre();
    const Vec2 side = left_of(unit_or(middle - turn.rat.pos, {1, 0})) * (0.6 * person.radius);
    const double waist = 0.55 * person.height;
    const Storey& storey = turn.probe.storey;
    const std::optional<Occluder> occluder = storey.occluder(eye_of(turn.rat), {middle, waist});
    if (!occluder) return std::nullopt;
    for (const Vec3 point :
         {Vec3{middle, 0.95 * person.height}, Vec3{middle + side, kAnkleHeight}, Vec3{middle - side, kAnkleHeight},
          Vec3{middle + side, waist}, Vec3{middle - side, waist}}) {
        // A shoulder that is brushing a thin wall must not show on its far side.
        if (!storey.occluder(eye_of(turn.rat), point) && !storey.occluder({middle, point.z}, point, true))
            return std::nullopt;
    }
    return occluder;
}

/// Fills in why it goes unnoticed, for the reasons that sight and hearing share.
bool in_range(const RatTurn& turn, std::size_t floor, double range, StimulusReport& report) {
    report.distance = glm::distance(Vec2{report.at}, turn.rat.pos);
    if (!turn.around.fear_on) {
        report.unnoticed = "fear is off";
    } else if (floor != turn.rat.floor) {
        report.unnoticed = "on another floor";
    } else if (report.distance >= range) {
        report.unnoticed = "too far";
    }
    return report.unnoticed.empty();
}

void weigh(const RatTurn& turn, double strength, double range, double other_room_share, StimulusReport& report) {
    report.other_room = !turn.probe.storey.same_room(turn.rat.pos, Vec2{report.at});
    report.amount = strength * (1 - report.distance / range) * (report.other_room ? other_room_share : 1);
}

StimulusReport sight_of(const RatTurn& turn, const Body& person) {
    const RatTuning& tuning = turn.tuning;
    StimulusReport report{"sight", person.name, {person.bounds.centre(), 0.55 * person.height}};
    if (!in_range(turn, person.floor, tuning.sight_range, report)) return report;
    if (const std::optional<Occluder> occluder = what_hides(turn, person)) {
        report.unnoticed = "hidden by";
        report.blocker = occluder->owner;
        report.blocked_at = occluder->at;
        return report;
    }
    weigh(turn, tuning.sight_gain, tuning.sight_range, tuning.sight_other_room, report);
    return report;
}

StimulusReport hearing_of(const RatTurn& turn, const Sound& sound) {
    const RatTuning& tuning = turn.tuning;
    StimulusReport report{"sound", sound.source, {sound.pos, 0}};
    if (in_range(turn, sound.floor, tuning.sound_range, report)) {
        weigh(turn, tuning.sound_gain * sound.volume, tuning.sound_range, tuning.sound_other_room, report);
    }
    return report;
}

/// Returns the amount. The strongest stimulus of the tick becomes the threat.
double notice(const RatTurn& turn, const StimulusReport& report, double& strongest) {
    if (turn.around.observer != nullptr) turn.around.observer->stimulus(turn.rat.name, report);
    if (report.amount > strongest) {
        strongest = report.amount;
        turn.rat.threat = Vec2{report.at};
        turn.rat.frightened_at = turn.around.tick;
    }
    return report.amount;
}

void look_around(const RatTurn& turn, double& strongest) {
    Rat& rat = turn.rat;
    const Crowd& crowd = turn.around.crowd;
    Observer* observer = turn.around.observer;
    const Bounds view = Bounds::around(rat.pos, turn.tuning.sight_range);
    if (observer != nullptr) observer->looks_around(rat.name);
    rat.alarm = 0;
    crowd.visit_threats(rat.floor, view,
                        [&](const Body& person) { rat.alarm += notice(turn, sight_of(turn, person), strongest); });
    if (observer == nullptr) return;
    for (const std::uint32_t slot : crowd.threats()) {
        const Body& person = crowd.body(slot);
        if (person.floor != rat.floor || !person.bounds.overlaps(view))
            observer->stimulus(rat.name, sight_of(turn, person));
    }
}

}  // namespace

void sense(const RatTurn& turn) {
    Rat& rat = turn.rat;
    double strongest = 0;
    if (rat.just_placed || rat.is_turn(turn.around.tick, kTicksBetweenLooks)) look_around(turn, strongest);
    // A glimpse of someone far off makes it wary, however long it lasts, and not afraid.
    const double warranted = rat.alarm * turn.tuning.sight_build_up;
    double fright = std::clamp(warranted - rat.fear, 0.0, rat.alarm * kTickSeconds);
    for (const Sound& sound : turn.around.sounds) fright += notice(turn, hearing_of(turn, sound), strongest);

    if (!turn.around.fear_on) {
        rat.fear = rat.alarm = 0;
        rat.frightened_at = 0;
    } else if (fright > 0) {
        rat.fear = std::min(1.0, rat.fear + fright);
    } else if (rat.fear > warranted) {
        rat.fear = std::max(warranted, rat.fear - kTickSeconds / turn.tuning.fade_time);
    }
}

}  // namespace scurry
