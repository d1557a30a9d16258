#include <fmt/core.h>

#include <algorithm>

#include "core/overlay/topics/why.h"
#include "core/overlay/words.h"

namespace scurry::why {
namespace {

std::vector<std::string_view> terms_in(const Explanation& explanation) {
    std::vector<std::string_view> names;
    for (const Candidate& candidate : explanation.candidates) {
        for (const Term& term : candidate.terms) {
            if (std::ranges::find(names, term.name) == names.end()) names.push_back(term.name);
        }
    }
    return names;
}

Row option_row(const Snapshot& snapshot, const Relief& relief, const Explanation& explanation,
               const Candidate& candidate, const std::vector<std::string_view>& terms) {
    const Vec2 way = candidate.pos - explanation.from;
    Row row{.mark = mark_of(candidate),
            .title = title_of(candidate, names_in(snapshot)),
            .note = words::spot(candidate.gap.value_or(0), candidate.exposed),
            .value = candidate.chosen ? "chosen" : "",
            .detail = words::sentence(rejection_of(candidate, names_in(snapshot))),
            .strong = candidate.chosen,
            .faint = !candidate.rejected.empty(),
            .id = candidate.object.empty() ? candidate.blocker : candidate.object,
            .point = relief.at(candidate.pos),
            .from = relief.at(explanation.from)};
    if (!candidate.what.empty()) row.note = words::metres(glm::length(way)) + " at " + words::bearing(way);
    if (candidate.blocked_at) row.barred = relief.at(*candidate.blocked_at);
    if (candidate.terms.empty()) {
        if (row.detail.empty()) row.detail = candidate.chosen ? "The first clear way" : "Clear";
        return row;
    }
    for (const std::string_view name : terms) {
        const auto term = std::ranges::find(candidate.terms, name, &Term::name);
        row.columns.push_back(term != candidate.terms.end() ? words::signed_number(term->value) : "");
    }
    row.columns.push_back("= " + words::number(candidate.score()));
    return row;
}

Row stimulus_row(const Snapshot& snapshot, const Relief& relief, const Explanation& explanation,
                 const StimulusNote& stimulus) {
    const bool noticed = stimulus.unnoticed.empty();
    std::string detail = words::metres(stimulus.distance) + " away";
    if (stimulus.other_room) detail += ", in another room";
    if (stimulus.in_the_dark) detail += ", in the dark";
    if (!noticed) detail += ": " + unnoticed_of(stimulus, names_in(snapshot));
    const Tick before = explanation.decided_at - stimulus.tick;
    return {.title = words::sentence(stimulus.kind) +
                     (stimulus.source.empty() ? "" : " of " + snapshot.name_of(stimulus.source)),
            .note = before > 0 ? fmt::format("{:.2f} s before", seconds_in(before)) : "",
            .value = !noticed
                         ? "unnoticed"
                         : words::signed_number(stimulus.amount) + (stimulus.kind == "sight" ? " fear/s" : " fear"),
            .detail = detail,
            .faint = !noticed,
            .id = stimulus.source,
            .point = stimulus.at,
            .from = relief.at(explanation.from)};
}

Table table_of(const Explanation& explanation, std::string_view part, Row heading, std::string advice,
               std::vector<Row> rows) {
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i].key = std::to_string(i);
    Table table{fmt::format("{} {} {}", explanation.actor, explanation.decided_at, part), std::move(heading),
                explanation.only_recorded ? "The recording does not hold this." : std::move(advice)};
    table.set_rows(std::move(rows));
    return table;
}

}  // namespace

NameOf names_in(const Snapshot& snapshot) {
    return [&snapshot](std::string_view id) { return snapshot.name_of(id); };
}

LegendEntry mark_of(const Candidate& candidate) {
    if (candidate.chosen) return kChosen;
    return candidate.rejected.empty() ? kOption : kRuledOut;
}

Table considered(const Snapshot& snapshot, const Explanation& explanation) {
    const std::vector<std::string_view> terms = terms_in(explanation);
    Row heading{.title = terms.empty() ? "Option" : ""};
    for (const std::string_view name : terms) heading.columns.push_back(words::sentence(name));
    if (!terms.empty()) heading.columns.emplace_back("Score");
    const Relief relief = Relief(snapshot, explanation.floor).from(explanation.z);
    std::vector<Row> rows;
    rows.reserve(explanation.candidates.size());
    for (const Candidate& candidate : explanation.candidates)
        rows.push_back(option_row(snapshot, relief, explanation, candidate, terms));
    return table_of(explanation, "considered", heading, "It had no places to choose between.", std::move(rows));
}

Table sensed(const Snapshot& snapshot, const Explanation& explanation) {
    const Relief relief = Relief(snapshot, explanation.floor).from(explanation.z);
    std::vector<Row> rows;
    rows.reserve(explanation.stimuli.size() + explanation.facts.size());
    for (const Fact& fact : explanation.facts) {
        rows.push_back({.title = words::sentence(title_of(fact, names_in(snapshot))),
                        .value = amount_of(fact.value, fact.unit),
                        .detail = words::sentence(limit_of(fact)),
                        .id = fact.about});
    }
    for (const StimulusNote& stimulus : explanation.stimuli)
        rows.push_back(stimulus_row(snapshot, relief, explanation, stimulus));
    std::ranges::stable_partition(rows, [](const Row& row) { return row.point && !row.faint; });
    return table_of(explanation, "sensed", {.title = "What it knew"}, "It sensed nothing.", std::move(rows));
}

Table drawn(const Explanation& explanation) {
    std::vector<Row> rows;
    rows.reserve(explanation.draws.size());
    for (const DrawReport& draw : explanation.draws) {
        rows.push_back(
            {.title = words::sentence(draw.what), .value = outcome_of(draw), .detail = words::sentence(odds_of(draw))});
    }
    return table_of(explanation, "drawn", {.title = "Random draws, in order"}, "Nothing was left to chance.",
                    std::move(rows));
}

std::string as_text(const Snapshot& snapshot, const Explanation& explanation) {
    const NameOf names = names_in(snapshot);
    std::string text = scurry::sentence_of(explanation, names);
    for (const Candidate& candidate : explanation.candidates) {
        std::string verdict =
            candidate.terms.empty() ? rejection_of(candidate, names) : words::number(candidate.score());
        if (verdict.empty()) verdict = "to " + words::place(candidate.pos);
        text += fmt::format("\n{} {}: {}", candidate.chosen ? "◆" : "•", title_of(candidate, names), verdict);
    }
    return text;
}

std::string sentence_of(const Snapshot& snapshot, const SegmentTest& test) {
    const auto verdict = [&](const std::optional<Blockage>& blockage) {
        if (!blockage) return std::string{"is clear"};
        return fmt::format("{} after {}",
                           blockage->by.empty() ? "ends at a drop" : "is blocked by " + snapshot.name_of(blockage->by),
                           words::metres(glm::distance(test.from, blockage->at)));
    };
    return fmt::format("Over {}, the way for a body {} wide {}. The line of sight, {} up, {}.",
                       words::metres(glm::distance(test.from, test.to)), words::centimetres(2 * test.radius),
                       verdict(test.way), words::centimetres(test.eye), verdict(test.sight));
}

}  // namespace scurry::why
