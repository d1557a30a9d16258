#include "core/species/rat/rat_species.h"

#include "core/sim/agent/footing.h"
#include "core/sim/agent/refuge.h"
#include "core/sim/orders/orders.h"
#include "core/species/rat/attacking.h"
#include "core/species/rat/handling.h"
#include "core/species/rat/manner.h"
#include "core/species/rat/mind.h"
#include "core/species/rat/motion.h"
#include "core/species/rat/posture.h"
#include "core/species/rat/senses.h"

namespace scurry {
namespace {

constexpr Tick kTicksBetweenStretches = 16;
/// In girths to a length.
constexpr double kMostSlender = 4.2;

/// The same for every rat of a usual length, so that a gap either lets rats in or does not. Others are scaled.
double girth_of(double length, const RatTuning& tuning) {
    const auto [shortest, longest] = std::minmax(tuning.length_min, tuning.length_max);
    return std::max(tuning.girth * (length / std::clamp(length, shortest, longest)), length / kMostSlender);
}

Hider hider_under(const TuningValues& values) {
    const auto tuning = read_tuning<RatTuning>(values);
    const double length = (tuning.length_min + tuning.length_max) / 2;
    const double girth = girth_of(length, tuning);
    return {length, girth / 2, girth, girth * tuning.flatten, tuning.highest_roof};
}

/// Nothing around it has moved, and it has nothing to straighten. One that is curled looks now and then whether its
/// neighbour has gone.
bool keeps_its_pose(const Rat& rat, const Surroundings& around) {
    const bool is_straight = rat.front_curl == 0 && rat.rear_curl == 0;
    return rat.holds_pose && rat.aloft == Aloft::no && !around.changed_near(rat, rat.length) &&
           (is_straight || !rat.is_turn(around.tick, kTicksBetweenStretches));
}

/// Whether it rests or hides, and nothing gives it cause to stir. That is half of all rats, whose turn ends here.
bool lies_low(const Rat& rat, const RatTuning& tuning, const Surroundings& around) {
    if (rat.mode() != (rat.fear <= tuning.calm ? RatState::rest : RatState::hidden)) return false;
    if (rat.mode() == RatState::hidden && rat.is_turn(around.tick, tuning.ticks_between_looks())) return false;
    const bool is_left_alone = around.disturbed.empty() && !around.rebuilt && rat.bidding == Bidding::none &&
                               rat.shoved_by == 0 && !may_be_intruded_on(rat, around);
    return is_left_alone && rat.speed == 0 && keeps_its_manner(rat, around.tick) && keeps_its_pose(rat, around);
}

void move(const RatTurn& turn) {
    Rat& rat = turn.rat;
    const Vec2 from = rat.pos;
    if (rat.aloft == Aloft::hopping) {
        hop_on(turn);
    } else if (drops(rat, turn.around)) {
        halt(rat);
    } else if (!give_way(turn)) {
        think_and_move(turn);
    }
    pass_the_time(turn);
    keep_footing(rat, from, turn.around);
    fit_pitch(rat, turn.around.world);
    rat.just_placed = false;
}

Movement movement_of(const Rat& rat, const Pose& before, double z, const Surroundings& around) {
    if (rat.heading.yaw != before.yaw) return {wrap_degrees(rat.heading.yaw - before.yaw)};
    const Segment& segment = rat.segment;
    const bool faces_its_way = std::abs(segment.yaw - rat.heading.yaw) < 1e-6;
    return {0, faces_its_way && segment.remaining > rat.length / 2 && !segment.hops && rat.z == z && rat.holds_pose &&
                   rat.slips_past == 0 && !around.changed_near(rat, rat.length)};
}

class RatHerd final : public HerdOf<RatHerd, Rat, RatTuning> {
public:
    std::optional<double> draw_length(Random& random) const override {
        return rounded(random.between(tuning.length_min, tuning.length_max), 1000);
    }

    void add(const Agent& common, const Actor& /*actor*/) override {
        claims_.reset(0);
        Rat& rat = members.emplace_back(Rat{common});
        rat.height = girth_of(rat.length, tuning_of(rat));
        rat.radius = rat.berth = rat.height / 2;
        rat.headroom = rat.height * tuning_of(rat).flatten;
        rat.hops = true;
    }

    bool place(std::size_t i, const Pose& pose, const Probe& probe) override {
        Rat& rat = members[i];
        rat.pos = rat.rested_at = pose.pos;
        rat.heading = Heading::facing(pose.yaw);
        halt(rat);
        rat.toss.scrambling = false;
        fit_posture(rat, probe);
        return probe.fits_at(rat.pos, -2 * Probe::kSkin);
    }

    void step(Surroundings& around) override {
        if (claims_.size() != members.size()) {
            claims_.reset(members.size());
            for (const Rat& rat : members) note_claim(rat);
        }
        turns.for_each(members, around, [&](Rat& rat) { take_turn(rat, around); });
    }

    void frighten(std::size_t i, Vec2 threat, Tick tick) override {
        members[i].fear = 1;
        members[i].threat = threat;
        members[i].threat_z = members[i].z;
        members[i].threat_height = kUnknownHeight;
        members[i].frightened_at = tick;
    }

