#pragma once

namespace scurry {

class PropertyPage;
class Session;

/// For a selected wall, door, window, room, hole, zone or floor.
PropertyPage* make_structure_page(Session& session);

}  // namespace scurry
