#pragma once

class QWidget;

namespace scurry {

class Session;

/// Chooses the rooms that the population starts in, and pins it as actors.
QWidget* make_population_controls(Session& session);

}  // namespace scurry
