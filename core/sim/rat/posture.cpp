#include "core/sim/rat/posture.h"

namespace scurry {
namespace {

constexpr int kMostCurl = 20;
constexpr int kMostCurlTogether = 32;
constexpr double kDegreesPerCurl = 10;
constexpr int kUncurlEachTick = 2;
constexpr double kCurlPerDegreeTurned = 0.4;
constexpr double kTightestHunch = 0.64;
/// The width that each joint needs, as a share of the middle's. Fur gives a little.
constexpr std::array kTaper{0.75, 0.6, 0.25};
constexpr double kRiseEachTick = 0.04;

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

const HalfSpine& half_spine(int curl) {
    static const auto table = [] {
        std::array<HalfSpine, 2 * kMostCurl + 1> all;
        for (std::size_t i = 0; i < all.size(); ++i) all[i] = curled_by(static_cast<int>(i) - kMostCurl);
        return all;
    }();
    const int index = curl + kMostCurl;
    return table[static_cast<std::size_t>(index)];
}

/// Testing from the middle out to each joint also catches a wall so thin that the nose would be clear on its far side.
bool half_is_clear(const Rat& rat, Probe probe, Vec2 outward, int curl, double foresight) {
    const HalfSpine& joints = half_spine(curl);
    for (std::size_t i = joints.size(); i-- > 0;) {
        probe.radius = probe.berth = kTaper[i] * rat.radius;
        if (probe.sweep_to(rat.pos, rat.pos + rotated(joints[i], outward) * rat.length, foresight)) return false;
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

struct Closeness {
    bool solid = false;
    bool body = false;
    double roof = kInfinity;
};

Closeness closeness_of(const Rat& rat, const Probe& probe) {
    Closeness near;
    const double reach = rat.length / 2 + kTaper.back() * rat.radius;
    probe.storey.visit_solids(rat.pos, reach, rat.height, [&](const Solid& solid) {
        if (solid.footprint.distance(rat.pos) > reach) return;
        if (probe.ignores_objects && solid.kind == Obstacle::object) return;
        if (solid.bottom < rat.headroom) {
            near.solid = true;
        } else {
            near.roof = std::min(near.roof, solid.bottom);
        }
    });
    near.body = !rat.absent && probe.nearest_body(rat.pos).distance < reach + rat.radius;
    return near;
}

/// Opposite signs bend the two halves to the same side, where nose and rump would pass through each other.
bool would_cross(int curl, int other_curl) {
    return std::abs(curl - other_curl) > kMostCurlTogether;
}

int fit_half(const Rat& rat, const Probe& probe, const Closeness& near, Vec2 outward, int curl, int relaxed,
             int other_curl) {
    const int wanted = std::clamp(relaxed, curl - kUncurlEachTick, curl + kUncurlEachTick);
    const int side = curl < 0 ? -1 : 1;
    bool minds_bodies = near.body;
    const auto is_clear = [&](int tried) {
        if (would_cross(tried, other_curl)) return false;
        return (!near.solid && !minds_bodies) ||
               half_is_clear(rat, probe, outward, tried, minds_bodies ? rat.length : 0);
    };
    if (const std::optional<int> clear = nearest_clear_curl(wanted, side, is_clear)) return *clear;
    // Squeezed between someone and a wall, it presses against the someone.
    minds_bodies = false;
    const int tightest = would_cross(side * kMostCurl, other_curl) ? -side * kMostCurl : side * kMostCurl;
    return near.body ? nearest_clear_curl(tightest, -side, is_clear).value_or(tightest) : tightest;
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

void fit_posture(Rat& rat, const Probe& probe, double turned) {
    const Closeness near = closeness_of(rat, probe);

    const auto lean = static_cast<int>(turned * kCurlPerDegreeTurned);
    rat.front_curl = fit_half(rat, probe, near, rat.heading.forward, rat.front_curl, lean, rat.rear_curl);
    rat.rear_curl = fit_half(rat, probe, near, -rat.heading.forward, rat.rear_curl, -lean, rat.front_curl);
    rat.crouch = std::min({1.0, rat.crouch + kRiseEachTick, near.roof / rat.height});
}

}  // namespace scurry
