#pragma once

#include <string_view>

#include "core/world/solid.h"

// Deciding code reports here what it sensed, weighed and chose. It decides the same with or without an observer.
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

/// They add up to the score.
struct HidingTerms {
    double distance = 0;
    double threat = 0;
    double protection = 0;
    double occupied = 0;

    double score() const { return distance + threat + protection + occupied; }
};

struct HidingReport {
    Name object = 0;
    Vec2 pos{0};
    double gap = 0;
    HidingTerms terms;
    std::string_view rejected;
    Name blocker = 0;
    Vec2 blocked_at{0};
};

class Observer {
public:
    virtual ~Observer() = default;

    /// A look for people begins. What it sees follows as stimuli.
    virtual void looks_around(Name actor) = 0;
    virtual void stimulus(Name actor, const StimulusReport& report) = 0;
    virtual void path(Name actor, const PathReport& report) = 0;
    virtual void contact(Name actor, const Contact& contact) = 0;
    virtual void hiding_candidate(Name actor, const HidingReport& report) = 0;
    /// Closes the candidates since the last decision. `chosen` is 0 where none would do.
    virtual void hiding_decision(Name actor, Vec2 from, Vec2 threat, Name chosen) = 0;
};

}  // namespace scurry
