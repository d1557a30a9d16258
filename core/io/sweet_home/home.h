#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/io/sweet_home/archive.h"
#include "core/io/sweet_home/element.h"
#include "core/level/lookup.h"

namespace scurry::sweet_home {

/// A piece of furniture, a door or a window, and the index of its floor.
struct Placed {
    Element element;
    std::size_t floor = 0;

    Pose pose() const { return {element.point("x", "y"), wrap_degrees(-element.degrees("angle")) + 0.0}; }
    Vec3 size() const { return {element.size("width"), element.size("depth"), element.size("height")}; }
    bool tilted() const { return element.degrees("pitch") != 0 || element.degrees("roll") != 0; }
};

/// The level while it is being imported, and what the steps share.
class Home {
public:
    explicit Home(const Archive& zip) : archive(zip) {}

    /// "stem-1", "stem-2" and so on.
    std::string next_id(const std::string& stem);
    /// The `texture` child of `owner` that has this `attribute`, if its picture can be read.
    std::optional<Wallpaper> wallpaper(const Element& owner, std::string_view attribute);

    const Archive& archive;
    Level level;
    Warnings warnings;

private:
    std::map<std::string, int> counts_;
    std::map<std::string, std::shared_ptr<const Texture>> textures_;
};

/// Cuts doors and windows into the walls that they overlap. Returns those that are no opening, such as a skylight.
std::vector<Placed> add_openings(Home& home, const std::vector<Placed>& pieces);
void add_furniture(Home& home, const std::vector<Placed>& pieces);

}  // namespace scurry::sweet_home
