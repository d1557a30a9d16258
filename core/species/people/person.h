#pragma once

#include <array>
#include <memory>
#include <span>

#include "core/sim/agent/species.h"

namespace scurry {

/// Each field is explained by its row in `table`.
struct PersonTuning {
    double radius = 0;
    double height = 0;
    double speed = 0;
    double pause_min = 0;
    double pause_max = 0;
    double stairs_share = 0;
    double stairs_pace = 0;
    double stride = 0;
    double step_volume = 0;

    static std::span<const Tunable<PersonTuning>> table();
};

/// As shares of a height. People duck a little, so a lamp that hangs at head height is not in their way.
inline constexpr double kStandingEye = 0.93;
inline constexpr double kStoop = 0.85;

enum class PersonState : std::uint8_t { stand, walk };
inline constexpr std::array<std::string_view, 2> kPersonStates{"stand", "walk"};

struct Person : Agent {
    bool wanders = true;
    std::shared_ptr<const std::vector<Vec2>> orders;  ///< A scripted path, which it follows whatever is in the way.
    std::size_t orders_done = 0;
    Path path;  ///< A wanderer's own.
    double pace = 0;
    Tick waits_until = 0;
    int ticks_held_up = 0;
    int walks_abandoned = 0;  ///< In a row.
    bool on_stairs = false;
    bool ghost = false;
    double stepped_at = 0;  ///< What it had travelled at its latest footstep.
    Vec2 stood_at{0};       ///< At the end of its latest turn.

    /// What is left of its path.
    std::span<const Vec2> ahead() const {
        return orders ? std::span<const Vec2>{*orders}.subspan(orders_done) : path.ahead();
    }
    void drop_path() {
        orders = nullptr;
        orders_done = 0;
        path.drop();
        ticks_held_up = 0;
        speed = 0;
    }
    bool is_walking() const { return !ahead().empty(); }

    void describe(FieldVisitor& visit);
};

// What people, zombies and the player have in common.

void size_up(Person& person, const PersonTuning& tuning, const Actor& actor);
/// As `Herd::place`.
bool set_down(Person& person, const PersonTuning& tuning, const Pose& pose, const Probe& probe);
void give_orders(Person& person, const Walk& order);
Intent intent_of(const Person& person);

/// Finds a path toward the goal, which may end short of it.
void head_for(Person& person, const Goal& goal, bool keeps_storey, const Surroundings& around,
              double share_of_effort = 1);
/// One tick of following its path, pausing, or choosing the next.
void walk_about(Person& person, const PersonTuning& tuning, const Surroundings& around);
/// The whole turn of one that is `driven`. It has been moved already, so this only works out how fast it goes.
void be_driven(Person& person, const PersonTuning& tuning, const Surroundings& around);
/// For one that began its turn at `from`: follows the ground, makes a footstep if a stride is complete, and brings the
/// crowd up to date.
void end_turn(Person& person, Vec2 from, const PersonTuning& tuning, double step_volume, const Surroundings& around);

}  // namespace scurry
