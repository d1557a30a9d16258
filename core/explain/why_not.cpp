#include "core/explain/why_not.h"

#include <fmt/core.h>

#include "core/explain/survey.h"
#include "core/explain/witness.h"

namespace scurry {
namespace {

/// A click this near to where an option ends means that option.
constexpr double kOnAnOption = 0.15;

const Candidate* listed_at(const Explanation& explanation, Vec2 point, const std::string& object) {
    const Candidate* found = nullptr;
    double nearest = kOnAnOption;
    for (const Candidate& each : explanation.candidates) {
        if (!object.empty() && each.object == object) return &each;
        const double distance = glm::distance(each.pos, point);
        if (explanation.sought_cover || distance >= nearest) continue;
        nearest = distance;
        found = &each;
    }
    return found;
}

/// For a decision that scored no hiding spots.
Candidate judge_way(const Simulation& simulation, const Explanation& explanation, Vec2 point) {
    const SegmentTest test =
        test_segment(simulation, explanation.actor, explanation.floor, explanation.from, point, explanation.z);
    if (!test.way) return {.pos = point};
    if (test.way->by.empty())
        return {.pos = point, .rejected = "no straight way: the ground ends", .blocked_at = test.way->at};
    return {
        .pos = point, .rejected = "no straight way: blocked by", .blocker = test.way->by, .blocked_at = test.way->at};
}

std::string loss_of(const Candidate& asked, const Explanation& explanation, const NameOf& name_of) {
    const Candidate* chosen = explanation.chosen();
    std::string score = fmt::format("scored {:.2f}", asked.score());
    if (chosen == nullptr || chosen->terms.empty()) return score;
    const std::string_view term = deciding_term(*chosen, asked);
    const bool same_cover = !asked.object.empty() && asked.object == chosen->object;
    return fmt::format("{} against {:.2f} for {}{}{}", score, chosen->score(),
                       same_cover               ? "the spot that it chose there"
                       : chosen->object.empty() ? "the way that it took"
                                                : name_of(chosen->object),
                       term.empty() ? "" : ", and lost most on ", term);
}

std::string verdict_on(const Candidate& asked, bool listed, const Explanation& explanation, const NameOf& name_of) {
    const std::string title = title_of(asked, name_of);
    if (asked.chosen) return title + " is what it chose.";
    if (!asked.rejected.empty()) {
        return fmt::format("{} was ruled out: {}{}.", title, rejection_of(asked, name_of),
                           asked.too_low && asked.gap ? fmt::format(", at {:.1f} cm", *asked.gap * 100) : "");
    }
    if (!asked.terms.empty()) return fmt::format("{} {}.", title, loss_of(asked, explanation, name_of));
    return listed ? title + " was open to it, but it took another way."
                  : "The way there was clear, but it was not among the ways that it tried.";
}

}  // namespace

WhyNot why_not(const BranchHistory& past, const Explanation& explanation, Vec2 point, const std::string& object,
               const NameOf& name_of) {
    if (explanation.only_recorded) return {{.pos = point}, "The recording does not hold what else it considered."};
    const Candidate* listed = listed_at(explanation, point, object);
    Simulation simulation = past.simulation_at(explanation.decided_at - 1);
    Witness witness(simulation, explanation.actor);
    witness.ask_about(point);
    past.step(simulation, &witness);
    Candidate asked =
        listed != nullptr ? *listed : witness.verdict().value_or(judge_way(simulation, explanation, point));
    if (const Candidate* chosen = explanation.chosen())
        asked.chosen = asked.pos == chosen->pos && asked.rejected.empty();
    WhyNot answer{asked, verdict_on(asked, listed != nullptr, explanation, name_of)};
    if (!asked.rejected.empty()) {
        answer.obstacle = low_parts_of(simulation, explanation.actor, explanation.floor,
                                       asked.blocker.empty() ? asked.object : asked.blocker, explanation.z);
    }
    return answer;
}

}  // namespace scurry
