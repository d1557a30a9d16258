#include "tests/scenarios/scene.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cstdlib>

#include "core/level/lookup.h"
#include "core/sim/crowd/crowd.h"
#include "core/species/loaded.h"

namespace scurry::testing {
namespace {

constexpr double kOuterThickness = 0.2;
constexpr double kFastestAnimal = 5;

struct ActionTurner {
    Pose frame;

    void operator()(MakeSound& sound) const { sound.pos = frame.to_world(sound.pos); }
    void operator()(Move& move) const {
        if (move.pos) move.pos = frame.to_world(*move.pos);
        if (move.yaw) *move.yaw += frame.yaw;
    }
    void operator()(Walk& walk) const {
        for (Vec2& point : walk.path) point = frame.to_world(point);
    }
    void operator()(Go& go) const {
        go.pos = frame.to_world(go.pos);
        for (Via& via : go.via) via.pos = frame.to_world(via.pos);
    }
    void operator()(Kick& kick) const { kick.velocity = frame.to_world(kick.velocity); }
    void operator()(Throw& toss) const { toss.velocity = {frame.to_world(Vec2{toss.velocity}), toss.velocity.z}; }
    void operator()(Steer& steer) const {
        if (steer.yaw) *steer.yaw += frame.yaw;
    }
    void operator()(auto& /*placeless*/) const {}
};

Polygon corners_of(const Bounds& area) {
    return {area.low, {area.high.x, area.low.y}, area.high, {area.low.x, area.high.y}};
}

void turn_floor(Floor& floor, const Pose& frame) {
    for (Wall& wall : floor.walls) {
        wall.from = frame.to_world(wall.from);
        wall.to = frame.to_world(wall.to);
    }
    const auto turn = [&frame](auto& item) { item.pose = {frame.to_world(item.pose.pos), item.pose.yaw + frame.yaw}; };
    std::ranges::for_each(floor.objects, turn);
    std::ranges::for_each(floor.actors, turn);
    const auto turn_outline = [&frame](auto& item) {
        for (Vec2& corner : item.polygon) corner = frame.to_world(corner);
    };
    std::ranges::for_each(floor.rooms, turn_outline);
    std::ranges::for_each(floor.holes, turn_outline);
    std::ranges::for_each(floor.zones, turn_outline);
}

/// Neither a human, nor in a hand, in the air or up a wall.
bool is_grounded_animal(const ActorView& actor) {
    return actor.height < 1 && actor.z == 0 && actor.state != "held" && actor.state != "thrown";
}

bool overlap(const ActorView& a, const ActorView& b) {
    if (a.floor != b.floor || !is_grounded_animal(a) || !is_grounded_animal(b) ||
        glm::distance(a.pose.pos, b.pose.pos) > b.length + 0.1)
        return false;
    const Vec2 nearest = b.kind == "snake" ? nearest_on_chain(b.body, a.pose.pos) : b.pose.pos;
    return glm::distance(nearest, a.pose.pos) < a.radius + b.radius - 0.01;
}

void note_overlaps_and_jumps(Film& film) {
    const std::vector<ActorView>& now = film.frames.back();
    const std::vector<ActorView>& before = film.frames[film.frames.size() - 2];
    const std::size_t tick = film.frames.size() - 1;
    for (const ActorView& actor : now) {
        const ActorView* earlier = find_by_id(before, actor.id);
        if (is_grounded_animal(actor) && earlier != nullptr && is_grounded_animal(*earlier) &&
            glm::distance(earlier->pose.pos, actor.pose.pos) > kFastestAnimal * kTickSeconds) {
            film.faults.push_back(fmt::format("{} jumped at tick {}", actor.id, tick));
        }
        for (const ActorView& other : now) {
            if (&other != &actor && overlap(actor, other))
                film.faults.push_back(fmt::format("{} overlapped {} at tick {}", actor.id, other.id, tick));
        }
    }
}

void check_variants(const std::function<Film(int)>& shoot, const std::function<void(const Film&)>& check,
                    int variants) {
    if (const char* wanted = std::getenv("SCURRY_VARIANTS")) variants = std::stoi(wanted);
    for (int number = 0; number < variants; ++number) {
        SCOPED_TRACE(fmt::format("variant {}", number));
        const Film film = shoot(number);
        EXPECT_THAT(film.faults, ::testing::IsEmpty());
        check(film);
    }
}

}  // namespace

const ActorView& Film::at(Seconds time, std::string_view id) const {
    const ActorView* view = find_by_id(frames.at(static_cast<std::size_t>(ticks_in(time.count()) / every)), id);
    if (view == nullptr) throw std::out_of_range(fmt::format("no actor {}", id));
    return *view;
}

const ActorView& Film::last(std::string_view id) const {
    return at(Seconds{seconds_in((static_cast<Tick>(frames.size()) - 1) * every)}, id);
}

std::vector<EventView> Film::events_of(EventType type) const {
    std::vector<EventView> found = events;
    std::erase_if(found, [type](const EventView& event) { return event.type != type; });
    return found;
}

std::vector<ActorView> Film::track(std::string_view id) const {
    std::vector<ActorView> views;
    for (const auto& frame : frames) {
        if (const ActorView* view = find_by_id(frame, id)) views.push_back(*view);
    }
    return views;
}

double Film::share(std::string_view id, const std::function<bool(const ActorView&)>& holds) const {
    return static_cast<double>(std::ranges::count_if(track(id), holds)) / static_cast<double>(frames.size());
}

double Film::first(std::string_view id, const std::function<bool(const ActorView&)>& holds, Seconds after) const {
    for (Tick tick = ticks_in(after.count()); tick < std::ssize(frames) * every; tick += every) {
        if (holds(at(Seconds{seconds_in(tick)}, id))) return seconds_in(tick);
    }
    return kInfinity;
}

std::function<bool(const ActorView&)> in_state(std::string_view state) {
    return [state](const ActorView& view) { return view.state == state; };
}

Scene Scene::room(double width, double depth) {
    const Vec2 low{-kOuterThickness / 2};
    const Vec2 high = Vec2{width, depth} - low;
    Scene scene;
    scene.wall("south", low, {high.x, low.y}, kOuterThickness).wall("east", {high.x, low.y}, high, kOuterThickness);
    return scene.wall("north", high, {low.x, high.y}, kOuterThickness)
        .wall("west", {low.x, high.y}, low, kOuterThickness);
}

Scene& Scene::wall(const std::string& id, Vec2 from, Vec2 to, double thickness) {
    floor().walls.push_back({id, from, to, thickness});
    return *this;
}

Scene& Scene::door(const Door& door) {
    floor().doors.push_back(door);
    return *this;
}

Scene& Scene::cover(const std::string& id, Vec2 pos, double gap, Vec2 size) {
    Parts parts{{{-size / 2.0, gap}, {size / 2.0, gap + 0.05}}};
    for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
        const Vec2 leg = corner * (size / 2.0 - 0.02);
        parts.push_back({{leg - 0.02, 0}, {leg + 0.02, gap}});
    }
    floor().objects.push_back({.id = id, .pose = {pos}, .parts = parts});
    return *this;
}

