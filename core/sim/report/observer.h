#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/base/random.h"
#include "core/world/solids/solid.h"

// Deciding code reports here what it sensed, weighed and chose. It decides the same with or without an observer.
// All text in a report must outlive the run, as a string literal does.
namespace scurry {

struct StimulusReport {
    std::string_view kind;
    Name source = 0;
    Vec3 at{0};
    double distance = 0;
    double amount = 0;
    bool other_room = false;
    std::string_view unnoticed;
    Name blocker = 0;
    Vec3 blocked_at{0};
    bool in_the_dark = false;  ///< What it looks at is in a room whose light is off.
};

struct PathReport {
    Vec2 from{0};
    Vec2 to{0};
    double speed = 0;
    std::string_view goal;
    std::string_view rejected;  ///< Empty for the path taken.
    Name blocker = 0;
    Vec2 blocked_at{0};
};

struct Contact {
    Vec2 point{0};
    Vec2 normal{0};
    Name with = 0;
    Vec2 chosen{0};
};

/// Something that a decision rested on: "fear", 0.4, against the limit "rat.fear.afraid".
struct FactReport {
    std::string_view what;
    double value = 0;
    std::string_view unit;
    std::string_view limit;  ///< The key of the tuning value that it was compared with, if any.
    Name about = 0;          ///< The thing that it concerns: "distance to", 0.3, "m", about the player.
};

struct DrawReport {
    std::string_view what;
    double value = 0;
    std::string_view unit;
    double low = 0;
    double high = 1;
    std::optional<double> chance;  ///< For a yes or no, which is yes where `value` is under it.
};

/// One part of a score.
struct Term {
    std::string_view name;  ///< Empty for a place that is not used.
    double value = 0;
    std::string_view weight;  ///< The key of the tuning value that it is in proportion to, if any.
};
using Terms = std::array<Term, 6>;

inline double sum_of(const Terms& terms) {
    double sum = 0;
    for (const Term& term : terms) sum += term.value;
    return sum;
}

/// Something that it could have done. It has terms, which add up to its score, or a rejection, or neither.
struct OptionReport {
    std::string_view what;  ///< "along the wall"
    Vec2 to{0};
    Terms terms{};
    std::string_view rejected;  ///< "blocked by", which the blocker's id follows, or "too near its last fright".
    Name blocker = 0;
    std::optional<Vec2> blocked_at;
    Name object = 0;  ///< The door, cover or prey that it leads to.
    std::optional<Vec2> via;
    std::optional<double> gap;    ///< Set for a hiding spot alone: the height of its roof, or 0 where it has none.
    bool too_low = false;         ///< That gap is why it was rejected.
    std::optional<bool> exposed;  ///< Whether the threat can see into a hiding spot.
};

/// Reads as "r1 <did> <object> because <because> <cause>."
struct DecisionReport {
    std::string_view did;      ///< "stopped for a rest", "ran for cover under"
    std::string_view because;  ///< "its fear had faded", "its way was blocked by"
    std::optional<Vec2> to;    ///< Where it is going. The option that ends there is the chosen one.
    Name object = 0;
    Name cause = 0;
    /// It only goes on with what it chose before, as an animal does that finds a new way to the same spot. The earlier
    /// decision then stays its latest.
    bool carries_on = false;
};

class Observer {
public:
    virtual ~Observer() = default;

    /// A look for people begins. What it sees follows as stimuli.
    virtual void looks_around(Name actor) = 0;
    virtual void stimulus(Name actor, const StimulusReport& report) = 0;
    virtual void path(Name actor, const PathReport& report) = 0;
    virtual void contact(Name actor, const Contact& contact) = 0;
    /// Closes a search for cover, whose hiding spots have been reported as options. `chosen` is 0 where none would do.
    virtual void hiding_decision(Name actor, Vec2 from, Vec2 threat, Name chosen) = 0;

    virtual void fact(Name /*actor*/, const FactReport& /*report*/) {}
    virtual void draw(Name /*actor*/, const DrawReport& /*report*/) {}
    virtual void option(Name /*actor*/, const OptionReport& /*report*/) {}
    /// Closes a decision. All that the actor has reported in this tick since its last one belongs to it: facts, draws,
    /// options, paths and contacts. Reports that no decision closes explain nothing.
    virtual void decided(Name /*actor*/, const DecisionReport& /*report*/) {}

    /// Whether it wants the hiding spots that cannot win as well. Judging those is most of what being observed costs.
    virtual bool wants_every_spot(Name /*actor*/) const { return true; }
    /// A place that the user asks about. Code that scores hiding spots judges it as well, and gives the `answer`.
    virtual std::optional<Vec2> question(Name /*actor*/) const { return std::nullopt; }
    virtual void answer(Name /*actor*/, const OptionReport& /*report*/) {}
};

/// Reports for one agent, and does nothing where there is no observer. Its draws are those of `Random`, bit for bit.
struct Reporter {
    Observer* observer = nullptr;
    Name actor = 0;

    /// For work that only a report needs.
    explicit operator bool() const { return observer != nullptr; }

    void fact(const FactReport& report) const {
        if (observer != nullptr) observer->fact(actor, report);
    }
    void option(const OptionReport& report) const {
        if (observer != nullptr) observer->option(actor, report);
    }
    void decided(const DecisionReport& report) const {
        if (observer != nullptr) observer->decided(actor, report);
    }

    /// Returns the value, which was drawn from that range in some other way.
    double drew(std::string_view what, double value, double low, double high, std::string_view unit = {}) const {
        if (observer != nullptr) observer->draw(actor, {what, value, unit, low, high, std::nullopt});
        return value;
    }
    double between(Random& random, std::string_view what, double low, double high, std::string_view unit = {}) const {
        return drew(what, random.between(low, high), low, high, unit);
    }
    /// `random.peaked() * widest`.
    double peaked(Random& random, std::string_view what, double widest, std::string_view unit = {}) const {
        return drew(what, random.peaked() * widest, -widest, widest, unit);
    }
    bool chance(Random& random, std::string_view what, double probability) const {
        const double value = random.unit();
        if (observer != nullptr) observer->draw(actor, {what, value, {}, 0, 1, probability});
        return value < probability;
    }
};

}  // namespace scurry
