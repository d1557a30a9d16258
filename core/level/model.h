#pragma once

#include <memory>

#include "core/level/level.h"

namespace scurry {

/// A piece of furniture's mesh, as loaded from a file. It never changes, so levels and threads share it.
class Model {
public:
    /// Moves the mesh so that the middle of its footprint is the origin and its lowest point is at z = 0.
    explicit Model(Mesh mesh);

    const Mesh& mesh() const { return mesh_; }
    Vec3 size() const { return size_; }
    /// The parts of the mesh when stretched to `size`. They are derived once for each size.
    std::shared_ptr<const Parts> parts(Vec3 size) const;

private:
    Mesh mesh_;
    Vec3 size_{0};
};

}  // namespace scurry
