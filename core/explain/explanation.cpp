#include "core/explain/explanation.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cmath>

namespace scurry {
namespace {

std::string ended(std::string_view phrase, const std::string& id, const NameOf& name_of) {
    return id.empty() ? std::string{phrase} : fmt::format("{} {}", phrase, name_of(id));
}

/// ": it saw Visitor 3.44 m away".
std::string alarm_in(const Explanation& explanation, const NameOf& name_of) {
    if (!explanation.sought_cover || !explanation.cause.empty() || explanation.stimuli.empty()) return {};
    const StimulusNote& strongest = explanation.stimuli.front();
    if (strongest.amount <= 0) return {};
    const bool earlier = explanation.decided_at - strongest.tick > kTickRate / 2;
    const std::string source = strongest.source.empty() ? "a sound" : name_of(strongest.source);
    std::string_view verb = earlier ? "had sensed" : "sensed";
    if (strongest.kind == "sight") verb = earlier ? "had seen" : "saw";
    if (strongest.kind == "sound") verb = earlier ? "had heard" : "heard";
    return fmt::format(": it {} {} {:.1f} m away", verb, source, strongest.distance);
}

std::string contest_between(const Candidate& chosen, const Candidate& next, const NameOf& name_of) {
    const bool named = !chosen.object.empty() && !next.object.empty();
    const std::string winner = named ? name_of(chosen.object) : "That way";
    const std::string loser = named ? name_of(next.object) : "the next best";
    const double lead = std::abs(chosen.score() - next.score());
    if (lead == 0) return fmt::format(" {} tied with {} at {:.2f}, and came first.", winner, loser, next.score());
    const int digits = lead < 0.01 ? 4 : 2;
    const std::string_view term = deciding_term(chosen, next);
    return fmt::format(" {} scored {:.{}f} against {:.{}f} for {}{}{}.", winner, chosen.score(), digits, next.score(),
                       digits, loser, term.empty() ? "" : ", mostly on ", term);
}

std::string comparison_in(const Explanation& explanation, const NameOf& name_of) {
    const std::vector<Candidate>& all = explanation.candidates;
    const auto ruled_out = std::ranges::count_if(all, [](const Candidate& each) { return !each.rejected.empty(); });
    const Candidate* chosen = explanation.chosen();
    if (chosen == nullptr) return ruled_out > 1 ? fmt::format(" All {} options were ruled out.", ruled_out) : "";
    if (all.size() > 1 && !chosen->terms.empty() && !all[1].terms.empty())
        return contest_between(*chosen, all[1], name_of);
    if (ruled_out == 0) return {};
    return ruled_out == 1 ? " The one other option was ruled out."
                          : fmt::format(" The other {} options were ruled out.", ruled_out);
}

}  // namespace

double Candidate::score() const {
    double sum = 0;
    for (const Term& term : terms) sum += term.value;
    return sum;
}

const Candidate* Explanation::chosen() const {
    return !candidates.empty() && candidates.front().chosen ? &candidates.front() : nullptr;
}

std::string_view deciding_term(const Candidate& winner, const Candidate& loser) {
    std::string_view name;
    double widest = 0;
    for (const Term& term : winner.terms) {
        const auto other = std::ranges::find(loser.terms, term.name, &Term::name);
        const double lead = term.value - (other != loser.terms.end() ? other->value : 0);
        if (lead <= widest) continue;
        widest = lead;
        name = term.name;
    }
    return name;
}

std::string sentence_of(const Explanation& explanation, const NameOf& name_of) {
    std::string text = name_of(explanation.actor) + " " + ended(explanation.did, explanation.object, name_of);
    if (!explanation.because.empty()) text += " because " + ended(explanation.because, explanation.cause, name_of);
    text += alarm_in(explanation, name_of) + "." + comparison_in(explanation, name_of);
    if (explanation.only_recorded) text += " The recording holds no more than that.";
    return text;
}

std::string title_of(const Candidate& candidate, const NameOf& name_of) {
    if (candidate.what.empty()) return candidate.object.empty() ? "That point" : name_of(candidate.object);
    std::string what{candidate.what};
    what[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(what[0])));
    return candidate.object.empty() ? what : fmt::format("{} ({})", what, name_of(candidate.object));
}

std::string rejection_of(const Candidate& candidate, const NameOf& name_of) {
    if (!candidate.blocker.empty() && candidate.blocker == candidate.object)
        return std::string{candidate.rejected} + " its own leg or side";
    return ended(candidate.rejected, candidate.blocker, name_of);
}

std::string unnoticed_of(const StimulusNote& stimulus, const NameOf& name_of) {
    return ended(stimulus.unnoticed, stimulus.blocker, name_of);
}

std::string title_of(const Fact& fact, const NameOf& name_of) {
    return ended(fact.what, fact.about, name_of);
}

std::string limit_of(const Fact& fact) {
    return fact.limit.empty() ? "" : fmt::format("against {} = {:g}", fact.limit, fact.limit_value);
}

std::string amount_of(double value, std::string_view unit) {
    return fmt::format("{:.2f}{}{}", rounded(value, 100), unit.empty() || unit == "°" ? "" : " ", unit);
}

std::string outcome_of(const DrawReport& draw) {
    if (!draw.chance) return amount_of(draw.value, draw.unit);
    return draw.value < *draw.chance ? "yes" : "no";
}

std::string odds_of(const DrawReport& draw) {
    return draw.chance ? fmt::format("drew {:.2f}; yes under {:.2f}", draw.value, *draw.chance)
                       : fmt::format("from {:.2f} to {}", draw.low, amount_of(draw.high, draw.unit));
}

std::string sentence_of(const Flip& flip, const NameOf& name_of) {
    const std::string winner = flip.winner.object.empty()
                                   ? fmt::format("The way to ({:.2f}, {:.2f})", flip.winner.pos.x, flip.winner.pos.y)
                                   : name_of(flip.winner.object);
    return fmt::format("{} wins if {} is {:g}, not {:g}.", winner, flip.key, flip.value, flip.was);
}

}  // namespace scurry
