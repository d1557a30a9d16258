#include "core/sim/run/stage.h"

#include "core/sim/agent/footing.h"
#include "core/sim/report/detectors.h"

namespace scurry {

Stage::Stage(State start) : state(std::move(start)), world(state.layout, state.placements), crowd(world) {
    refresh();
}

void Stage::follow_layout() {
    world.revise(state.layout, state.placements);
    for (std::size_t i = 0; i < state.doors.size(); ++i) world.swing(i, state.doors[i].angle);
}

void Stage::refresh() {
    follow_layout();
    refresh_crowd();
}

void Stage::refresh_world() {
    follow_layout();
    if (!crowd.has_grids_for(world)) return refresh_crowd();
    // Solids that are the same as ever may now lie elsewhere in memory.
    crowd.forget_solids();
}

void Stage::refresh_crowd() {
    if (crowd.has_grids_for(world)) {
        crowd.clear();
    } else {
        crowd = Crowd(world);
    }
    std::size_t count = 0;
    state.visit_agents([&](AgentIndex index, const Agent& /*agent*/) {
        enlist(index);
        ++count;
    });
    events.reserve(4 * count + 16);
    sounds.reserve(count + 16);
    state.unheard.reserve(count + 16);
    if (!state.layout->zones.empty()) state.orders.reserve(count);
}

std::pair<AgentIndex, bool> Stage::add_agent(std::size_t species, Name name, const Actor& actor, std::size_t floor) {
    Herd& herd = state.herds[species];
    Agent common{.name = name, .floor = static_cast<std::uint32_t>(floor)};
    common.length = length_of(actor, herd, state.seed).value_or(0);
    common.random = Random::stream(state.seed, actor.id, "behaviour");
    common.looks = Random::stream(state.seed, actor.id, "looks").next();
    common.tuned = state.herds.tuning_for(species, actor.tuning, state.layout->level->tuning);
    if (actor.stay) common.bidding = Bidding::stay;
    herd.add(common, actor);
    const AgentIndex index{species, herd.size() - 1};
    const double z = world.ground().standing_height(floor, actor.pose.pos, agent(index).physique(), actor.z);
    return {index, place_agent(index, actor.pose, z)};
}

bool Stage::place_agent(AgentIndex index, const Pose& pose, double z) {
    Herd& herd = state.herds[index.species];
    Agent& agent = herd.agent(index.member);
    const Ground ground = world.ground();
    if (z != world.shell(agent.floor).elevation())
        agent.floor = static_cast<std::uint32_t>(ground.storey_at({pose.pos, z}));
    agent.z = z;
    agent.aloft = Aloft::no;
    agent.rising = agent.lag = 0;
    const bool fits = herd.place(index.member, pose, Probe(world, crowd, agent));
    agent.just_placed = true;
    start_watch(agent, world, state.tick);
    return fits;
}

void Stage::enlist(AgentIndex index) {
    Herd& herd = state.herds[index.species];
    Agent& agent = herd.agent(index.member);
    const SpeciesSet& set = state.species();
    const Repute repute{index.species, set[index.species].frightening, set.is_dreaded(index.species)};
    agent.slot = crowd.add(agent, repute, herd.chain(index.member).span());
    crowd.set_prey(agent.slot, herd.is_prey(index.member));
    agent.hider = static_cast<std::uint8_t>(state.layout->hider_of(state.species().hider_kind_of(index.species)));
}

std::optional<Pose> Stage::pose_of(Name name) const {
    if (const int index = state.layout->furnishing(name); index >= 0) {
        const Placement& placement = state.placements[static_cast<std::size_t>(index)];
        return placement.present ? std::optional{placement.pose} : std::nullopt;
    }
    const std::optional<AgentIndex> index = state.find(name);
    if (!index) return std::nullopt;
    const Agent& agent = state.herds[index->species].agent(index->member);
    return Pose{agent.pos, agent.heading.yaw};
}

void Stage::place(Name name, const Pose& pose) {
    if (const int furnishing = state.layout->furnishing(name); furnishing >= 0) {
        const auto index = static_cast<std::size_t>(furnishing);
        place_furnishing(index, pose, true);
        const double z = world.solids().piece_of(index).hull.bottom;
        for (Ball& ball : state.balls) {
            if (ball.name == name) ball = {name, pose.pos, z, Vec2{0}, ball.radius, ball.roll};
        }
    } else if (const std::optional<AgentIndex> index = state.find(name)) {
        const Agent& moved = agent(*index);
        if (moved.absent || glm::distance(moved.pos, pose.pos) >= kLeap) return put(*index, moved.floor, pose);
        place_agent(*index, pose, world.ground().carry(moved.feet(), pose.pos, moved.physique()));
        update_crowd(*index);
    }
}

void Stage::put(AgentIndex index, std::size_t floor, const Pose& pose, std::optional<double> z) {
    agent(index).floor = static_cast<std::uint32_t>(floor);
    place_agent(index, pose, world.ground().standing_height(floor, pose.pos, agent(index).physique(), z));
    update_crowd(index);
}

void Stage::put(AgentIndex index, const Pose& pose, double z) {
    const std::size_t floor = world.ground().storey_at({pose.pos, z + kHighStep});
    put(index, floor, pose, z - world.shell(floor).elevation());
}

void Stage::land(AgentIndex index) {
    Agent& floating = agent(index);
    const double z = world.ground().standing_height(floating.floor, floating.pos, floating.physique());
    take_height(floating, z, surroundings());
    follow_ground(floating, floating.pos, surroundings());
}

void Stage::update_crowd(AgentIndex index) {
    const Herd& herd = state.herds[index.species];
    crowd.update(agent(index), herd.chain(index.member).span());
    crowd.set_prey(agent(index).slot, herd.is_prey(index.member));
}

void Stage::make_sound(const Sound& sound) {
    sounds.push_back(sound);
    events.push_back(event_of(sound));
}

void Stage::make_sound(Vec3 place, double volume, Name source, Noise noise) {
    const std::size_t floor = world.ground().storey_at(place);
    make_sound({static_cast<std::uint32_t>(floor), Vec2{place}, volume, source, noise,
                place.z - world.shell(floor).elevation()});
}

void Stage::refuse(Name actor, Name thing, std::string_view reason) {
    Event event{.type = EventType::refused, .actor = actor, .with = thing, .detail = reason};
    if (const std::optional<AgentIndex> index = state.find(actor)) {
        event.floor = agent(*index).floor;
        event.pos = agent(*index).pos;
    }
    events.push_back(event);
}

Surroundings Stage::surroundings() {
    const bool rebuilt = state.rebuilt_at == state.tick;
    return {state.tick,
            state.fear_on,
            world,
            crowd,
            state.herds,
            state.placements,
            sounds,
            disturbed,
            rebuilt,
            events,
            observer,
            state.balls,
            state.doors,
            state.dark,
            stopwatch,
            state.species(),
            state.tuning.dark_sight,
            state.orders};
}

std::vector<EventView> Stage::view_events() const {
    std::vector<EventView> views;
    views.reserve(events.size());
    const Names& names = state.layout->names;
    for (const Event& e : events) {
        views.push_back({state.tick, e.type, e.floor, e.pos, names.id(e.actor), names.id(e.with), e.normal, e.volume,
                         e.state, e.noise, e.amount, e.on, e.detail, e.height});
    }
    return views;
}

void Stage::remove(Name name) {
    std::erase_if(state.glides, [name](const Glide& glide) { return glide.name == name; });
    std::erase_if(state.balls, [name](const Ball& ball) { return ball.name == name; });
    std::erase_if(state.orders, [name](const Order& order) { return order.actor == name; });
    if (const int furnishing = state.layout->furnishing(name); furnishing >= 0) {
        const auto index = static_cast<std::size_t>(furnishing);
        place_furnishing(index, state.placements[index].pose, false);
    } else if (const std::optional<AgentIndex> index = state.find(name)) {
        events.push_back(event_about(agent(*index), EventType::removed));
        state.herds[index->species].erase(index->member);
        refresh_crowd();
    }
}

void Stage::place_furnishing(std::size_t index, const Pose& pose, bool present, std::optional<double> lift) {
    const Furnishing& item = state.layout->furnishings[index];
    const Shell& shell = world.shell(item.floor);
    state.placements[index] = {pose, present, state.tick,
                               lift.value_or(shell.raise_at(pose.pos) - shell.raise_at(item.authored.pos))};
    disturb(world.place(index, state.placements[index]));
}

void Stage::disturb(const Bounds& area) {
    disturbed.add(area);
    crowd.forget_solids_in(area);
}

Event event_of(const Sound& sound) {
    return {.type = EventType::sound,
            .floor = sound.floor,
            .pos = sound.pos,
            .actor = sound.source,
            .volume = sound.volume,
            .noise = sound.noise,
            .height = sound.height,
            .range = sound.range};
}

std::optional<double> length_of(const Actor& actor, const Herd& herd, std::uint64_t seed) {
    Random random = Random::stream(seed, actor.id, "length");
    return actor.length ? actor.length : herd.draw_length(random);
}

}  // namespace scurry