    bool pick_up(std::size_t i, Name holder, const Surroundings& around) override {
        if (members[i].mode() == RatState::held) return false;
        give_up(members[i], "it was caught by", holder, around);
        be_caught(turn_of(members[i], around), holder);
        claims_.reset(0);
        return true;
    }

    void carry(std::size_t i, Vec2 hand, double yaw) override {
        members[i].pos = hand;
        members[i].segment.yaw = yaw;
    }

    void release(std::size_t i, Vec3 velocity, const Surroundings& around) override {
        be_thrown(turn_of(members[i], around), velocity);
    }

    Chain chain(std::size_t i) const override {
        const auto [nose, middle, rump] = chain_of(members[i]);
        return {{nose, middle, rump}, 3};
    }

    void view(std::size_t i, const Names& names, ActorView& view) const override {
        const Rat& rat = members[i];
        const auto spine = spine_of(rat);
        view.body.assign(spine.begin(), spine.end());
        view.crouch = rat.crouch;
        view.fearful = true;
        view.pitch = rat.pitch;
        view.phase = bite_phase(rat, tuning_of(rat));
        view.engrossed = rat.manner.engrossed;
        view.gaze = rat.manner.gaze;
        if (rat.mode() == RatState::rest || view.engrossed > 0)
            view.pastime = kPastimes[static_cast<std::size_t>(rat.manner.pastime)];
        if (rat.mode() == RatState::hidden) view.cover = names.id(rat.cover);
    }

    Intent intent(std::size_t i, Tick tick) const override {
        const Rat& rat = members[i];
        Intent intent{rat.remembers_fright(tick, tuning_of(rat)) ? std::optional{rat.threat} : std::nullopt,
                      rat.frightened_at};
        if (rat.path.ahead().empty()) return intent;
        intent.ahead = {rat.pos + rat.segment.direction * rat.segment.remaining};
        intent.ahead.insert(intent.ahead.end(), rat.path.ahead().begin(), rat.path.ahead().end());
        return intent;
    }

private:
    void take_turn(Rat& rat, const Surroundings& around) {
        if (rat.absent) return be_handled(rat, around);
        const RatTuning& own = tuning_of(rat);
        const double heard = has_anything_to_sense(rat, own, around) ? sense(turn_of(rat, around)) : 0;
        feel(rat, own, heard, around.fear_on);
        around.lap(rat, "rats looking and listening");
        if (!lies_low(rat, own, around)) act(rat, around);
    }

    void be_handled(Rat& rat, const Surroundings& around) {
        rat.keeps_storey = false;
        hang_or_fly(turn_of(rat, around));
        rat.manner = {};
        note_claim(rat);
        around.crowd.update(rat, chain_of(rat));
        around.lap(rat, "rats moving");
    }

    void act(Rat& rat, const Surroundings& around) {
        rat.keeps_storey =
            rat.is_calm() && !is_under_way(rat) && rat.path.hops == 0 && rat.segment.goal != RatGoal::stairs;
        const RatTurn turn = turn_of(rat, around);
        const Pose before{rat.pos, rat.heading.yaw};
        const double z = rat.z;
        move(turn);
        note_claim(rat);
        around.lap(rat, "rats moving");
        if (before == Pose{rat.pos, rat.heading.yaw} && keeps_its_pose(rat, around)) return;
        fit_posture(rat, turn.probe, movement_of(rat, before, z, around), around.crowd.vicinity(rat));
        around.crowd.move(rat.slot, chain_of(rat));
        around.lap(rat, "rats bending to fit");
    }

    void note_claim(const Rat& rat) { claims_.set(static_cast<std::uint32_t>(&rat - members.data()), rat.cover); }

    RatTurn turn_of(Rat& rat, const Surroundings& around) const {
        RatTurn turn{rat, tuning_of(rat), members, claims_, around, around.probe_for(rat), {around.observer, rat.name}};
        turn.probe.ignored = rat.slips_past;
        return turn;
    }

    Claims claims_;  ///< A cache, which is made anew after a member has come, gone or been caught.
};

}  // namespace

Species rat_species() {
    return {.kind = "rat",
            .plural = "rats",
            .states = kRatStates,
            .conducts = conducts_of<RatState>({{RatState::rest, Conduct::resting},
                                               {RatState::seek_cover, Conduct::seeking_cover},
                                               {RatState::hidden, Conduct::hiding},
                                               {RatState::flee, Conduct::fleeing},
                                               {RatState::cornered, Conduct::fleeing},
                                               {RatState::attack, Conduct::biting},
                                               {RatState::held, Conduct::handled},
                                               {RatState::thrown, Conduct::handled}}),
            .look = {Build::rodent},
            .tuning = rows_of<RatTuning>(),
            .make_herd = []() -> std::unique_ptr<Herd> { return std::make_unique<RatHerd>(); },
            .hider = hider_under,
            .has_population = true,
            .in_basements = true,
            .tip_slack = 0.02,
            .tail_share = 0.8,
            .can_be_held = true,
            .lengths = {0.1, 0.6},
            .fears = {{"snake", 1}}};
}

}  // namespace scurry
