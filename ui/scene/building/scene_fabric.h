#pragma once

#include <map>
#include <memory>
#include <vector>

#include "core/level/scene/baked.h"
#include "ui/scene/building/floor_shade.h"
#include "ui/scene/building/prop.h"
#include "ui/scene/building/terrain.h"
#include "ui/scene/view/wall_mode.h"

namespace scurry::render {

/// What a scene gives one storey: the triangles between its heights, in pieces that are small enough to cull and pick.
class SceneFabric {
public:
    enum class Use : std::uint8_t {
        ground,  ///< The floor, and the stairs and ramps that rise from it. It is never cut away.
        shell,   ///< Large faces, which are all that a ghost shows.
        details,
        skybox,  ///< It shows only from inside.
    };
    struct Piece {
        Prop prop;
        Use use = Use::shell;
    };

    SceneFabric(std::shared_ptr<const BakedScene> scene, const SceneStorey& storey);

    bool is_of(const BakedScene& scene, const SceneStorey& storey) const {
        return scene_.get() == &scene && storey_ == &storey;
    }
    const std::vector<Piece>& pieces() const { return pieces_; }
    /// Of what is drawn on and around the ground that is lived on.
    const Box& box() const { return box_; }
    /// Whether the point is within the whole scene, skybox and all.
    bool is_around(Vec3 point) const { return glm::clamp(point, scene_->extent.low, scene_->extent.high) == point; }
    const std::vector<Caster>& casters() const { return casters_; }
    /// The treads of open stairs, which its storey's map of the ground lacks: that has the floor beneath them.
    const std::vector<Terrain::Piece>& open_treads() const { return open_treads_; }

    /// Where it is cut open for an eye at that height; infinite for nowhere.
    double top_for(WallMode mode, double eye) const;
    /// What closes a cut at that height. It lasts until a few other heights have been asked for.
    const Prop& cap_at(double height) const;

private:
    std::shared_ptr<const BakedScene> scene_;
    const SceneStorey* storey_;
    std::vector<Piece> pieces_;
    Box box_;
    std::vector<Caster> casters_;
    std::vector<Terrain::Piece> open_treads_;
    mutable std::vector<std::pair<double, std::unique_ptr<Prop>>> caps_;  ///< The latest last.
};

}  // namespace scurry::render
