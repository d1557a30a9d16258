#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "core/base/maths.h"
#include "core/base/time.h"

namespace scurry {

/// Recordings hold these numbers, so new kinds go at the end.
enum class MarkKind : std::uint8_t {
    standing,   ///< `actor`, whose kind is `object`, is in the state `what`. Not news: it starts each index of marks
                ///< page.
    state,      ///< `actor` entered the state `what`.
    decision,   ///< "`actor` `what` `object` because `because` `cause`", as in `DecisionReport`; `pos` is its goal.
    fright,     ///< `what` is "sight" or "sound", `object` its source and `amount` the fear; once while it lasts.
    collision,  ///< `actor` ran into `object`.
    sound,      ///< `what` is the noise, and `amount` its volume.
    bite,       ///< `actor` bit `object`.
    event,      ///< Any other: `what` is its type, `object` its `with` and `because` its detail.
    anomaly,    ///< `what` is its kind.
    edit,       ///< The level was revised.
    trigger,    ///< The entry of the script at index `amount` fired, on the condition `object`.
};
inline constexpr std::size_t kMarkKinds = 11;

/// One entry in the index of a run. Its text lives as long as the program.
struct Mark {
    Tick tick = 0;
    MarkKind kind = MarkKind::state;
    std::string_view actor;
    std::string_view what;
    std::string_view object;
    std::string_view because;
    std::string_view cause;
    std::size_t floor = 0;
    Vec2 pos{0};
    double amount = 0;

    bool operator==(const Mark&) const = default;
};

using MarkTest = std::function<bool(const Mark&)>;

/// A copy of the text that is never freed. Equal texts share one.
std::string_view interned(std::string_view text);

/// "State", "Decision" and so on.
std::string_view title_of(MarkKind kind);
/// What the actor did, without its name: "ran into Table". `name_of` makes an id readable.
std::string phrase_of(const Mark& mark, const std::function<std::string(std::string_view)>& name_of);

}  // namespace scurry
