#pragma once

#include <memory>

#include "core/base/maths.h"
#include "core/base/result.h"
#include "core/draw/mesh.h"

namespace scurry {

/// In our axes, with z up. One with neither a mesh nor children only marks a place.
struct SceneNode {
    std::string name;
    Pose pose;
    double z = 0;
    Vec3 scale{1};
    std::shared_ptr<const Mesh> mesh;  ///< Nodes that share one share it in the file too.
    std::vector<SceneNode> children;
};

/// A binary glTF file with its textures inside, through assimp. Our (x, y, z) is its (x, z, -y).
Result<std::string> scene_to_glb(const SceneNode& root);

}  // namespace scurry
