#pragma once

#include <QImage>
#include <string_view>

namespace scurry {

/// A square picture, `pixels` wide on a clear background, of a catalogue kind, or of "rat", "snake", "rattlesnake" or
/// "person". It needs no OpenGL.
QImage render_thumbnail(std::string_view kind, int pixels);

}  // namespace scurry
