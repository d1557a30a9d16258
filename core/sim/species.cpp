#include "core/sim/species.h"

#include "core/sim/people/person_species.h"
#include "core/sim/play/player_species.h"
#include "core/sim/rat/rat_species.h"
#include "core/sim/snake/snake_species.h"
#include "core/sim/spider/spider_species.h"

namespace scurry {

std::span<const Species> all_species() {
    // Snakes come last, so that a body which is laid out curls around everyone else.
    static const std::array species{rat_species(),    person_species(), zombie_species(),
                                    player_species(), spider_species(), snake_species()};
    return species;
}

}  // namespace scurry
