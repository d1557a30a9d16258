#pragma once

#include <QImage>

#include "core/level/level.h"

namespace scurry {

/// A floor with straight walls from above, fitted to `size` pixels on a clear ground. Safe on any thread.
QImage plan_picture(const Floor& floor, QSize size);

}  // namespace scurry
