#include "core/soak/harasser.h"

#include "core/level/lookup.h"
#include "core/sim/props/scenery.h"
#include "core/sim/run/stage.h"
#include "core/species/loaded.h"

namespace scurry {
namespace {

constexpr Tick kActsEvery = kTickRate / 2;
constexpr double kChanceToStart = 0.15;
constexpr double kMischiefReach = 3;
constexpr double kFarthestShove = 0.6;
constexpr double kLargestShoved = 4;  ///< Square metres.
constexpr double kChanceOfStairs = 0.6;
constexpr std::size_t kLargestSent = 8;

bool is_animal(const ActorView& actor) {
    return !is_frightening(actor.kind);
}

bool is_loose(const Furnishing& item) {
    const Form& form = *item.form;
    const Vec3 size = form.hull.max - form.hull.min;
    return form.clearance < 0.1 && size.z > kStepOver && size.x * size.y < kLargestShoved && !item.is_fixed() &&
           item.object->kind != "closet" && item.object->kind != "railing";
}

/// How far a piece can slide before one of its corners or its middle meets a wall, a door or a drop.
double room_to_slide(const World& world, const Piece& piece, Vec2 direction, double wanted) {
    const Form& form = *piece.furnishing->form;
    constexpr double kInset = 0.03;
    const Vec2 low = Vec2{form.hull.min} + kInset;
    const Vec2 high = Vec2{form.hull.max} - kInset;
    for (const Vec2 corner : {low, high, Vec2{low.x, high.y}, Vec2{high.x, low.y}, (low + high) / 2.0}) {
        const auto hit = world.ground()
                             .walk({piece.pose.to_world(corner), piece.ground()}, direction, wanted, {kInset, 0.2},
                                   {.objects = true})
                             .hit;
        if (hit) wanted = hit->distance;
    }
    return wanted;
}

/// Short decimals keep a shrunk level readable.
Vec2 to_millimetres(Vec2 point) {
    return {rounded(point.x, 1000), rounded(point.y, 1000)};
}

}  // namespace

void Harasser::equip(Level& level) {
    const auto has_person = [](const Floor& floor) {
        return std::ranges::find(floor.actors, "person", &Actor::kind) != floor.actors.end();
    };
    if (std::ranges::any_of(level.floors, has_person)) return;
    const CountRange people = level.population.count_of("person");
    level.population.set_count("person", {std::max(people.least, 1), std::max(people.most, 1)});
}

std::vector<Input> Harasser::act(const Simulation& simulation) {
    const Tick now = simulation.tick();
    if (now % kActsEvery == 0) {
        const std::vector<ActorView> actors = simulation.actors();
        if (random_.chance(kChanceToStart)) start_something(simulation, actors);
        steer_chases(simulation, actors);
    }
    std::vector<Input> inputs;
    for (auto due = planned_.begin(); due != planned_.end() && due->first <= now; due = planned_.erase(due)) {
        script_.push_back({rounded(seconds_in(now), 1000), due->second});
        inputs.emplace_back(std::move(due->second));
    }
    return inputs;
}

void Harasser::start_something(const Simulation& simulation, const std::vector<ActorView>& actors) {
    std::vector<const ActorView*> animals;
    for (const ActorView& actor : actors) {
        if (is_animal(actor)) animals.push_back(&actor);
    }
    if (animals.empty()) return;
    const ActorView& victim = *animals[static_cast<std::size_t>(random_.below(static_cast<int>(animals.size())))];
    const double choice = random_.unit();
    if (choice < 0.25) {
        start_chase(simulation.tick(), victim, actors);
    } else if (choice < 0.55) {
        shove_at(simulation, victim);
    } else if (choice < 0.8) {
        slam_near(simulation, victim);
    } else {
        order_about(simulation, victim, actors);
    }
}

void Harasser::start_chase(Tick now, const ActorView& victim, const std::vector<ActorView>& actors) {
    for (const ActorView& actor : actors) {
        if (actor.kind != "person" || actor.floor != victim.floor || std::abs(actor.z - victim.z) > kHighStep ||
            chases_.contains(actor.id))
            continue;
        const double speed = rounded(random_.between(1, 2.2), 10);
        chases_[actor.id] = {victim.id, actor.pose.pos, speed, now + ticks_in(random_.between(4, 12))};
        return;
    }
}

void Harasser::steer_chases(const Simulation& simulation, const std::vector<ActorView>& actors) {
    const Tick now = simulation.tick();
    for (const auto& [id, chase] : chases_) {
        const ActorView* chaser = find_by_id(actors, id);
        const ActorView* quarry = find_by_id(actors, chase.quarry);
        if (chaser == nullptr) continue;
        const bool goes_on = now < chase.until && quarry != nullptr && quarry->floor == chaser->floor;
        send(simulation, *chaser, goes_on ? quarry->pose.pos : chase.home, chase.speed);
    }
    std::erase_if(chases_, [now](const auto& entry) { return now >= entry.second.until; });
}

void Harasser::send(const Simulation& simulation, const ActorView& chaser, Vec2 to, double speed) {
    // The quarry is mostly where no person fits, and the search finds the nearest place early.
    constexpr double kLeastEffort = 30;
    constexpr double kEffortPerMetre = 30;
    const World& world = simulation.world();
    const State& state = simulation.state();
    const std::optional<AgentIndex> index = state.find(state.layout->names.find(chaser.id));
    if (!index) return;
    const Agent& person = state.herds[index->species].agent(index->member);
    Traveller traveller = traveller_of(person);
    traveller.body.keeps_storey = true;
    const Vec3 from = person.feet();
    const Vec3 there{to, world.ground().standing_height(chaser.floor, to, traveller.body)};
    const auto effort = static_cast<int>(kLeastEffort + kEffortPerMetre * glm::distance(from, there));
    const Path way = world.route({traveller, from, {there}, kInfinity, effort});
    Walk walk{.id = chaser.id, .speed = speed};
    for (std::size_t i = 0; i < way.count; ++i) walk.path.push_back(to_millimetres(way.points[i]));
    if (!walk.path.empty()) planned_.emplace(simulation.tick(), std::move(walk));
}

void Harasser::order_about(const Simulation& simulation, const ActorView& victim,
                           const std::vector<ActorView>& actors) {
    const World& world = simulation.world();
    std::size_t floor = victim.floor;
    if (const auto stairs = world.spaces().stairs_from(floor); !stairs.empty() && random_.chance(kChanceOfStairs)) {
        const StairEnd& drawn = stairs[static_cast<std::size_t>(random_.below(static_cast<int>(stairs.size())))];
        floor = world.ground().storey_at(drawn.far);
    }
    const Bounds& bounds = world.shell(floor).bounds();
    if (bounds.empty()) return;
    const double x = random_.between(bounds.low.x, bounds.high.x);
    Go go{.pos = to_millimetres({x, random_.between(bounds.low.y, bounds.high.y)}),
          .floor = world.shell(floor).plan().floor.id};
    go.hurry = random_.chance(0.5);
    for (const ActorView& actor : actors) {
        if (actor.kind == victim.kind && actor.floor == victim.floor && go.ids.size() < kLargestSent &&
            glm::distance(actor.pose.pos, victim.pose.pos) < kMischiefReach)
            go.ids.push_back(actor.id);
    }
    planned_.emplace(simulation.tick(), std::move(go));
}

void Harasser::shove_at(const Simulation& simulation, const ActorView& victim) {
    const State& state = simulation.state();
    const Layout& layout = *state.layout;
    const Object* nearest = nullptr;
    std::size_t index = 0;
    double least = kMischiefReach;
    for (const Object& object : layout.level->floors[victim.floor].objects) {
        const auto i = static_cast<std::size_t>(layout.furnishing(layout.names.find(object.id)));
        const double distance = glm::distance(state.placements[i].pose.pos, victim.pose.pos);
        if (distance >= least || !state.placements[i].present || !is_loose(layout.furnishings[i]) ||
            is_busy(object.id, state.tick))
            continue;
        std::tie(nearest, index, least) = std::tuple{&object, i, distance};
    }
    if (nearest == nullptr) return;

    const Pose from = state.placements[index].pose;
    const Vec2 direction = unit_or(victim.pose.pos - from.pos, {1, 0});
    if (nearest->kind == "ball") {
        planned_.emplace(state.tick, Kick{nearest->id, to_millimetres(direction * random_.between(1, 4))});
        return;
    }
    const double distance = room_to_slide(simulation.world(), simulation.world().solids().piece_of(index), direction,
                                          random_.between(0.1, kFarthestShove));
    const double seconds = rounded(random_.between(0.3, 1.2), 10);
    do_and_undo(state.tick, nearest->id,
                Move{nearest->id, to_millimetres(from.pos + direction * distance), {}, seconds},
                Move{nearest->id, from.pos, {}, seconds});
}

void Harasser::slam_near(const Simulation& simulation, const ActorView& victim) {
    const State& state = simulation.state();
    const Floor& floor = state.layout->level->floors[victim.floor];
    const Scenery scenery = view_scenery(state);
    const Door* nearest = nullptr;
    double least = kMischiefReach;
    for (std::size_t i = 0; i < floor.doors.size(); ++i) {
        const DoorView& now = scenery.doors[victim.floor][i];
        if (!now.open || now.leaves.empty() || is_busy(floor.doors[i].id, state.tick)) continue;
        const double distance = now.leaves.front().distance(victim.pose.pos);
        if (distance < least) std::tie(nearest, least) = std::tuple{&floor.doors[i], distance};
    }
    if (nearest != nullptr)
        do_and_undo(state.tick, nearest->id, SetDoor{nearest->id, false}, SetDoor{nearest->id, true});
}

void Harasser::do_and_undo(Tick now, const std::string& id, Action action, Action undoing) {
    const Tick later = now + kActsEvery * (4 + random_.below(8));
    planned_.emplace(now, std::move(action));
    planned_.emplace(later, std::move(undoing));
    busy_until_[id] = later + ticks_in(4);
}

bool Harasser::is_busy(const std::string& id, Tick now) const {
    const auto found = busy_until_.find(id);
    return found != busy_until_.end() && now < found->second;
}

}  // namespace scurry
