#pragma once

#include <QImage>
#include <map>
#include <vector>

#include "core/level/level.h"

namespace scurry::plan {

/// Furniture as seen from straight above. Each look is drawn once, from the piece's own mesh.
class Sprites {
public:
    /// It covers the footprint, with the piece's front at the top. Null for a mesh too detailed to draw this way.
    QImage of(const Object& object, double pixels_per_metre);

private:
    struct Sprite {
        Object look;
        int pixels = 0;
        QImage image;
    };

    /// By kind and width, which leaves few to compare.
    std::map<std::pair<std::string, double>, std::vector<Sprite>> sprites_;
    qsizetype bytes_ = 0;
};

}  // namespace scurry::plan
