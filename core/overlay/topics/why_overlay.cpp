#include "core/overlay/topics/why.h"
#include "core/overlay/words.h"

namespace scurry::why {
namespace {

void draw_way(const Pen& pen, const LegendEntry& style, Vec2 from, const Candidate& candidate) {
    if (candidate.via) pen.line(style, from, *candidate.via);
    pen.line(style, candidate.via.value_or(from), candidate.pos);
}

void draw_obstacle(const Pen& pen, const std::vector<Polygon>& outline) {
    for (const Polygon& polygon : outline) pen.fill(kInTheWay.color.with_opacity(0.3), polygon);
    pen.outline(kInTheWay, unite(outline));
}

void draw_bar(const Pen& pen, Vec2 at, const std::string& text) {
    pen.mark({kInTheWay.color, Glyph::cross}, at, 14);
    pen.label(palette::kWhite, at, text);
}

void shade(const Pen& pen, Color color, const std::vector<GroundPatch>& patches) {
    for (const auto& [box, z] : patches)
        pen.level_at(z).fill(color, {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}});
}

}  // namespace

void draw(const Pen& storey, const Explanation& explanation) {
    const Pen pen = storey.from(explanation.z);
    for (const Candidate& candidate : explanation.candidates) {
        const LegendEntry mark = mark_of(candidate);
        const Pen ink = pen.faded(candidate.rejected.empty() ? 1 : 0.7);
        // Lines to every piece of furniture in range would hide the room.
        if (candidate.chosen || !candidate.what.empty())
            draw_way(ink, {mark.color, candidate.chosen ? Glyph::line : Glyph::dashes}, explanation.from, candidate);
        ink.mark(mark, candidate.pos, candidate.chosen ? 12 : 8);
        if (!candidate.terms.empty())
            pen.label(candidate.chosen ? mark.color : palette::kWhite, candidate.pos, words::number(candidate.score()));
    }
    pen.mark({kChosen.color, Glyph::ring}, explanation.from, 12);
    if (explanation.threat) pen.mark(kThreat, *explanation.threat, 22);
}

void draw(const Pen& storey, const Snapshot& snapshot, const Explanation& explanation, const WhyNot& answer) {
    const Pen pen = storey.from(explanation.z);
    const Candidate& asked = answer.candidate;
    draw_obstacle(pen, answer.obstacle);
    draw_way(pen, {palette::kWhite, asked.rejected.empty() ? Glyph::line : Glyph::dashes}, explanation.from, asked);
    pen.mark({palette::kWhite, Glyph::ring}, asked.pos, 22);
    if (!asked.rejected.empty()) {
        const std::string gap = asked.gap && asked.blocker.empty() ? " (" + words::centimetres(*asked.gap) + ")" : "";
        draw_bar(pen, asked.blocked_at.value_or(asked.pos),
                 words::sentence(rejection_of(asked, names_in(snapshot))) + gap);
    } else if (!asked.terms.empty()) {
        pen.label(palette::kWhite, asked.pos, words::number(asked.score()));
    }
}

void draw(const Pen& storey, const Snapshot& snapshot, const SegmentTest& test) {
    const Pen pen = storey.from(test.z);
    const Vec2 stop = test.way ? test.way->at : test.to;
    pen.fill(palette::kGreen.with_opacity(0.55), Footprint::capsule(test.from, stop, test.radius).outline());
    pen.line({palette::kWhite, Glyph::line}, test.from, test.sight ? test.sight->at : test.to);
    if (test.sight) pen.line({palette::kGrey, Glyph::dashes}, test.sight->at, test.to);
    if (test.way) {
        draw_obstacle(pen, test.way->outline);
        draw_bar(pen, stop, test.way->by.empty() ? "A drop" : "Stopped by " + snapshot.name_of(test.way->by));
    }
    if (test.sight && (!test.way || test.way->by != test.sight->by)) {
        draw_obstacle(pen, test.sight->outline);
        draw_bar(pen, test.sight->at, "Hidden by " + snapshot.name_of(test.sight->by));
    }
}

void draw(const Pen& pen, const Reach& reach) {
    shade(pen, palette::kGreen.with_opacity(0.35), reach.reached);
    shade(pen, palette::kPurple.with_opacity(0.5), reach.cut_off);
}

void draw_ground_for_people(const Pen& pen, const std::vector<GroundPatch>& patches) {
    shade(pen, palette::kSky.with_opacity(0.45), patches);
}

}  // namespace scurry::why
