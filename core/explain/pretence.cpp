#include "core/explain/pretence.h"

#include "core/explain/witness.h"
#include "core/species/loaded.h"
#include "core/species/people/person.h"

namespace scurry {
namespace {

State with_pretend_name(State state) {
    auto layout = std::make_shared<Layout>(*state.layout);
    layout->names.add(CoverProbe::kId);
    state.layout = std::move(layout);
    return state;
}

}  // namespace

Agent pretend_agent(const State& state, std::string_view kind, std::size_t floor) {
    const std::unique_ptr<Herd> herd = state.herds[state.species().index_of(kind).value_or(0)].clone();
    const Actor actor{.id = std::string{CoverProbe::kId}, .kind = std::string{kind}};
    Agent common{.floor = static_cast<std::uint32_t>(floor)};
    common.length = length_of(actor, *herd, state.seed).value_or(0);
    herd->add(common, actor);
    return herd->agent(herd->size() - 1);
}

Agent pretend_hider(const State& state, std::size_t floor) {
    return pretend_agent(state, state.layout->hiders.front().kind, floor);
}

Traveller traveller_of(const State& state, std::string_view kind, const Agent& agent) {
    if (is_human(kind)) return traveller_of(agent);
    Traveller traveller{agent.physique()};
    traveller.body.keeps_storey = pretend_agent(state, kind, 0).keeps_storey;
    return traveller;
}

Traveller traveller_of(const State& state, std::string_view kind) {
    Agent agent = pretend_agent(state, kind, 0);
    if (const Hider& hider = state.layout->hiders[state.layout->hider_of(kind)]; hider.kind == kind) {
        agent.radius = hider.radius;
        agent.headroom = hider.headroom;
    }
    return traveller_of(state, kind, agent);
}

CoverProbe::CoverProbe(const State& state, std::size_t floor, std::string_view stand_in_for)
    : floor_(floor), stage_(with_pretend_name(state)), simulation_(stage_.state) {
    const Names& names = stage_.state.layout->names;
    std::size_t body = state.species().index_of(state.layout->hiders.front().kind).value_or(0);
    Actor pretend{.id = std::string{kId}};
    state.visit_agents([&](AgentIndex index, const Agent& agent) {
        const Species& species = state.species()[index.species];
        const bool replaced = species.hider != nullptr && names.id(agent.name) == stand_in_for;
        if (replaced) {
            body = index.species;
            pretend.length = agent.length;
        }
        if (replaced || species.frightening) stage_.remove(agent.name);
    });
    stage_.add_agent(body, names.find(kId), pretend, floor);
    stage_.refresh_crowd();
    stage_.state.fear_on = true;
}

std::optional<Explanation> CoverProbe::ask(Vec2 pos, Vec2 threat) {
    const Name name = stage_.state.layout->names.find(kId);
    const AgentIndex index = stage_.state.find(name).value_or(AgentIndex{});
    stage_.put(index, floor_, {pos, yaw_of(threat - pos)});
    State state = stage_.state;
    const Agent& frightened = state.herds[index.species].agent(index.member);
    if (!stage_.world.ground().can_stand(frightened.feet(), frightened.physique())) return std::nullopt;
    state.herds[index.species].frighten(index.member, threat, state.tick + 1);
    simulation_.restore(state);
    Witness witness(simulation_, std::string{kId});
    simulation_.step({}, &witness);
    return witness.decision();
}

}  // namespace scurry