Scene& Scene::block(const std::string& id, Vec2 pos, Vec3 size) {
    floor().objects.push_back(
        {.id = id, .pose = {pos}, .parts = Parts{{{-Vec2{size} / 2.0, 0}, {Vec2{size} / 2.0, size.z}}}});
    return *this;
}

Scene& Scene::furniture(const std::string& id, const std::string& kind, Pose pose) {
    floor().objects.push_back({.id = id, .kind = kind, .pose = pose});
    return *this;
}

Scene& Scene::object(const Object& object) {
    floor().objects.push_back(object);
    return *this;
}

Scene& Scene::walkway(const std::string& id, const std::string& kind, Vec2 pos, Vec3 size) {
    return object({.id = id, .kind = kind, .pose = {pos}, .size = size});
}

Scene& Scene::raised_room(const std::string& id, const Bounds& area, double raise) {
    floor().rooms.push_back({.id = id, .polygon = corners_of(area), .raise = raise});
    return *this;
}

Scene& Scene::hole(const std::string& id, const Bounds& area) {
    floor().holes.push_back({id, corners_of(area)});
    return *this;
}

Scene& Scene::storey(const std::string& id, double elevation) {
    const std::vector<Wall>& walls = level_.floors.front().walls;
    Floor added{.id = id, .elevation = elevation, .walls = std::vector<Wall>(walls.begin(), walls.begin() + 4)};
    for (Wall& wall : added.walls) wall.id += "-" + id;
    level_.floors.push_back(std::move(added));
    return on(level_.floors.size() - 1);
}

Scene& Scene::on(std::size_t floor) {
    floor_ = floor;
    return *this;
}

Scene& Scene::actor(Actor actor) {
    IdSet taken = ids_in(level_);
    actor.id = claim_id(taken, actor.kind);
    floor().actors.push_back(std::move(actor));
    return *this;
}

