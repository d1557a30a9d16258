#include "core/soak/report.h"

#include <fmt/core.h>

namespace scurry {

std::string Bug::title() const {
    return fmt::format("{}: a {} near {}", example.kind, example.species, example.near);
}

std::vector<Bug> bugs_in(const SoakReport& report) {
    std::map<std::array<std::string, 3>, Bug> by_looks;
    for (const auto& [seed, run] : report.runs) {
        for (const Sighting& sighting : run.sightings) {
            Bug& bug = by_looks[{sighting.kind, sighting.species, sighting.near}];
            if (bug.count++ > 0 && bug.example.tick <= sighting.tick) continue;
            bug.example = sighting;
            bug.seed = seed;
        }
    }
    std::vector<Bug> bugs;
    bugs.reserve(by_looks.size());
    for (auto& [looks, bug] : by_looks) bugs.push_back(std::move(bug));
    std::ranges::stable_sort(bugs, std::greater{}, &Bug::count);
    return bugs;
}

Result<> merge_into(SoakReport& whole, const SoakReport& part) {
    if (part.fingerprint != whole.fingerprint)
        return failure({"", "fingerprint", "it is the report of another level, or of a soak with other flags"});
    for (const auto& [seed, run] : part.runs) {
        const auto known = whole.runs.find(seed);
        if (known == whole.runs.end() || known->second.hash == run.hash) continue;
        return failure(
            {"", fmt::format("seed {}", seed), "it ran differently there, so the builds behave differently"});
    }
    whole.runs.insert(part.runs.begin(), part.runs.end());
    whole.seeds = {std::min(whole.seeds.first, part.seeds.first), std::max(whole.seeds.last, part.seeds.last)};
    return {};
}

}  // namespace scurry
