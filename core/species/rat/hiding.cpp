#include "core/species/rat/hiding.h"

#include <bitset>
#include <utility>

#include "core/species/rat/routes.h"

namespace scurry {
namespace {

/// A second line of sight, this far aside, gets past a leg.
constexpr double kPastALeg = 0.08;
/// As a share of the lowest gap that someone can see into.
constexpr double kStoopingEye = 0.8;

bool is_within(const Menace& menace, Vec3 place, double range) {
    return std::abs(menace.feet.z - place.z) < kHighStep + range &&
           length_squared(Vec2{menace.feet - place}) < square(range);
}

/// A person stoops only so far, and a small animal looks into anything that it is lower than.
bool sees_into(const RatTurn& turn, const Menace& menace, Vec3 place, double gap) {
    const double lowest = std::min(turn.tuning.look_in_gap, menace.height);
    if (gap < lowest) return false;
    const Solids& solids = turn.around.world.solids();
    const Vec3 eye = menace.feet + Vec3{0, 0, kStoopingEye * lowest};
    const Vec3 body = place + Vec3{0, 0, turn.rat.eye_height()};
    if ((menace.feet.z != place.z && solids.slabs().across(eye, body)) || solids.wall_across(eye, body) != nullptr)
        return false;
    const Vec3 aside{left_of(unit_or(Vec2{body - eye}, {1, 0})) * kPastALeg, 0};
    return solids.solid_across(eye, body) == nullptr || solids.solid_across(eye + aside, body + aside) == nullptr;
}

bool is_exposed(const RatTurn& turn, Vec3 place, double gap) {
    return sees_into(turn, {turn.rat.threat_place(), turn.rat.threat_height}, place, gap);
}

bool is_near_a_menace(const RatTurn& turn, Vec3 place) {
    return turn.rat.any_menace(
        [&](const Menace& menace) { return is_within(menace, place, turn.tuning.threat_berth); });
}

/// Under something that the threat cannot see into, it does not matter how near that is.
bool is_safe_under(const RatTurn& turn, Name cover) {
    const Rat& rat = turn.rat;
    const Solid* roof = turn.probe.roof_over(rat.pos);
    return roof != nullptr && roof->owner == cover && !is_exposed(turn, rat.feet(), roof->bottom - rat.z);
}

bool was_flushed_from(const RatTurn& turn, const Piece& piece) {
    return piece.furnishing->name == turn.rat.flushed_from &&
           piece.hull.footprint.distance(turn.rat.threat) < turn.tuning.threat_berth;
}

/// Sharing a bed costs a little, and the very spot that another rat is at or heading for costs in full.
double crowding_at(const RatTurn& turn, Name cover, Vec2 spot) {
    double shared = 0;
    double closest = 0;
    turn.claims.visit(cover, [&](std::uint32_t member) {
        const Rat& rival = turn.herd[member];
        if (&rival == &turn.rat || rival.cover != cover) return;
        shared = turn.tuning.shared_cover;
        closest = std::max(closest, 1 - glm::distance(rival.spot, spot) / turn.tuning.personal_space);
    });
    return shared + (1 - shared) * closest;
}

Terms terms_for(const RatTurn& turn, const CoverSpot& spot, Vec2 pos, double crowding, bool exposed) {
    const Rat& rat = turn.rat;
    const RatTuning& tuning = turn.tuning;
    // A spot beyond the threat is worth less by how much nearer the rat must pass than either end of its run.
    const double from_threat = glm::distance(pos, rat.threat);
    const double dip =
        std::min(from_threat, glm::distance(rat.pos, rat.threat)) - distance_to_segment(rat.threat, rat.pos, pos);
    const double lowness = std::max(0.0, 1 - spot.gap / tuning.highest_roof);
    const double distance = -tuning.distance_weight * glm::distance(rat.pos, pos) / tuning.hide_range;
    const double threat =
        tuning.threat_weight * (std::min(from_threat, 2 * tuning.hide_range) - 2 * dip) / tuning.hide_range;
    const double protection =
        tuning.protection_weight * (tuning.lowness_share * lowness + (1 - tuning.lowness_share) * spot.coverage);
    return {{{"distance", distance, "rat.hide.distance_weight"},
             {"threat", threat, "rat.hide.threat_weight"},
             {"protection", protection, "rat.hide.protection_weight"},
             {"occupied", 0.0 - tuning.occupied_weight * crowding, "rat.hide.occupied_weight"},
             {"exposed", 0.0 - (exposed ? tuning.exposed_weight : 0), "rat.hide.exposed_weight"}}};
}

std::nullopt_t rule_out(OptionReport& report, std::string_view reason, Name blocker = 0, std::optional<Vec2> at = {}) {
    report.rejected = reason;
    report.blocker = blocker;
    if (blocker != 0) report.blocked_at = at.value_or(report.to);
    return std::nullopt;
}

std::nullopt_t rule_out_as_too_low(OptionReport& report) {
    report.too_low = true;
    return rule_out(report, "gap too low");
}

OptionReport report_on_spot(const RatTurn& turn, Name object, const CoverSpot& spot, Vec2 pos, bool exposed) {
    return {.to = pos,
            .terms = terms_for(turn, spot, pos, crowding_at(turn, object, pos), exposed),
            .object = object,
            .gap = spot.gap,
            .exposed = exposed};
}

/// For an object that has no spots.
OptionReport report_on_no_spot(Name object, const Cover& cover, Vec2 pos) {
    OptionReport report{.to = pos, .object = object, .gap = cover.gap};
    cover.fit == GapFit::too_low
        ? rule_out_as_too_low(report)
        : rule_out(report,
                   cover.fit == GapFit::too_narrow ? "its roof is too narrow for its height" : "no gap to get under");
    return report;
}

/// Where the rat's feet would be at a point under the object.
Vec3 place_under(const RatTurn& turn, const Piece& piece, Vec2 point) {
    const Vec3 place{point, piece.ground()};
    const World& world = turn.around.world;
    return world.solids().is_level(place, turn.probe.foot) ? place
                                                           : Vec3{point, world.ground().under(place, turn.probe).z};
}

/// The way to a spot; or none, with the reason in the report.
std::optional<Route> examine(const RatTurn& turn, const Piece& piece, OptionReport& report) {
    const Rat& rat = turn.rat;
    const Probe& probe = turn.probe;
    const Solids& solids = turn.around.world.solids();
    if (glm::distance(rat.pos, report.to) > turn.tuning.hide_range) return rule_out(report, "too far");
    const Vec3 place = place_under(turn, piece, report.to);
    const double roof_height = piece.ground() + report.gap.value_or(0);
    if (roof_height < place.z + rat.headroom) return rule_out_as_too_low(report);
    if (place.z < piece.ground() - probe.hop) return rule_out(report, "nothing to stand on");
    if (was_flushed_from(turn, piece)) return rule_out(report, "it has just been flushed out from there");
    if (is_near_a_menace(turn, place) && (report.exposed == true || !is_safe_under(turn, report.object)))
        return rule_out(report, "too near the threat");
    if (const Solid* in_the_way = turn.around.world.ground().obstacle_at(place, probe.radius, probe))
        return rule_out(report, "no room: filled by", in_the_way->owner);
    // It knows what is just over a step, which it has been up and down before.
    const double eye =
        std::abs(place.z - rat.z) <= probe.hop ? std::max(place.z, rat.z) + rat.eye_height() : rat.eye().z;
    const double far_eye = std::abs(place.z - rat.z) <= probe.hop ? eye : place.z + rat.eye_height();
    if (const auto occluder = solids.occluder({rat.pos, eye}, {report.to, far_eye}))
        return rule_out(report, "no line of sight: blocked by", occluder->owner, Vec2{occluder->at});
    const Solid* roof = solids.roof_over(place);
    if (roof != nullptr && roof->bottom < roof_height - 1e-6 && roof->owner != report.object &&
        roof->top > place.z + probe.step)
        return rule_out(report, "it is above", roof->owner);
    if (const Nearest other = probe.nearest_body(report.to); other.distance < probe.berth)
        return rule_out(report, "taken by", other.owner);
    const auto route = route_to(turn, place);
    if (route && (keeps_its_berth(turn, *route) || is_safe_under(turn, report.object))) return *route;
    if (route) return rule_out(report, "the way there passes too near the threat");
    const Vec2 stop = rat.pos + unit_or(report.to - rat.pos, {1, 0}) * route.error().distance;
    return rule_out(report, "no way there: blocked by", route.error().owner, stop);
}

/// The best of one object's spots that scores above `to_beat`. The report gets that spot, or else why its
/// highest-scoring one would not do.
std::optional<HidingPlace> best_spot_under(const RatTurn& turn, const Piece& piece, double to_beat, bool judges_all,
                                           OptionReport& report) {
    const std::vector<CoverSpot>& spots = piece.furnishing->form->covers[turn.rat.hider].spots;
    if (spots.empty()) return std::nullopt;
    const double height = std::max(turn.rat.z, piece.ground()) + turn.rat.eye_height();
    const Vec3 eye{turn.rat.pos, height};
    // One wall mostly hides all the spots of an object, and a report needs only the best of those.
    const Solid* wall = std::abs(piece.ground() - turn.rat.z) > turn.probe.hop
                            ? nullptr
                            : turn.around.world.solids().wall_across(eye, {piece.pose.pos, height});
    const auto place_of = [&](std::size_t i) {
        return piece.pose.pos + rotated(spots[i].pos, piece.hull.footprint.axis);
    };
    const auto is_walled_off = [&](std::size_t i) {
        return wall != nullptr && wall->pierce(eye, {place_of(i), height});
    };
    // A line of sight is dear, so a spot counts as out of view until it is the best.
    std::bitset<kMostSpots> exposed;
    const auto report_on = [&](std::size_t i) {
        return report_on_spot(turn, piece.furnishing->name, spots[i], place_of(i), exposed[i]);
    };
    const auto score_of = [&](std::size_t i) {
        const Vec2 place = place_of(i);
        return sum_of(terms_for(turn, spots[i], place, crowding_at(turn, piece.furnishing->name, place), exposed[i]));
    };
    std::array<double, kMostSpots> all_scores{};
    const std::span scores{all_scores.data(), spots.size()};
    for (std::size_t i = 0; i < spots.size(); ++i)
        scores[i] = !judges_all && is_walled_off(i) ? -kInfinity : score_of(i);
    // From the best down, so that the first with a way to it ends the search.
    for (auto top = std::ranges::max_element(scores); *top > to_beat; top = std::ranges::max_element(scores)) {
        const auto i = static_cast<std::size_t>(top - scores.begin());
        const double score = std::exchange(*top, -kInfinity);
        if (report.object != 0 && is_walled_off(i)) continue;
        if (!exposed[i] && is_exposed(turn, {place_of(i), piece.ground()}, spots[i].gap)) {
            exposed[i] = true;
            *top = score_of(i);
            continue;
        }
        OptionReport tried = report_on(i);
        const std::optional<Route> route = examine(turn, piece, tried);
        if (route || report.object == 0) report = tried;
        if (route) return HidingPlace{&piece, *route, score, place_under(turn, piece, tried.to).z};
    }
    return std::nullopt;
}

/// Nobody would ask why a rat did not hide under a rug or a platform.
bool is_flat(const Piece& piece) {
    return piece.furnishing->tread == Tread::ground && piece.furnishing->form->covers.front().spots.empty();
}

void report_cover(const RatTurn& turn, const Piece& piece, OptionReport report) {
    const Cover& cover = piece.furnishing->form->covers[turn.rat.hider];
    const bool on_the_floor = piece.hull.bottom < piece.ground() + turn.rat.height;
    // No rat leaves the building, so what stands outside was never a choice.
    const bool is_ruled_out = report.object == 0 || !report.rejected.empty();
    if (is_ruled_out && turn.probe.indoors(turn.rat.pos) && !turn.probe.indoors(piece.pose.pos)) return;
    if (report.object == 0) {
        if ((!on_the_floor && cover.fit != GapFit::too_narrow) || is_flat(piece)) return;
        report = report_on_no_spot(piece.furnishing->name, cover, piece.pose.pos);
    } else if (!on_the_floor && !report.rejected.empty()) {
        // A lamp on a table is not something that anyone would ask about.
        const Solid* roof = turn.around.world.solids().roof_over({report.to, piece.ground()});
        if (roof != nullptr && roof->owner != report.object) return;
    }
    turn.why.option(report);
}

/// The spot nearest to a point, of the objects that stand over it.
OptionReport judge_spot(const RatTurn& turn, Vec2 point) {
    OptionReport report{.to = point, .rejected = "nothing overhead", .gap = 0};
    double nearest = kInfinity;
    const Piece* cover_there = nullptr;
    turn.probe.visit_pieces(Bounds::around(point, 0), [&](const Piece& piece) {
        if (piece.furnishing == nullptr || is_flat(piece) || piece.hull.footprint.distance(point) > 0) return;
        const Name object = piece.furnishing->name;
        const Cover& cover = piece.furnishing->form->covers[turn.rat.hider];
        if (cover.spots.empty() && (report.object == 0 || (nearest == kInfinity && cover.fit == GapFit::too_low))) {
            report = report_on_no_spot(object, cover, point);
        }
        for (const CoverSpot& spot : cover.spots) {
            const Vec2 pos = piece.pose.pos + rotated(spot.pos, piece.hull.footprint.axis);
            // Of two roofs over one place, the lower is the cover.
            const double remoteness = glm::distance(pos, point) + spot.gap;
            if (remoteness >= nearest) continue;
            nearest = remoteness;
            cover_there = &piece;
            report = report_on_spot(turn, object, spot, pos, is_exposed(turn, {pos, piece.ground()}, spot.gap));
        }
    });
    if (cover_there != nullptr && report.rejected.empty()) examine(turn, *cover_there, report);
    return report;
}

}  // namespace

std::optional<HidingPlace> best_hiding_spot(const RatTurn& turn) {
    const Rat& rat = turn.rat;
    Observer* observer = turn.around.observer;
    const bool judges_all = observer != nullptr && observer->wants_every_spot(rat.name);
    std::optional<HidingPlace> best;
    OptionReport winner;
    turn.probe.visit_pieces(Bounds::around(rat.pos, turn.tuning.hide_range), [&](const Piece& piece) {
        if (piece.furnishing == nullptr || piece.hull.footprint.distance(rat.pos) > turn.tuning.hide_range) return;
        if (!judges_all && piece.furnishing->form->covers[turn.rat.hider].spots.empty()) return;
        const double to_beat = best && !judges_all ? best->score : -kInfinity;
        OptionReport report;
        const std::optional<HidingPlace> place = best_spot_under(turn, piece, to_beat, judges_all, report);
        if (judges_all) report_cover(turn, piece, report);
        if (!place || (best && place->score <= best->score)) return;
        best = place;
        winner = report;
    });
    if (observer == nullptr) return best;
    if (best && !judges_all) turn.why.option(winner);
    if (const auto point = observer->question(rat.name)) observer->answer(rat.name, judge_spot(turn, *point));
    observer->hiding_decision(rat.name, rat.pos, rat.threat, best ? best->cover->furnishing->name : 0);
    return best;
}

bool is_worth_the_run(const RatTurn& turn, const Route& route) {
    const Rat& rat = turn.rat;
    return (!is_near_a_menace(turn, {rat.spot, rat.spot_z}) && keeps_its_berth(turn, route)) ||
           is_safe_under(turn, rat.cover);
}

bool is_flushed_out(const RatTurn& turn) {
    const Rat& rat = turn.rat;
    return rat.any_menace([&](const Menace& menace) {
        if (!is_within(menace, rat.feet(), turn.tuning.bolt_range)) return false;
        const Solid* roof = turn.probe.roof_over(rat.pos);
        return sees_into(turn, menace, rat.feet(), roof != nullptr ? roof->bottom - rat.z : kInfinity);
    });
}

}  // namespace scurry
