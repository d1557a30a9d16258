#pragma once

class QWidget;

// The properties with which a scene is staged. Each follows the selection, and hides where it does not apply.
namespace scurry {

class Session;

/// Whether the selected actors stay, and whether the snakes among them start coiled.
QWidget* make_waiting_fields(Session& session);
/// The tuning values that the selected actor has of its own.
QWidget* make_own_tuning_fields(Session& session);
/// The room that the selected light switch is for.
QWidget* make_switch_fields(Session& session);

}  // namespace scurry
