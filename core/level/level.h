#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/draw/mesh.h"
#include "core/geometry/polygon.h"
#include "core/level/script.h"

// What the author saves. Every `extras` holds the fields that this release does not know, as the text of a JSON object,
// so that they survive a save.
namespace scurry {

class Model;

/// A picture laid over a surface, repeating every `size` metres.
struct Wallpaper {
    std::string path;
    Vec2 size{1};
    double angle = 0;
    std::shared_ptr<const Texture> texture;  ///< Null where the file is missing.
    std::string extras;

    bool operator==(const Wallpaper&) const = default;
};

/// How a surface looks. Whatever is unset keeps its default.
struct Finish {
    std::optional<Color> color;
    std::optional<Pattern> pattern;
    std::optional<Wallpaper> texture;
    std::string extras;

    bool operator==(const Finish&) const = default;
};

struct Wall {
    std::string id;
    Vec2 from{0};  ///< The centre line.
    Vec2 to{0};
    double thickness = 0.1;
    std::optional<double> height;      ///< The floor's, if unset.
    std::optional<double> end_height;  ///< At `to`, for a wall that slopes.
    double arc = 0;                    ///< The degrees that it spans. A positive arc bulges to the left.
    Finish left;                       ///< Looking from `from` to `to`.
    Finish right;
    std::string extras;

    bool operator==(const Wall&) const = default;
};

enum class Hinge : std::uint8_t { from, to };
enum class Side : std::uint8_t { left, right };

struct Door {
    std::string id;
    std::string name;
    std::string wall;
    double offset = 0;  ///< Along the wall, to the middle of the opening.
    double width = 0.9;
    double height = 2.05;
    bool open = true;
    bool leaf = true;          ///< False makes a bare opening.
    bool double_leaf = false;  ///< One leaf on each jamb.
    bool glazed = false;
    Hinge hinge = Hinge::from;
    Side swing = Side::left;
    double open_angle = 90;
    std::optional<Color> color;
    std::string extras;

    bool operator==(const Door&) const = default;
};

/// To an animal a window is wall.
struct Window {
    std::string id;
    std::string name;
    std::string wall;
    double offset = 0;
    double width = 1.2;
    double sill = 0.9;
    double height = 1.2;
    std::optional<Color> color;
    std::string extras;

    bool operator==(const Window&) const = default;
};

struct Room {
    std::string id;
    std::string name;
    Polygon polygon;
    Finish floor;
    std::string extras;

    bool operator==(const Room&) const = default;
};

/// A box, or the upright cylinder inside it, in its object's own frame.
struct Part {
    Vec3 min{0};
    Vec3 max{0};
    bool round = false;
    std::string extras;

    bool operator==(const Part&) const = default;
};

using Parts = std::vector<Part>;

/// Which axis of a model's file points up.
enum class UpAxis : std::uint8_t { y, z, x };

/// Its front is toward -y at a yaw of 0.
struct Object {
    std::string id;
    std::string name;
    std::string kind = "custom";
    Pose pose;  ///< Of the middle of its footprint.
    double elevation = 0;
    std::optional<Vec3> size;
    std::optional<Parts> parts;          ///< Only those that the author spelled out; see `parts_of`.
    std::string model_path;              ///< As the level's file has it.
    std::shared_ptr<const Model> model;  ///< Null where there is none, or it is missing.
    std::optional<Color> color;          ///< Of a catalogue piece's main material.
    UpAxis model_up = UpAxis::y;
    std::string credit;  ///< Who made the model, and under what licence.
    std::string group;   ///< Objects of one group are selected together. These three mean nothing to the run.
    bool locked = false;
    bool hidden = false;
    std::string extras;

    bool operator==(const Object&) const = default;
};

/// What rats are drawn as. It is an object so that it is loaded, saved and reloaded as furniture is, but only its model
/// and credit count, and it means nothing to the run.
struct RatModel : Object {
    std::optional<double> facing;  ///< The yaw of its nose once it is upright. Found from its shape, if unset.

    bool operator==(const RatModel&) const = default;
};

/// An animal or person, as it starts.
struct Actor {
    std::string id;
    std::string name;
    std::string kind = "rat";
    Pose pose;                     ///< Of a snake's head, and of the middle of anything else.
    std::optional<double> length;  ///< Drawn from the seed, if unset.
    bool rattle = false;
    bool still = false;  ///< A person who does not wander.
    std::string extras;

    bool operator==(const Actor&) const = default;
};

/// A picture of a floor plan to draw over. Its `size` is that of the whole picture.
struct Tracing {
    Wallpaper picture;
    Vec2 pos{0};  ///< Of its middle.
    std::string extras;

    bool operator==(const Tracing&) const = default;
};

struct Floor {
    std::string id;
    std::string name;
    double elevation = 0;
    double height = 2.5;
    std::vector<Wall> walls;
    std::vector<Door> doors;
    std::vector<Window> windows;
    std::vector<Room> rooms;
    std::vector<Object> objects;
    std::vector<Actor> actors;
    std::optional<Tracing> tracing;
    std::string extras;

    bool operator==(const Floor&) const = default;
};

struct CountRange {
    int least = 0;
    int most = 0;

    bool operator==(const CountRange&) const = default;
};

/// Actors that are placed from the seed, on top of those that the floors list.
struct Population {
    CountRange rats;
    CountRange snakes;
    CountRange spiders;
    CountRange people;
    std::vector<std::string> rooms;  ///< The ids of the rooms that it is limited to; none for anywhere.
    std::string extras;

    bool operator==(const Population&) const = default;
};

/// What must hold in a run. One of the three conditions is set.
struct Expectation {
    std::string name;
    std::string eventually;  ///< True in some tick between `from` and `by`.
    std::string always;      ///< True in all of them.
    std::string never;
    std::string actor;         ///< An id, or a kind such as "rat"; empty for every animal.
    bool any = false;          ///< One of those is enough; else each must meet it.
    double from = 0;           ///< Seconds.
    std::optional<double> by;  ///< The end of the run, if unset.
    std::uint64_t seeds = 1;   ///< How many to run, counting up from the level's.
    double share = 1;          ///< Of those, in which it must hold.
    std::string extras;

    bool operator==(const Expectation&) const = default;
};

/// A finding of the level checks that the author has accepted.
struct Waiver {
    std::string code;
    std::string id;
    std::string reason;
    std::string extras;

    bool operator==(const Waiver&) const = default;
};

/// Where the editor pauses on opening the level, and what it selects there.
struct OpeningMoment {
    double time = 0;
    std::string select;
    std::string extras;

    bool operator==(const OpeningMoment&) const = default;
};

struct Level {
    std::string name;
    std::uint64_t seed = 1;
    std::string ground;  ///< The id of the ground floor, where the usual rule would pick another.
    std::vector<Floor> floors;
    Population population;
    std::map<std::string, double> tuning;  ///< What differs from the defaults.
    std::vector<ScriptEntry> script;
    std::optional<RatModel> rat_model;  ///< The built-in rat, if unset.
    std::vector<Expectation> expect;
    std::vector<Waiver> waivers;
    std::optional<OpeningMoment> open_at;
    std::string extras;

    bool operator==(const Level&) const = default;
};

}  // namespace scurry
