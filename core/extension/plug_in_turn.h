#pragma once

#include <scurry/species.h>

#include "core/sim/species.h"

namespace scurry {

/// What a plug-in described, with the rows that it has in the tuning table.
struct PlugIn {
    static constexpr std::size_t kMostFields = 16;
    static constexpr std::size_t kMostRows = 32;

    api::Species described;
    std::vector<std::string_view> states;
    std::vector<TuningRow> rows;
};

struct Creature : Agent {
    const PlugIn* species = nullptr;
    std::array<double, PlugIn::kMostFields> fields{};

    void describe(FieldVisitor& visit) const {
        Agent::describe(visit);
        for (std::size_t i = 0; i < species->described.fields.size(); ++i)
            visit(species->described.fields[i], fields[i]);
    }
};

/// Gives the creature's tick to its plug-in. Throws `std::out_of_range` where that asks for a row, a field or a state
/// which it has not described.
void take_plug_in_turn(Creature& creature, std::span<const double> tuning, const Surroundings& around);

}  // namespace scurry
