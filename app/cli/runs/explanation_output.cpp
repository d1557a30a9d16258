#include "app/cli/runs/explanation_output.h"

#include <fmt/core.h>

#include "core/io/json/json.h"
#include "core/io/json/json_line.h"

namespace scurry::cli {
namespace {

/// Scripts and people at a prompt go by ids.
std::string same_id(std::string_view id) {
    return std::string{id};
}

/// Rounded terms would not add up to their score.
JsonLine& add_exact(JsonLine& json, std::string_view key, double value) {
    return json.raw(key, std::isfinite(value) ? json_number(value + 0.0) : "null");
}

JsonLine& add_id(JsonLine& json, std::string_view key, const std::string& id) {
    return id.empty() ? json.raw(key, "null") : json.text(key, id);
}

void add_stimulus(JsonLine& json, const StimulusNote& stimulus) {
    add_id(json.open("", '{').text("kind", stimulus.kind), "source", stimulus.source);
    json.number("amount", stimulus.amount).whole("tick", stimulus.tick).point("pos", Vec2{stimulus.at});
    json.number("distance", stimulus.distance);
    if (stimulus.in_the_dark) json.flag("dark", true);
    if (!stimulus.unnoticed.empty()) json.text("unnoticed", unnoticed_of(stimulus, same_id));
    json.close('}');
}

void add_candidate(JsonLine& json, const Candidate& candidate) {
    add_id(json.open("", '{'), "object", candidate.object).point("pos", candidate.pos);
    if (!candidate.what.empty()) json.text("what", candidate.what);
    if (candidate.gap) json.number("gap", *candidate.gap);
    if (candidate.exposed) json.flag("exposed", *candidate.exposed);
    if (candidate.rejected.empty()) {
        json.flag("chosen", candidate.chosen);
    } else {
        json.text("rejected", rejection_of(candidate, same_id));
    }
    if (!candidate.terms.empty()) {
        add_exact(json, "score", candidate.score()).open("terms", '{');
        for (const Term& term : candidate.terms) add_exact(json, term.name, term.value);
        json.close('}');
    }
    json.close('}');
}

void add_grounds(JsonLine& json, const Explanation& explanation) {
    json.open("facts", '[');
    for (const Fact& fact : explanation.facts) {
        json.open("", '{').text("what", fact.what).number("value", fact.value).text("unit", fact.unit);
        if (!fact.about.empty()) json.text("about", fact.about);
        if (!fact.limit.empty()) json.text("limit", fact.limit).number("limit_value", fact.limit_value);
        json.close('}');
    }
    json.close(']').open("draws", '[');
    for (const DrawReport& draw : explanation.draws) {
        json.open("", '{').text("what", draw.what).number("value", draw.value).text("unit", draw.unit);
        draw.chance ? json.number("chance", *draw.chance) : json.point("range", {draw.low, draw.high});
        json.close('}');
    }
    json.close(']');
}

std::string candidate_line(const Candidate& candidate) {
    std::string verdict = rejection_of(candidate, same_id);
    for (const Term& term : candidate.terms) verdict += fmt::format("{:+.2f} {}  ", term.value, term.name);
    if (!candidate.terms.empty()) verdict += fmt::format("= {:.2f}", candidate.score());
    return fmt::format("{} {:<24} ({:.2f}, {:.2f})  {}\n", candidate.chosen ? '*' : ' ', title_of(candidate, same_id),
                       candidate.pos.x, candidate.pos.y, verdict);
}

std::string section(std::string_view title, const std::string& lines) {
    return lines.empty() ? "" : fmt::format("\n{}:\n{}", title, lines);
}

}  // namespace

std::string explanation_as_json(const Explanation& explanation) {
    std::string text;
    JsonLine json{text};
    json.open("", '{').text("actor", explanation.actor).whole("decided_at", explanation.decided_at);
    json.text("choice", explanation.choice).number("fear", explanation.fear.value_or(0));
    json.text("sentence", sentence_of(explanation, same_id)).point("pos", explanation.from).open("stimuli", '[');
    for (const StimulusNote& stimulus : explanation.stimuli) add_stimulus(json, stimulus);
    json.close(']').open("candidates", '[');
    for (const Candidate& candidate : explanation.candidates) add_candidate(json, candidate);
    add_grounds(json.close(']'), explanation);
    if (const std::optional<Flip>& flip = explanation.flip) {
        add_exact(json.open("flip", '{').text("key", flip->key), "value", flip->value);
        add_id(add_exact(json, "was", flip->was), "winner", flip->winner.object).point("pos", flip->winner.pos);
        json.close('}');
    } else {
        json.raw("flip", "null");
    }
    return text + "}\n";
}

std::string explanation_as_text(const Explanation& explanation) {
    std::string sensed;
    for (const StimulusNote& each : explanation.stimuli) {
        sensed += fmt::format(
            "  {}{}{}, {:.2f} m away: {}\n", each.kind, each.source.empty() ? "" : " of ", each.source, each.distance,
            each.unnoticed.empty() ? fmt::format("{:+.2f} fear", each.amount) : unnoticed_of(each, same_id));
    }
    for (const Fact& fact : explanation.facts)
        sensed +=
            fmt::format("  {}: {} {}\n", title_of(fact, same_id), amount_of(fact.value, fact.unit), limit_of(fact));
    std::string considered;
    for (const Candidate& candidate : explanation.candidates) considered += candidate_line(candidate);
    std::string drawn;
    for (const DrawReport& draw : explanation.draws)
        drawn += fmt::format("  {}: {} ({})\n", draw.what, outcome_of(draw), odds_of(draw));
    return fmt::format("At {:.2f} s (tick {}), {}\n", seconds_in(explanation.decided_at), explanation.decided_at,
                       sentence_of(explanation, same_id)) +
           section("Sensed", sensed) + section("Considered", considered) + section("Random draws", drawn) +
           (explanation.flip ? "\n" + sentence_of(*explanation.flip, same_id) + "\n" : "");
}

}  // namespace scurry::cli
