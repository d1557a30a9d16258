#pragma once

#include <QImage>
#include <string_view>

namespace scurry {

namespace render {
struct Shape;
}

/// A square picture of a shape on a clear background, with the camera facing along `yaw`.
QImage render_sketch(const render::Shape& shape, double yaw, double pitch, int pixels);

/// A square picture, `pixels` wide on a clear background, of a catalogue kind, or of a kind of actor. It needs no
/// OpenGL.
QImage render_thumbnail(std::string_view kind, int pixels);

}  // namespace scurry
