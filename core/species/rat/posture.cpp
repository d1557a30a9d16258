#include "core/species/rat/posture.h"

#include <tuple>

namespace scurry {
namespace {

constexpr int kMostCurlTogether = 32;
constexpr double kDegreesPerCurl = 10;
constexpr int kUncurlEachTick = 2;
constexpr double kCurlPerDegreeTurned = 0.4;
constexpr double kTightestHunch = 0.64;
/// The width that each joint needs, as a share of the middle's. Fur gives a little.
constexpr std::array kTaper{0.75, 0.6, 0.25};
constexpr double kRiseEachTick = 0.04;
constexpr double kSteepestPitch = 45;
constexpr double kPitchEachTick = 7;
/// Added to its speed across the floor, so that a plain drop tips its nose only gradually.
constexpr double kPitchDamping = 1;

/// The three joints of one half, from the middle outward along +x, for a body of length 1.
using HalfSpine = std::array<Vec2, 3>;

HalfSpine curled_by(int curl) {
    constexpr std::array kShares{0.15, 0.55, 1.0};
    const double link = glm::mix(1.0, kTightestHunch, static_cast<double>(std::abs(curl)) / kMostCurl) / 6;
    HalfSpine joints;
    Vec2 joint{0};
    for (std::size_t i = 0; i < joints.size(); ++i)
        joints[i] = joint += direction_of(curl * kDegreesPerCurl * kShares[i]) * link;
    return joints;
}

const std::array<HalfSpine, 2 * kMostCurl + 1> kHalfSpines = []() noexcept {
    std::array<HalfSpine, 2 * kMostCurl + 1> all;
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = curled_by(static_cast<int>(i) - kMostCurl);
    return all;
}();

const HalfSpine& half_spine(int curl) {
    const int index = curl + kMostCurl;
    return kHalfSpines[static_cast<std::size_t>(index)];
}

/// The few things that a rat could touch. Each is convex, and so lies wholly behind its face that is nearest to the
/// rat's middle: a joint that stays in front of that face needs no sweep.
class Neighbours {
public:
    void add(const Footprint& shape, Vec2 normal, double distance) {
        if (count_++ < kMost)
            all_[count_ - 1] = {shape.centre, shape.axis, shape.half, shape.rounding, normal, distance};
    }
    bool empty() const { return count_ == 0; }
    bool are_too_many() const { return count_ > kMost; }

    bool block(Vec2 middle, Vec2 offset, double radius) const {
        return std::ranges::any_of(std::span{all_.data(), count_}, [&](const Neighbour& near) {
            if (near.distance - positive_part(-glm::dot(near.normal, offset)) > radius) return false;
            const double length = glm::length(offset);
            const Footprint shape{near.centre, near.axis, near.half, near.rounding};
            return shape.sweep(middle, offset / length, length, radius).has_value();
        });
    }

private:
    static constexpr std::size_t kMost = 8;
    /// A `Footprint` would have to be initialised, whether it is used or not.
    struct Neighbour {
        Vec2 centre;
        Vec2 axis;
        Vec2 half;
        double rounding;
        Vec2 normal;
        double distance;
    };

    std::array<Neighbour, kMost> all_;
    std::size_t count_ = 0;
};

double reach_of(const Rat& rat) {
    return rat.length / 2 + kTaper.back() * rat.radius;
}

/// Each solid that its body could touch, with its nose or with its back, and maybe more.
template <class Visit>
void visit_in_reach(const Rat& rat, const Probe& probe, Vicinity& vicinity, Visit visit) {
    vicinity.visit(probe.world.solids(), rat, reach_of(rat), [&](const Solid& solid) {
        if (probe.ignores_objects && solid.kind == Obstacle::object) return;
        // It pitches with a ramp, and over a step that it hops.
        if (solid.tread == Tread::ramp || (rat.aloft != Aloft::no && solid.tread != Tread::none)) return;
        visit(solid);
    });
}

double room_overhead(const Rat& rat, const Probe& probe, Vicinity& vicinity) {
    double room = kInfinity;
    visit_in_reach(rat, probe, vicinity, [&](const Solid& solid) {
        if (solid.bottom >= rat.z + rat.headroom && solid.footprint.distance(rat.pos) <= reach_of(rat))
            room = std::min(room, solid.bottom - rat.z);
    });
    return room;
}

/// What a rat has to curl round, from where it stands.
struct Closeness {
    Closeness(const Rat& rat, const Probe& probe, Vicinity& vicinity) {
        const double reach = reach_of(rat);
        visit_in_reach(rat, probe, vicinity, [&](const Solid& solid) {
            const double distance = solid.footprint.distance(rat.pos);
            if (distance <= reach && probe.is_stopped_by(solid, rat.z))
                solids.add(solid.footprint, solid.footprint.normal(rat.pos), distance);
        });
        if (rat.absent) return;
        probe.visit_bodies(rat.pos, reach, [&](const Footprint& link) {
            bodies.add(link, link.normal(rat.pos), link.distance(rat.pos));
        });
    }