Scene& Scene::rat(Vec2 pos, double yaw) {
    return actor({.kind = "rat", .pose = {pos, yaw}});
}

Scene& Scene::snake(Vec2 pos, double yaw, double length) {
    return actor({.kind = "snake", .pose = {pos, yaw}, .length = length});
}

Scene& Scene::spider(Vec2 pos, double yaw) {
    return actor({.kind = "spider", .pose = {pos, yaw}});
}

Scene& Scene::person(Vec2 pos) {
    return actor({.kind = "person", .pose = {pos}, .still = true});
}

Scene& Scene::wanderer(Vec2 pos) {
    return actor({.kind = "person", .pose = {pos}});
}

Scene& Scene::population(int rats, int snakes, int people) {
    level_.population = {};
    level_.population.set_count("rat", {rats, rats});
    level_.population.set_count("snake", {snakes, snakes});
    level_.population.set_count("person", {people, people});
    return *this;
}

Scene& Scene::at(Seconds time, Action action) {
    level_.script.push_back({time.count(), std::move(action)});
    return *this;
}

Scene& Scene::when(const std::string& condition, ScriptEntry trigger) {
    trigger.when = condition;
    level_.script.push_back(std::move(trigger));
    return *this;
}

Scene& Scene::zone(Zone zone, const Bounds& area) {
    zone.polygon = corners_of(area);
    floor().zones.push_back(std::move(zone));
    return *this;
}

Scene& Scene::tune(const std::string& key, double value) {
    level_.tuning[key] = value;
    return *this;
}

Scene Scene::variant(int number) const {
    Scene scene = *this;
    scene.level_.seed = static_cast<std::uint64_t>(number) + 1;
    scene.angle_ = 37.3 * number;
    return scene;
}

Level Scene::level() const {
    const Pose frame{{0, 0}, angle_};
    Level level = level_;
    for (Floor& floor : level.floors) turn_floor(floor, frame);
    for (ScriptEntry& entry : level.script) std::visit(ActionTurner{frame}, entry.action);
    return level;
}

Film Scene::run_for(Seconds time) const {
    return film(time, 1);
}

Film Scene::time_lapse(Seconds time) const {
    return film(time, kTickRate);
}

Film Scene::film(Seconds time, Tick every) const {
    const Pose frame{{0, 0}, angle_};
    Simulation simulation(shared(), loaded_species());
    Film film{.warnings = simulation.warnings(), .every = every};
    while (true) {
        for (ActorView& view : film.frames.emplace_back(simulation.actors())) {
            view.pose = {frame.to_local(view.pose.pos), wrap_degrees(view.pose.yaw - angle_)};
            for (Vec2& point : view.body) point = frame.to_local(point);
            for (Vec3* way : {&view.up, &view.forward}) *way = {frame.to_local(Vec2{*way}), way->z};
        }
        if (every == 1 && simulation.tick() > 0 && film.faults.empty()) note_overlaps_and_jumps(film);
        if (simulation.tick() >= ticks_in(time.count())) break;
        for (Tick i = 0; i < every; ++i) {
            simulation.step();
            for (EventView& event : simulation.events()) {
                event.pos = frame.to_local(event.pos);
                event.normal = frame.to_local(event.normal);
                film.events.push_back(std::move(event));
            }
        }
    }
    for (const Anomaly& anomaly : simulation.anomalies())
        film.faults.push_back(fmt::format("{} {} at tick {}", anomaly.actor, anomaly.kind, anomaly.tick));
    return film;
}

void for_each_variant(const Scene& scene, Seconds time, const std::function<void(const Film&)>& check, int variants) {
    check_variants([&](int number) { return scene.variant(number).run_for(time); }, check, variants);
}

void for_each_time_lapse(const Scene& scene, Seconds time, const std::function<void(const Film&)>& check,
                         int variants) {
    check_variants([&](int number) { return scene.variant(number).time_lapse(time); }, check, variants);
}

Scene over_a_cellar() {
    return Scene::room(5, 7).storey("cellar", -2.7).walkway("stairs", "stairs", {4.45, 3.2}, {1, 3.4, 2.5}).on(0);
}

Scene two_rooms(bool open) {
    return Scene::room(8, 4)
        .wall("divider", {4, -0.1}, {4, 4.1})
        .door({.id = "door", .wall = "divider", .offset = 2.1, .open = open});
}

}  // namespace scurry::testing
