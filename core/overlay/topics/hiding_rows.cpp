#include <fmt/core.h>

#include <algorithm>

#include "core/overlay/topics/hiding.h"
#include "core/overlay/topics/why.h"
#include "core/overlay/words.h"
#include "core/replay/branch_history.h"

namespace scurry::hiding {
namespace {

const HidingNote* winner_of(const HidingDecision& decision) {
    const auto found = std::ranges::find_if(decision.candidates, &HidingNote::chosen);
    return found == decision.candidates.end() ? nullptr : &*found;
}

Row decision_overview(const Snapshot& snapshot, const Subject& subject) {
    const auto& decision = subject.notes.hiding;
    if (!decision) return {.note = words::state(subject.actor), .detail = "Has not looked for cover", .faint = true};
    const HidingNote* winner = winner_of(*decision);
    return {.note = words::state(subject.actor),
            .value = words::age(snapshot, decision->tick),
            .detail = winner != nullptr ? "Chose " + snapshot.name_of(winner->object) : "Found no cover"};
}

Row candidate_row(const Snapshot& snapshot, const Relief& relief, const HidingDecision& decision,
                  const HidingNote& candidate) {
    Row row{.key = candidate.object,
            .mark = mark_of(decision, candidate),
            .title = snapshot.name_of(candidate.object),
            .note = words::spot(candidate.gap, candidate.exposed),
            .strong = candidate.chosen,
            .faint = !candidate.rejected.empty(),
            .id = candidate.object,
            .point = relief.at(candidate.pos),
            .from = relief.at(decision.from),
            .clickable = true};
    if (!candidate.rejected.empty()) {
        const std::string why =
            rejection_of({.object = candidate.object, .rejected = candidate.rejected, .blocker = candidate.blocker},
                         why::names_in(snapshot));
        row.detail = words::sentence(why);
        row.caption = row.title + ", " + why;
        if (!candidate.blocker.empty()) row.barred = relief.at(candidate.blocked_at);
        return row;
    }
    const Terms& terms = candidate.terms;
    row.caption = row.title + ": " + words::number(sum_of(terms));
    if (candidate.chosen) row.value = "winner";
    for (const Term& term : terms) {
        if (!term.name.empty()) row.columns.push_back(words::signed_number(term.value));
    }
    row.columns.push_back("= " + words::number(sum_of(terms)));
    return row;
}

}  // namespace

Row summary(const Focus& focus) {
    const auto subject = focus.inspected();
    if (!subject || !subject->actor.fearful) return {.title = "Click a rat, or a piece of furniture.", .faint = true};
    const auto& decision = subject->notes.hiding;
    Row row{.title = focus.snapshot->name_of(focus.actor), .note = words::state(subject->actor), .strong = true};
    if (decision) {
        row.value = (winner_of(*decision) != nullptr ? "decided " : "found none ") +
                    words::age(*focus.snapshot, decision->tick);
    }
    return row;
}

Table table(const Focus& focus) {
    const auto subject = focus.inspected();
    if (!subject || !subject->actor.fearful) {
        Table overview{.heading = {.title = "Rat", .value = "Last decision"},
                       .advice = "No rats in this level. Place one from the catalogue."};
        overview.set_actors(focus, [](const ActorView& actor) { return actor.fearful; }, decision_overview);
        return overview;
    }

    Table table{.subject = focus.actor,
                .heading = {.columns = {"Distance", "Threat", "Protection", "Occupied", "Exposed", "Score"}},
                .advice = "It has not looked for cover yet. Make a sound near it, or drag a person into its sight."};
    if (focus.snapshot->past && focus.snapshot->past->recorded)
        table.advice = "A recording that plays as recorded has its choices, in the Why dock, but not their scores.";
    if (const auto& decision = subject->notes.hiding) {
        table.advice = "Nothing within its range had room beneath.";
        const Relief relief = relief_around(*focus.snapshot, subject->actor);
        std::vector<Row> rows;
        rows.reserve(decision->candidates.size());
        for (const HidingNote& candidate : decision->candidates) {
            rows.push_back(candidate_row(*focus.snapshot, relief, *decision, candidate));
        }
        table.set_rows(std::move(rows));
    }
    return table;
}

Row shelter_row(const Snapshot& snapshot, const Shelter& shelter) {
    const std::vector<CoverSpot>& spots = shelter.cover.spots;
    Row row{.mark = spots.empty() ? kRuledOut : kCover,
            .title = snapshot.name_of(shelter.id),
            .detail = words::gap(shelter.cover, shelter.hider),
            .strong = true};
    if (spots.empty()) return row;
    row.value = fmt::format("{} spot{}", spots.size(), spots.size() == 1 ? "" : "s");
    row.detail += fmt::format(", {:.0f}% covered", std::ranges::max(spots, {}, &CoverSpot::coverage).coverage * 100);
    return row;
}

}  // namespace scurry::hiding