    Neighbours solids;
    Neighbours bodies;
};

/// Testing from the middle out to each joint also catches a wall so thin that the nose would be clear on its far side.
bool half_is_clear(const Rat& rat, const Probe& probe, const Closeness& near, Vec2 outward, int curl,
                   bool minds_bodies) {
    const HalfSpine& joints = half_spine(curl);
    for (std::size_t i = joints.size(); i-- > 0;) {
        const Vec2 offset = rotated(joints[i], outward) * rat.length;
        const double radius = kTaper[i] * rat.radius;
        if (near.solids.are_too_many() || near.bodies.are_too_many()) {
            Probe joint = probe;
            joint.radius = joint.berth = radius;
            if (joint.sweep_to(rat.pos, rat.pos + offset, minds_bodies ? rat.length : 0)) return false;
        } else if (near.solids.block(rat.pos, offset, radius) ||
                   (minds_bodies && near.bodies.block(rat.pos, offset, radius))) {
            return false;
        }
    }
    return true;
}

/// The clear curl that is nearest to `wanted`, trying first the side that it is curled to already.
template <class IsClear>
std::optional<int> nearest_clear_curl(int wanted, int side, IsClear is_clear) {
    if (is_clear(wanted)) return wanted;
    for (int spread = 1; spread <= 2 * kMostCurl; ++spread) {
        for (const int curl : {wanted + side * spread, wanted - side * spread}) {
            if (std::abs(curl) <= kMostCurl && is_clear(curl)) return curl;
        }
    }
    return std::nullopt;
}

/// Opposite signs bend the two halves to the same side, where nose and rump would pass through each other.
bool would_cross(int curl, int other_curl) {
    return std::abs(curl - other_curl) > kMostCurlTogether;
}

int fit_half(const Rat& rat, const Probe& probe, const Closeness& near, Vec2 outward, int curl, int relaxed,
             int other_curl) {
    const int wanted = std::clamp(relaxed, curl - kUncurlEachTick, curl + kUncurlEachTick);
    if (near.solids.empty() && near.bodies.empty() && !would_cross(wanted, other_curl)) return wanted;
    const int side = curl < 0 ? -1 : 1;
    bool minds_bodies = !near.bodies.empty();
    const auto is_clear = [&](int tried) {
        if (would_cross(tried, other_curl)) return false;
        return half_is_clear(rat, probe, near, outward, tried, minds_bodies);
    };
    if (const std::optional<int> clear = nearest_clear_curl(wanted, side, is_clear)) return *clear;
    // Squeezed between someone and a wall, it presses against the someone.
    minds_bodies = false;
    const int tightest = would_cross(side * kMostCurl, other_curl) ? -side * kMostCurl : side * kMostCurl;
    return near.bodies.empty() ? tightest : nearest_clear_curl(tightest, -side, is_clear).value_or(tightest);
}

void fit_curls(Rat& rat, const Probe& probe, int lean, Vicinity& vicinity) {
    const Closeness near(rat, probe, vicinity);
    rat.front_curl = fit_half(rat, probe, near, rat.heading.forward, rat.front_curl, lean, rat.rear_curl);
    rat.rear_curl = fit_half(rat, probe, near, -rat.heading.forward, rat.rear_curl, -lean, rat.front_curl);
}

}  // namespace

std::array<Vec2, 7> spine_of(const Rat& rat) {
    std::array<Vec2, 7> spine;
    spine[3] = rat.pos;
    for (std::size_t i = 0; i < 3; ++i) {
        spine[2 - i] = rat.pos + rotated(half_spine(rat.front_curl)[i], rat.heading.forward) * rat.length;
        spine[4 + i] = rat.pos - rotated(half_spine(rat.rear_curl)[i], rat.heading.forward) * rat.length;
    }
    return spine;
}

std::array<Vec2, 3> chain_of(const Rat& rat) {
    const Vec2 along = rat.heading.forward * rat.length;
    return {rat.pos + rotated(half_spine(rat.front_curl).back(), along), rat.pos,
            rat.pos - rotated(half_spine(rat.rear_curl).back(), along)};
}

void fit_pitch(Rat& rat, const World& world) {
    const double reach = rat.length / 2;
    if (rat.pitch == 0 && world.solids().is_level(rat.feet(), reach)) return;
    double wanted = 0;
    if (rat.aloft == Aloft::no) {
        const Ground ground = world.ground();
        const double rise = ground.rise_toward(rat.feet(), rat.heading.forward, reach) -
                            ground.rise_toward(rat.feet(), -rat.heading.forward, reach);
        wanted = yaw_of({2 * reach, rise});
    } else {
        wanted = yaw_of({rat.speed + kPitchDamping, rat.rising});
    }
    rat.pitch = move_toward(rat.pitch, std::clamp(wanted, -kSteepestPitch, kSteepestPitch), kPitchEachTick);
}

void fit_posture(Rat& rat, const Probe& probe) {
    Vicinity unknown;
    fit_posture(rat, probe, {}, unknown);
    rat.holds_pose = false;
}

void fit_posture(Rat& rat, const Probe& probe, const Movement& movement, Vicinity& vicinity) {
    const std::tuple before{rat.front_curl, rat.rear_curl, rat.crouch};
    const auto lean = static_cast<int>(movement.turned * kCurlPerDegreeTurned);
    // A straight body is nowhere wider than its disc, so it needs no test along a line that was swept for that.
    if (!movement.is_along_its_segment || rat.front_curl != 0 || rat.rear_curl != 0)
        fit_curls(rat, probe, lean, vicinity);
    const double room = room_overhead(rat, probe, vicinity);
    if (room < rat.height || rat.crouch < 1)
        rat.crouch = std::min({1.0, rat.crouch + kRiseEachTick, room / rat.height});
    rat.holds_pose = lean == 0 && before == std::tuple{rat.front_curl, rat.rear_curl, rat.crouch};
}

}  // namespace scurry
