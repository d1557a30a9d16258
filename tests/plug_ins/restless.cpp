// A plug-in that breaks the rules: it keeps a count outside its animals, and later asks for a field that it lacks.
#include <scurry/species.h>

namespace {

scurry::api::Species restless() {
    const auto step = [](scurry::api::Turn& turn) {
        static double turns_taken = 0;
        if (turn.tick() == 150) turn.field(2) = 1;
        if (turn.tick() >= 30) turn.field(1) = ++turns_taken;
    };
    return {.kind = "restless", .plural = "restless", .states = {"sit"}, .fields = {"calm", "count"}, .step = step};
}

}  // namespace

SCURRY_SPECIES(restless)
