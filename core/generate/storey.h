#pragma once

#include "core/generate/interior.h"

namespace scurry::generator {

/// A floor while it is being built. The floor's rooms are in the order of the layout's spaces, and its first walls in
/// the order of the partitions.
struct Storey {
    const BuildingOptions& options;
    const Layout& layout;
    int number = 0;  ///< 0 is the ground floor and -1 the basement.
    Random random;
    Floor floor;
    std::vector<Partition> partitions;
    std::vector<std::vector<std::size_t>> partitions_around;  ///< For each space.
    std::vector<Purpose> purposes;
    std::vector<Interior> interiors;
    std::map<std::size_t, double> door_offsets;  ///< Of the partitions that have a door.
    std::map<std::string, int> ids_given;

    /// "ground-chair-3".
    std::string new_id(std::string_view what);
};

Floor build_storey(const BuildingOptions& options, const Layout& layout, int number);

/// With a light switch beside each.
void add_doors(Storey& storey);
void add_windows(Storey& storey);

}  // namespace scurry::generator
