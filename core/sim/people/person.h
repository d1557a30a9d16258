#pragma once

#include <array>
#include <memory>

#include "core/sim/species.h"

namespace scurry {

/// Each field is explained by its row in `table`.
struct PersonTuning {
    double radius = 0;
    double height = 0;
    double speed = 0;
    double pause_min = 0;
    double pause_max = 0;

    static std::span<const Tunable<PersonTuning>> table();
};

enum class PersonState : std::uint8_t { stand, walk };
inline constexpr std::array<std::string_view, 2> kPersonStates{"stand", "walk"};

struct Person : Agent {
    bool wanders = true;
    std::shared_ptr<const std::vector<Vec2>> orders;  ///< A scripted path, which it follows whatever is in the way.
    Waypoints found;                                  ///< A wanderer's own.
    std::size_t next = 0;
    double pace = 0;
    Tick waits_until = 0;
    int ticks_held_up = 0;

    /// What is left of its path.
    std::span<const Vec2> ahead() const {
        return (orders ? std::span<const Vec2>{*orders} : std::span{found.points.data(), found.count}).subspan(next);
    }
    void drop_path() {
        orders = nullptr;
        found.count = next = 0;
        ticks_held_up = 0;
        speed = 0;
    }

    void describe(FieldVisitor& visit) const {
        Agent::describe(visit);
        visit("wanders", wanders)("ahead", ahead())("pace", pace)("waits_until", waits_until)("ticks_held_up",
                                                                                              ticks_held_up);
    }
};

/// One tick of a person's life.
void walk_about(Person& person, const PersonTuning& tuning, const Surroundings& around);

}  // namespace scurry
