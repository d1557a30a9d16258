#include "core/replay/recorded/recorded_setting.h"

#include "core/level/lookup.h"
#include "core/sim/props/lights.h"
#include "core/species/loaded.h"

namespace scurry {
namespace {

/// A search asks about one tick after another of the same level, so the last is kept.
World& world_of(const std::shared_ptr<const Level>& level) {
    thread_local std::shared_ptr<const Level> built;
    thread_local std::optional<World> world;
    if (!world || built != level) {
        const auto layout =
            std::make_shared<const Layout>(make_layout(level, loaded_species()->hiders_in(*level), nullptr));
        world.emplace(layout, layout->authored_placements());
        built = level;
    }
    return *world;
}

}  // namespace

const BuildingSetting& RecordedSetting::building() const {
    if (building_) return *building_;
    World& world = world_of(scene_.level);
    for (std::size_t i = 0; i < placements_.size(); ++i) world.place(i, placements_[i]);
    for (const DoorSite& site : world.layout()->doors) {
        const DoorView& door = scene_.scenery.doors[site.floor][site.index];
        world.swing(doors_.size(), door.angle);
        doors_.push_back({door.angle, door.open});
    }
    for (const DarkRoom& room : scene_.scenery.dark_rooms) {
        const Shell& shell = world.shell(room.floor);
        const Room* listed = find_by_id(shell.plan().floor.rooms, room.id);
        if (const std::optional<Vec2> point = listed != nullptr ? point_in(shell, *listed) : std::nullopt)
            dark_.push_back({static_cast<std::uint32_t>(room.floor), *point});
    }
    return building_.emplace(world, doors_, dark_, *loaded_species(),
                             read_tuning<WorldTuning>(scene_.level->tuning).dark_sight);
}

}  // namespace scurry
