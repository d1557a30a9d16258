#pragma once

namespace scurry {

class PropertyPage;
class Session;

/// For a selected node of the level's scene, or a mark whose node is gone.
PropertyPage* make_node_page(Session& session);
/// For a selected area where the population starts.
PropertyPage* make_start_page(Session& session);

}  // namespace scurry
