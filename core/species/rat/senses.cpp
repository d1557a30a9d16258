#include "core/species/rat/senses.h"

#include <utility>

#include "core/sim/agent/sight.h"

namespace scurry {
namespace {

constexpr double kAnkleHeight = 0.04;
/// The parts of a person that it looks for, as shares of their height and their radius.
constexpr double kWaistShare = 0.55;
constexpr double kCrownShare = 0.95;
constexpr double kFlankShare = 0.6;
constexpr std::size_t kMostListed = 12;
constexpr std::string_view kOnAnotherFloor = "on another floor";
/// It looks no further up or down than the next storey.
constexpr double kSightUpAndDown = 3.5;

Vec3 waist_of(const Body& person) {
    return {person.bounds.centre(), person.z + kWaistShare * person.height};
}

/// Whether no part of the person shows.
bool is_hidden(const RatTurn& turn, const Body& person) {
    const Solids& solids = turn.around.world.solids();
    const Vec3 eye = turn.rat.eye();
    const Vec3 waist = waist_of(person);
    const Vec2 middle{waist};
    const double flank = kFlankShare * person.radius;
    const double ankle = person.z + kAnkleHeight;
    const double crown = person.z + kCrownShare * person.height;
    Vicinity::Glimpse& last = turn.around.crowd.vicinity(turn.rat).glimpse_of(person.name);
    const bool showed = std::exchange(last.showed, false);
    if (last.screen != nullptr && last.screen->hides(eye, {Footprint::disc(middle, flank), ankle, crown})) return true;

    const auto is_screened = [&](Vec3 part) {
        if (last.screen != nullptr && last.screen->pierce(eye, part)) return true;
        if (person.z != turn.rat.z && solids.slabs().across(eye, part)) return true;
        // Before someone who was out of sight, a wall is both the likeliest thing and the quickest to find.
        const Solid* found = showed ? nullptr : solids.wall_across(eye, part);
        if (found == nullptr) found = solids.solid_across(eye, part);
        if (found != nullptr) last.screen = found;
        return found != nullptr;
    };
    const Vec2 side = left_of(unit_or(middle - turn.rat.pos, {1, 0})) * flank;
    const std::array parts{waist,
                           Vec3{middle, crown},
                           Vec3{middle + side, waist.z},
                           Vec3{middle - side, waist.z},
                           Vec3{middle + side, ankle},
                           Vec3{middle - side, ankle}};
    for (std::size_t tried = 0; tried < parts.size(); ++tried) {
        const Vec3 part = parts[last.part];
        // A shoulder that is brushing a thin wall must not show on its far side.
        last.showed =
            !is_screened(part) && (Vec2{part} == middle || solids.wall_across({middle, part.z}, part) == nullptr);
        if (last.showed) return false;
        last.part = static_cast<std::uint8_t>((last.part + 1U) % parts.size());
    }
    return true;
}

/// Fills in why it goes unnoticed, for the reasons that sight and hearing share.
bool in_range(const RatTurn& turn, double range, StimulusReport& report) {
    if (!turn.around.fear_on) {
        report.unnoticed = "fear is off";
    } else if (report.distance >= range) {
        report.unnoticed = "too far";
    }
    return report.unnoticed.empty();
}

void weigh(double strength, double range, double other_room_share, StimulusReport& report) {
    report.amount = strength * (1 - report.distance / range) * (report.other_room ? other_room_share : 1);
}

StimulusReport sight_of(const RatTurn& turn, const Body& person) {
    const Rat& rat = turn.rat;
    const RatTuning& tuning = turn.tuning;
    StimulusReport report{"sight", person.name, waist_of(person),
                          glm::distance(rat.feet(), {person.bounds.centre(), person.z})};
    const double range = report.distance < tuning.sight_range ? sight_range_to(person, tuning.sight_range, turn.around)
                                                              : tuning.sight_range;
    report.in_the_dark = range < tuning.sight_range;
    const bool is_near = in_range(turn, range, report);
    const bool shares_storey = turn.probe.shares_storey(person);
    if (is_near && !is_hidden(turn, person)) {
        if (person.menace == 0) report.unnoticed = "harmless";
        report.other_room = shares_storey && !turn.probe.same_room(rat.pos, Vec2{report.at});
        weigh(tuning.sight_gain * person.menace, range, tuning.sight_other_room, report);
        return report;
    }
    if (!shares_storey && turn.around.fear_on) report.unnoticed = kOnAnotherFloor;
    if (!report.unnoticed.empty()) return report;
    report.unnoticed = "hidden by";
    if (!turn.why) return report;
    // Not what it last saw in the way, which a run that has gone back would not know.
    const Vec3 eye = turn.rat.eye();
    const Solid* screen = turn.around.world.solids().wall_across(eye, report.at);
    if (screen == nullptr) screen = turn.around.world.solids().solid_across(eye, report.at);
    if (screen == nullptr) return report;
    report.blocker = screen->owner;
    report.blocked_at = glm::mix(eye, report.at, screen->pierce(eye, report.at).value_or(1));
    return report;
}

/// Anywhere within its range, such an animal is a fright: half as much at the edge as right beside it.
StimulusReport sight_of(const RatTurn& turn, const Body& animal, double range) {
    StimulusReport report = sight_of_animal(turn.rat, animal, range, turn.around);
    if (in_range(turn, range, report)) weigh(turn.tuning.animal_gain, 2 * range, 1, report);
    return report;
}

StimulusReport hearing_of(const RatTurn& turn, const Sound& sound) {
    const RatTuning& tuning = turn.tuning;
    const std::optional<Earshot> way = turn.around.earshot(turn.rat, sound);
    StimulusReport report{"sound", sound.source, turn.around.place_of(sound),
                          way ? way->distance : glm::distance(sound.pos, turn.rat.pos)};
    if (!way && turn.around.fear_on) report.unnoticed = kOnAnotherFloor;
    const double range = sound.carries(tuning.sound_range);
    if (report.unnoticed.empty() && in_range(turn, range, report) && way) {
        report.other_room = way->other_room;
        weigh(tuning.sound_gain * sound.volume, range, tuning.sound_other_room, report);
    }
    return report;
}

/// Returns the amount. A faint footstep next door must not take its mind off a slam, or off someone in sight.
double notice(const RatTurn& turn, const StimulusReport& report, double z, double height) {
    Rat& rat = turn.rat;
    if (turn.around.observer != nullptr) turn.around.observer->stimulus(rat.name, report);
    const bool is_the_threat = report.amount > 0 && report.source != 0 && report.source == rat.threat_source;
    if (report.amount > rat.threat_strength || is_the_threat) {
        rat.threat_source = report.source;
        rat.threat_strength = std::max(rat.threat_strength, report.amount);
        rat.threat = Vec2{report.at};
        rat.threat_z = z;
        rat.threat_height = height;
        rat.frightened_at = turn.around.tick;
    }
    return report.amount;
}

/// With so many people, a list of all who are out of range would drown the rest, and grow with rats times people.
bool is_throng(const Crowd& crowd) {
    return crowd.threats().size() > kMostListed;
}

bool is_in_earshot(const Rat& rat, const RatTuning& tuning, const Sound& sound) {
    return length_squared(sound.pos - rat.pos) < square(sound.carries(tuning.sound_range));
}

bool is_due_to_look(const Rat& rat, const RatTuning& tuning, const Surroundings& around) {
    return rat.just_placed || rat.is_turn(around.tick, tuning.ticks_between_looks());
}

double listen(const RatTurn& turn) {
    const Rat& rat = turn.rat;
    double fright = 0;
    const bool lists_all = turn.why && !is_throng(turn.around.crowd);
    for (const Sound& sound : turn.around.sounds) {
        if ((is_in_earshot(rat, turn.tuning, sound) || lists_all) && sound.source != rat.name)
            fright += notice(turn, hearing_of(turn, sound), turn.around.place_of(sound).z, kUnknownHeight);
    }
    return fright;
}

void keep_in_mind(Rat& rat, const Menace& menace) {
    const auto remoteness = [&rat](const Menace& one) { return length_squared(Vec2{one.feet} - rat.pos); };
    if (rat.seen_count < rat.seen.size()) {
        rat.seen[rat.seen_count++] = menace;
    } else if (Menace& furthest = *std::ranges::max_element(rat.seen, {}, remoteness);
               remoteness(menace) < remoteness(furthest)) {
        furthest = menace;
    }
}

void look_around(const RatTurn& turn) {
    Rat& rat = turn.rat;
    const Crowd& crowd = turn.around.crowd;
    Observer* observer = turn.around.observer;
    const Bounds view = Bounds::around(rat.pos, turn.tuning.sight_range);
    const Heights heights{rat.z - kSightUpAndDown, rat.z + kSightUpAndDown};
    if (observer != nullptr) observer->looks_around(rat.name);
    rat.alarm = 0;
    rat.quarry.name = 0;
    // Whoever it sees is there now, which counts for more than where anything was.
    bool has_seen = false;
    rat.seen_count = 0;
    const auto take_in = [&](const Body& body, const StimulusReport& sight) {
        if (sight.amount > 0) {
            const bool is_alarming =
                sight.amount * turn.tuning.sight_build_up >= std::min(turn.tuning.afraid, rat.fear);
            if (is_alarming && !std::exchange(has_seen, true)) rat.threat_strength = 0;
            if (body.prey) rat.quarry.name = body.name;
            keep_in_mind(rat, {{Vec2{sight.at}, body.z}, body.height});
        }
        rat.alarm += notice(turn, sight, body.z, body.height);
    };
    crowd.visit_threats(view, heights, [&](const Body& person) { take_in(person, sight_of(turn, person)); });
    visit_dreaded(rat, turn.tuning.animal_range, turn.around,
                  [&](const Body& animal, double range) { take_in(animal, sight_of(turn, animal, range)); });
    if (observer == nullptr || is_throng(crowd)) return;
    for (const std::uint32_t slot : crowd.threats()) {
        const Body& person = crowd.body(slot);
        if (!person.absent && (!person.is_within(heights) || !person.bounds.overlaps(view)))
            observer->stimulus(rat.name, sight_of(turn, person));
    }
}

}  // namespace

bool has_anything_to_sense(const Rat& rat, const RatTuning& tuning, const Surroundings& around) {
    if (is_due_to_look(rat, tuning, around)) return true;
    return std::ranges::any_of(around.sounds, [&](const Sound& sound) {
        return around.observer != nullptr || is_in_earshot(rat, tuning, sound);
    });
}

double sense(const RatTurn& turn) {
    if (is_due_to_look(turn.rat, turn.tuning, turn.around)) look_around(turn);
    return listen(turn);
}

void feel(Rat& rat, const RatTuning& tuning, double heard, bool fear_on) {
    // A glimpse of someone far off makes it wary, however long it lasts, and not afraid.
    const double warranted = rat.alarm * tuning.sight_build_up;
    const double fright = std::clamp(warranted - rat.fear, 0.0, rat.alarm * kTickSeconds) + heard;

    if (!fear_on) {
        rat.fear = rat.alarm = rat.threat_strength = 0;
        rat.quarry.name = 0;
        rat.frightened_at = 0;
    } else if (fright > 0) {
        rat.fear = std::min(1.0, rat.fear + fright);
    } else if (rat.fear > warranted) {
        rat.fear = std::max(warranted, rat.fear - kTickSeconds / tuning.fade_time);
    }
    rat.threat_strength = std::min(rat.threat_strength, std::max(rat.alarm, rat.fear / 2));
}

}  // namespace scurry
