#include "core/level/object_shape.h"
#include "core/overlay/pen.h"
#include "core/overlay/topics/hiding.h"
#include "core/overlay/words.h"

namespace scurry::hiding {
namespace {

/// The size of its mark in pixels, which must not cover the animal once it is there.
float mark_size(const HidingNote& candidate, bool occupied) {
    if (occupied) return 8;
    return candidate.chosen ? 16 : 11;
}

void draw_candidate(const Pen& pen, const Subject& subject, const HidingNote& candidate) {
    const HidingDecision& decision = *subject.notes.hiding;
    const LegendEntry mark = mark_of(decision, candidate);
    if (!candidate.rejected.empty()) return pen.faded(0.75).mark(mark, candidate.pos, 7);
    if (candidate.chosen) pen.line({mark.color, Glyph::line}, decision.from, candidate.pos);
    const bool occupied = glm::distance(candidate.pos, subject.actor.pose.pos) < subject.actor.length / 2;
    pen.mark(mark, candidate.pos, mark_size(candidate, occupied));
    if (!subject.detailed) return;
    // The ramp's low end is too dark for text.
    const Color ink = candidate.chosen ? mark.color : palette::kWhite;
    pen.label(ink, pen.over(candidate.pos, occupied ? 2 * subject.actor.height : 0),
              words::number(sum_of(candidate.terms)));
}

void draw_decision(const Pen& pen, const Subject& subject) {
    const HidingDecision& decision = *subject.notes.hiding;
    for (const HidingNote& candidate : decision.candidates) {
        // The colours of one animal's scores say nothing beside another's.
        if (candidate.chosen || subject.inspected) draw_candidate(pen, subject, candidate);
    }
    if (subject.inspected) pen.mark(kThreat, decision.threat, 22);
}

void draw_shelter(const Pen& pen, const Shelter& shelter) {
    const Hider& hider = shelter.hider;
    std::vector<Polygon> roofs;
    std::vector<Polygon> low_roofs;
    std::vector<Polygon> legs;
    for (const Part& part : *shelter.parts) {
        const Solid solid{place_part(part, shelter.pose, shelter.clearance)};
        if (solid.top <= kStepOver || solid.bottom > hider.highest_roof) continue;
        std::vector<Polygon>& group = !solid.blocks(hider.headroom) ? roofs : solid.bottom > 0 ? low_roofs : legs;
        group.push_back(solid.footprint.outline(3));
    }
    const std::vector<Area> standing = unite(legs);
    const std::vector<Area> low = subtract(unite(low_roofs), standing);
    if (shelter.cover.fit != GapFit::none) pen.outline(kTooLow, low);
    if (!shelter.cover.spots.empty()) pen.outline(kCover, subtract(subtract(unite(roofs), low), standing));
    for (const CoverSpot& spot : shelter.cover.spots) pen.mark(kCover, shelter.pose.to_world(spot.pos), 4);

    const Vec3 roof = pen.over(shelter.pose.pos, shelter.cover.gap);
    const LegendEntry& style = shelter.cover.spots.empty() ? kTooLow : kCover;
    pen.line(style, pen.over(shelter.pose.pos), roof);
    pen.label(style.color, roof, words::gap(shelter.cover, hider));
}

}  // namespace

LegendEntry mark_of(const HidingDecision& decision, const HidingNote& candidate) {
    if (candidate.chosen) return kWinner;
    if (!candidate.rejected.empty()) return kRuledOut;
    double worst = kInfinity;
    double best = -kInfinity;
    for (const HidingNote& other : decision.candidates) {
        if (!other.rejected.empty()) continue;
        worst = std::min(worst, sum_of(other.terms));
        best = std::max(best, sum_of(other.terms));
    }
    return {palette::ramp(best > worst ? (sum_of(candidate.terms) - worst) / (best - worst) : 1), Glyph::dot};
}

void draw(const Focus& focus, DrawList& list) {
    const Pen pen(focus, list);
    if (focus.shelter && focus.shelter->floor == focus.floor)
        draw_shelter(pen.level_at(focus.shelter->ground), *focus.shelter);
    for (const Subject& subject : focus.drawn()) {
        // The decision of an animal that has calmed down is history.
        if (subject.notes.hiding)
            draw_decision(pen.from(subject.actor.z).faded(subject.actor.fear > 0 ? 1 : 0.55), subject);
    }
}

}  // namespace scurry::hiding
