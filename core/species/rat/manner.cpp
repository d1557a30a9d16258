#include "core/species/rat/manner.h"

#include "core/species/rat/motion.h"

namespace scurry {
namespace {

constexpr Tick kShortestSitUp = kTickRate;
constexpr double kRoomToSitUp = 0.9;  ///< In lengths.
constexpr Tick kTicksToEngross = 12;
constexpr Tick kTicksToStartle = 6;
// In degrees.
constexpr double kWidestGaze = 60;
constexpr double kGazeEachTick = 5;
constexpr double kSquarelyFacing = 12;
constexpr double kHeadAlone = 25;

bool has_room_to_sit_up(const RatTurn& turn) {
    const Rat& rat = turn.rat;
    const auto is_clear_over = [&](Vec2 point) {
        const Solid* roof = turn.probe.roof_over(point);
        return roof == nullptr || roof->bottom - rat.z > kRoomToSitUp * rat.length;
    };
    return is_clear_over(rat.pos) && is_clear_over(rat.pos + rat.heading.forward * (rat.length / 2));
}

double angle_to_threat(const Rat& rat) {
    return yaw_of(unit_or(unrotated(rat.threat - rat.pos, rat.heading.forward), {1, 0}));
}

/// The threat moves only when the rat looks or listens.
bool has_threat_in_view(const Rat& rat, Tick tick) {
    return rat.manner.has_settled && rat.heading.turned_at != tick - 1 && rat.frightened_at != tick &&
           std::abs(rat.manner.sees_at) <= kHeadAlone;
}

}  // namespace

void choose_pastime(const RatTurn& turn, Tick stop) {
    Rat& rat = turn.rat;
    const bool may_sit_up = stop >= kShortestSitUp && has_room_to_sit_up(turn);
    // It is only for show, so it takes nothing from the stream that its choices are drawn from.
    Random whim{rat.looks + static_cast<std::uint64_t>(turn.around.tick)};
    rat.manner.pastime = may_sit_up ? static_cast<Pastime>(whim.below(kPastimes.size())) : Pastime::sniff;
    rat.manner.engrossed = 0;
}

void pass_the_time(const RatTurn& turn) {
    Rat& rat = turn.rat;
    Manner& manner = rat.manner;
    const bool rests = rat.mode() == RatState::rest;
    if (!rests && rat.mode() != RatState::hidden && manner.engrossed == 0 && manner.gaze == 0 && !manner.has_settled)
        return;
    if (rests && turn.around.changed_near(rat, rat.length) && !has_room_to_sit_up(turn))
        manner.pastime = Pastime::sniff;
    const bool has_time = rests && turn.around.tick + kTicksToStartle < rat.waits_until;
    manner.engrossed = move_toward(manner.engrossed, has_time ? 1 : 0,
                                   1.0 / static_cast<double>(has_time ? kTicksToEngross : kTicksToStartle));
    if (rat.mode() != RatState::hidden) {
        manner.gaze = move_toward(manner.gaze, 0, kGazeEachTick);
        manner.has_settled = false;
        return;
    }
    manner.gaze = move_toward(manner.gaze, std::clamp(manner.sees_at, -kWidestGaze, kWidestGaze), kGazeEachTick);
}

bool keeps_its_manner(const Rat& rat, Tick tick) {
    const Manner& manner = rat.manner;
    if (rat.mode() == RatState::rest)
        return manner.engrossed == 1 && manner.gaze == 0 && tick + kTicksToStartle < rat.waits_until;
    return manner.engrossed == 0 && manner.gaze == manner.sees_at && has_threat_in_view(rat, tick);
}

void watch_threat(const RatTurn& turn) {
    Rat& rat = turn.rat;
    Manner& manner = rat.manner;
    if (has_threat_in_view(rat, turn.around.tick)) return;
    const bool is_turning = rat.heading.turned_at == turn.around.tick - 1;
    manner.sees_at = angle_to_threat(rat);
    if (is_turning || std::abs(manner.sees_at) > (manner.has_settled ? kHeadAlone : kSquarelyFacing)) {
        manner.sees_at = wrap_degrees(manner.sees_at - turn_by(turn, manner.sees_at));
    } else {
        manner.has_settled = true;
    }
}

}  // namespace scurry
