#include "core/explain/explain.h"

#include <fmt/format.h>

#include "app/cli/runs/explanation_output.h"
#include "app/cli/runs/playable.h"
#include "app/cli/verbs.h"
#include "core/base/spelling.h"
#include "core/io/files/files.h"
#include "core/io/files/limits.h"
#include "core/io/json/json.h"
#include "core/replay/simulated_branch.h"

namespace scurry::cli {
namespace {

constexpr const char* kExplainFooter = R"(LEVEL may be a recording too, which the simulation flags do not change.

Examples:
  scurry-cli explain house.scurry --actor rat-1 --at 12.5
  scurry-cli explain run.scurryrec --actor snake-2 --at 40 --json | jq .candidates)";

struct ExplainOptions {
    LevelOptions level;
    std::string actor;
    double at = 0;
};

Result<std::shared_ptr<const BranchHistory>> past_to_explain(const ExplainOptions& options) {
    if (is_recording(path_from_utf8(options.level.file))) {
        return open_recording(options.level.file).and_then([&options](const Playable& playable) {
            return tick_within(playable, options.level.file, "--at", options.at).map([&playable](Tick /*at*/) {
                return playable.rerun.to_play;
            });
        });
    }
    return open_level(options.level).map([&options](const LoadedLevel& loaded) {
        SimulatedBranch simulated{std::make_shared<const Level>(loaded.level)};
        print_warnings(options.level, loaded.warnings);
        print_warnings(options.level, simulated.simulation().warnings());
        while (simulated.tick() < ticks_in(options.at)) simulated.advance();
        return simulated.past();
    });
}

/// Its state, if the run has it then.
Result<std::string> state_at(const BranchHistory& past, const ExplainOptions& options) {
    std::vector<ActorView> actors;
    past.first_where(ticks_in(options.at), ticks_in(options.at), [&actors](const Moment& moment) {
        actors.assign(moment.actors.begin(), moment.actors.end());
        return true;
    });
    std::vector<std::string_view> ids;
    for (const ActorView& actor : actors) {
        if (actor.id == options.actor) return std::string{actor.state};
        ids.emplace_back(actor.id);
    }
    constexpr std::size_t kMostNamed = 8;
    const std::string_view meant = likely_meant(options.actor, ids);
    const std::string_view more = ids.size() > kMostNamed ? " and more" : "";
    ids.resize(std::min(ids.size(), kMostNamed));
    const std::string hint = meant.empty() ? fmt::format("; there are {}{}", fmt::join(ids, ", "), more)
                                           : fmt::format("; did you mean {}?", json_string(meant));
    return failure({options.level.file, "--actor",
                    fmt::format("no actor has the id {} at {:g} s{}", json_string(options.actor), options.at,
                                ids.empty() ? "" : hint)});
}

Result<Outcome> explain_actor(const ExplainOptions& options) {
    const auto past = past_to_explain(options);
    if (!past) return failure(past.error());
    const Result<std::string> state = state_at(**past, options);
    if (!state) return failure(state.error());
    std::optional<Explanation> explanation = explain(**past, options.actor, ticks_in(options.at));
    if (!explanation && !options.level.json)
        return fmt::format("{} has decided nothing by {:g} s. Only animals report their decisions.\n", options.actor,
                           options.at);
    if (!explanation) {
        return fmt::format(R"({{"actor":{},"decided_at":null,"choice":{},"fear":0,"stimuli":[],"candidates":[],)"
                           R"("facts":[],"draws":[],"flip":null}})"
                           "\n",
                           json_string(options.actor), json_string(*state));
    }
    explanation->flip = find_flip(**past, *explanation);
    return options.level.json ? explanation_as_json(*explanation) : explanation_as_text(*explanation);
}

}  // namespace

Verb explain_verb() {
    const auto declare = [](Flags& flags, ExplainOptions& options) {
        flags.text("--actor", options.actor, "The animal to ask about", "ID").required();
        flags.real("--at", options.at, 0, kLatest, "Its latest decision at or before this time", "SECONDS").required();
        add_level_argument(flags, options.level);
        add_simulation_flags(flags, options.level, {.seconds = "Has no effect here: --at says how long to simulate"});
    };
    return make_verb<ExplainOptions>({"explain", "Say what an animal sensed, weighed and chose", kExplainFooter},
                                     declare, explain_actor);
}

}  // namespace scurry::cli
