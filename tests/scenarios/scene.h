#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include "core/level/level.h"
#include "core/sim/run/simulation.h"

namespace scurry::testing {

using Seconds = std::chrono::duration<double>;

/// What a scene did, in the coordinates that it was built in.
struct Film {
    std::vector<std::vector<ActorView>> frames;  ///< From tick 0.
    std::vector<EventView> events;
    /// The detectors' anomalies, and the overlaps and jumps that they do not look for.
    std::vector<std::string> faults;
    Warnings warnings;
    Tick every = 1;  ///< The ticks between frames.

    const ActorView& at(Seconds time, std::string_view id = "rat-1") const;
    const ActorView& last(std::string_view id = "rat-1") const;
    std::vector<EventView> events_of(EventType type) const;
    std::vector<ActorView> track(std::string_view id = "rat-1") const;
    /// The share of ticks in which it holds.
    double share(std::string_view id, const std::function<bool(const ActorView&)>& holds) const;
    /// The first time from `after` on at which it holds; infinity for never.
    double first(std::string_view id, const std::function<bool(const ActorView&)>& holds, Seconds after = {}) const;
};

std::function<bool(const ActorView&)> in_state(std::string_view state);

/// Builds a level in a line. Actors are called "rat-1", "snake-1", "person-1" and so on.
class Scene {
public:
    /// Four walls whose inner faces are at 0 and at these sizes.
    static Scene room(double width, double depth);

    Scene& wall(const std::string& id, Vec2 from, Vec2 to, double thickness = 0.1);
    Scene& door(const Door& door);
    /// A slab that far above the floor, on four thin legs.
    Scene& cover(const std::string& id, Vec2 pos, double gap, Vec2 size = {1, 1});
    Scene& block(const std::string& id, Vec2 pos, Vec3 size);
    Scene& furniture(const std::string& id, const std::string& kind, Pose pose);
    Scene& object(const Object& object);
    /// A solid box, or a ramp that rises toward +y.
    Scene& walkway(const std::string& id, const std::string& kind, Vec2 pos, Vec3 size);
    Scene& raised_room(const std::string& id, const Bounds& area, double raise);
    Scene& hole(const std::string& id, const Bounds& area);
    /// Adds a storey with the first one's four outer walls. What follows goes there, until `on` says otherwise.
    Scene& storey(const std::string& id, double elevation);
    Scene& on(std::size_t floor);
    Scene& rat(Vec2 pos, double yaw = 0);
    Scene& snake(Vec2 pos, double yaw = 0, double length = 1.2);
    Scene& spider(Vec2 pos, double yaw = 0);
    Scene& person(Vec2 pos);
    /// Any other. It is given its id here.
    Scene& actor(Actor actor);
    Scene& wanderer(Vec2 pos);
    Scene& population(int rats, int snakes, int people = 0);
    Scene& at(Seconds time, Action action);
    /// `trigger` has all but its condition.
    Scene& when(const std::string& condition, ScriptEntry trigger);
    /// `zone` has all but its polygon.
    Scene& zone(Zone zone, const Bounds& area);
    Scene& tune(const std::string& key, double value);

    /// Takes another seed and turns the whole scene by an odd angle, since no rule may depend on either.
    Scene variant(int number) const;
    Level level() const;
    std::shared_ptr<const Level> shared() const { return std::make_shared<const Level>(level()); }
    Film run_for(Seconds time) const;
    /// Keeps a frame only for each whole second, which is much quicker.
    Film time_lapse(Seconds time) const;

private:
    Film film(Seconds time, Tick every) const;
    Floor& floor() { return level_.floors[floor_]; }

    Level level_{.floors = {Floor{.id = "ground"}}};
    std::size_t floor_ = 0;
    double angle_ = 0;
};

/// Films each of several variants, and fails the test for any fault in them. SCURRY_VARIANTS overrides their number.
void for_each_variant(const Scene& scene, Seconds time, const std::function<void(const Film&)>& check,
                      int variants = 6);

/// The same with time lapses.
void for_each_time_lapse(const Scene& scene, Seconds time, const std::function<void(const Film&)>& check,
                         int variants = 6);

/// Two rooms of 4 x 4 m side by side, with the wall "divider" at x = 4 and the door "door" in its middle.
Scene two_rooms(bool open = true);
/// A cellar whose stairs come up along the east wall, toward the north. What follows goes on the ground floor.
Scene over_a_cellar();

inline Scene with_player(Scene scene, Vec2 pos, double yaw = 0) {
    return scene.actor({.kind = "player", .pose = {pos, yaw}});
}

}  // namespace scurry::testing
