#pragma once

#include <map>

#include "core/replay/snapshot.h"
#include "ui/scene/building/fabric.h"
#include "ui/scene/building/lamps.h"
#include "ui/scene/building/looks.h"
#include "ui/scene/building/scene_fabric.h"
#include "ui/scene/building/terrain.h"
#include "ui/scene/view/wall_mode.h"

namespace scurry::render {

/// A prop that is in view.
struct Shown {
    const Prop* prop = nullptr;
    bool cut = false;                ///< The stump of a wall.
    const WallLine* wall = nullptr;  ///< For a wall.
    double top = kInfinity;          ///< What is higher than this is sliced off.
};

/// How a storey stands among the others.
enum class Exposure : std::uint8_t {
    open,     ///< Nothing is over it.
    covered,  ///< From above or below, what is in it shows only through stairwells and holes.
    ghost,    ///< Only its structure and its stairs show, faintly.
};

/// One storey of a snapshot without its actors, ready to draw and to pick.
class Stage {
public:
    /// Makes its fabric again if the plan has changed, and returns whether it had.
    bool build(StoreyPlan plan, double next_floor);
    bool is_built_for(const StoreyPlan& plan, double next_floor) const {
        return is_built() && next_floor == fabric_.next_floor && plan == fabric_.plan;
    }
    /// After `build`: the same for what the level's scene gives it.
    bool lay_scene(const Level& level);
    /// Keeps nothing but its name and its heights. Returns whether it was built.
    bool put_away(const StoreyPlan& plan);
    bool is_built() const { return fabric_.floors.shape != nullptr; }
    void set_canopy(Canopy canopy) { canopy_ = std::move(canopy); }
    /// Makes again only the meshes and shadows that have changed. Returns whether anything has. `rebuilt` says that
    /// some storey's plan did.
    bool update(const Snapshot& snapshot, std::size_t floor, Looks& looks, bool rebuilt);

    const Fabric& fabric() const { return fabric_; }
    /// Null where no scene gives this storey.
    const SceneFabric* scene() const { return scene_.get(); }
    double floor_z() const { return fabric_.plan.floor.elevation; }
    const Terrain& terrain() const { return terrain_; }
    const FloorShade& shade() const { return shade_; }
    /// Over the same area as the shade.
    const Lamps& lamps() const { return lamps_; }
    const Prop* object(std::string_view id) const;

    /// Points around the walls as the camera sees them, and around the objects in or near them. Never empty.
    std::vector<Vec3> extremes(const Camera& camera, WallMode mode) const;
    bool is_cut(const WallLine& wall, const Camera& camera, WallMode mode) const;
    /// For something inside its walls, while it is covered: false where the slabs hide all of it from that eye.
    bool may_be_glimpsed(const Box& box, Vec3 eye) const;
    /// `slice` is the height of a section, whose cut through a scene is closed.
    std::vector<Shown> shown(const Camera& camera, WallMode mode, Exposure exposure = Exposure::open,
                             double slice = kInfinity) const;

private:
    struct Partition {
        WallLine line;
        Prop stump;
    };
    struct Setting {
        Mount mount;
        bool walkway = false;
        bool indoors = false;
    };

    bool update_furnishing(const Snapshot& snapshot, std::size_t floor, Looks& looks, bool rebuilt);
    void place_objects(Looks& looks);
    bool roll_balls(const std::vector<BallView>& balls);
    /// Returns which walls are cut.
    std::vector<bool> show_walls(const Camera& camera, WallMode mode, Exposure exposure,
                                 std::vector<Shown>& shown) const;
    /// Where its scene is cut open; infinite for nowhere.
    double scene_top(const Camera& camera, WallMode mode, Exposure exposure) const;
    void show_scene(double top, double slice, Exposure exposure, bool is_inside, std::vector<Shown>& shown) const;
    /// The floors and slabs, and from within the storey its ceiling and the land outside.
    void show_floors(Vec3 eye, WallMode mode, Exposure exposure, std::vector<Shown>& shown) const;
    /// Whether an object is drawn when its storey is exposed in that way.
    bool shows_through(std::size_t object, Exposure exposure, Vec3 eye) const;
    /// The object, its stump, or null.
    const Prop* form_shown(std::size_t object, const std::vector<bool>& cut, const Camera& camera, WallMode mode) const;

    std::shared_ptr<const Level> level_;
    std::size_t floor_ = 0;
    std::vector<ObjectView> views_;

    Fabric fabric_;
    std::shared_ptr<const SceneFabric> scene_;
    Canopy canopy_;
    Lamps lamps_;
    FloorShade shade_;
    Terrain terrain_;

    std::vector<Prop> objects_;
    std::vector<Setting> settings_;                ///< For each of `objects_`.
    std::map<std::size_t, Partition> partitions_;  ///< By index into `objects_`.
};

}  // namespace scurry::render
