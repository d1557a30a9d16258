#include "core/replay/tails.h"

namespace scurry {
namespace {

constexpr double kTailRadius = 0.006;
constexpr double kSharpestTailBend = 38;

/// The nearest direction to `wanted` in which a link from `from` is clear.
Vec2 clear_direction(const Storey& storey, const Agent& agent, Vec2 from, Vec2 wanted, double link) {
    const auto hit = storey.sweep(from, wanted, link, kTailRadius, agent.radius, [](const Solid&) { return false; });
    if (!hit) return wanted;
    const Vec2 along = left_of(hit->normal);
    return glm::dot(along, wanted) < 0 ? -along : along;
}

}  // namespace

void Tails::follow(const State& state, const World& world) {
    state.visit_agents([&](AgentIndex index, const Agent& agent) {
        const double share = all_species()[index.species].tail_share;
        if (share == 0) return;
        const Chain chain = state.herds[index.species].chain(index.member);
        const Vec2 rump = chain.span().back();
        const auto [place, is_new] = tails_.try_emplace(agent.name);
        auto& tail = place->second;
        const bool starts_straight = is_new || glm::distance(tail[0], rump) > agent.length;
        if (!starts_straight && tail[0] == rump) return;

        const double link = share * agent.length / static_cast<double>(tail.size() - 1);
        Vec2 direction = unit_or(rump - agent.pos, -agent.heading.forward);
        tail[0] = rump;
        for (std::size_t i = 1; i < tail.size(); ++i) {
            const double lag = starts_straight ? 0 : yaw_of(unrotated(tail[i] - tail[i - 1], direction));
            direction = rotated(direction, direction_of(std::clamp(lag, -kSharpestTailBend, kSharpestTailBend)));
            direction = clear_direction(world.storey(agent.floor), agent, tail[i - 1], direction, link);
            tail[i] = tail[i - 1] + direction * link;
        }
    });
}

std::vector<Vec2> Tails::of(Name actor) const {
    const auto found = tails_.find(actor);
    if (found == tails_.end()) return {};
    return {found->second.begin(), found->second.end()};
}

}  // namespace scurry
