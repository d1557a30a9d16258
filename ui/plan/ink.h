#pragma once

#include <QPainter>

#include "core/draw/draw_list.h"
#include "core/replay/snapshot.h"
#include "ui/plan/plan_camera.h"

// Drawing on the plan. The painter works in pixels, so that pens keep their width at any scale.
namespace scurry::plan {

/// Whether the plan shows it, and so whether a click can pick it.
bool is_on_plan(const Object& object, const ObjectView& view);

QPolygonF project(const Camera& camera, const Polygon& polygon);

void paint_draw_list(QPainter& painter, const Camera& camera, const DrawList& list);
/// Dark rooms, and each door's leaves where the run has them.
void paint_scenery(QPainter& painter, const Camera& camera, const Scenery& scenery, std::size_t floor);
/// One that is too small to make out gets a halo.
void paint_actor(QPainter& painter, const Camera& camera, const ActorView& actor);

}  // namespace scurry::plan
