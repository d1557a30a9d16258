// `is_way_up` and `sort_of`.
#include <algorithm>
#include <map>

#include "core/level/scene/sorting/sorting.h"

namespace scurry::baking {
namespace {

/// The faces that look up from one height.
struct Tier {
    double area = 0;
    Vec2 moment{0};
};

/// By their heights in steps of `step`.
std::map<double, Tier> tiers_of(const Soup& soup, const Indices& faces, double least_normal, double step) {
    std::map<double, Tier> tiers;
    for (const Index index : faces) {
        const Face& face = soup.faces[index];
        if (face.normal.z < least_normal) continue;
        Tier& tier = tiers[rounded(face.middle().z, 1 / step)];
        tier.area += face.area;
        tier.moment += Vec2{face.middle()} * face.area;
    }
    return tiers;
}

bool is_ramp(const Soup& soup, const Indices& faces, double base) {
    double area = 0;
    double lowest = kInfinity;
    for (const Index index : faces) {
        const Face& face = soup.faces[index];
        if (face.normal.z < kWalkableNormal || face.normal.z > 0.999 || face.area < 0.02) continue;
        area += face.area;
        lowest = std::min(lowest, face.extent().low.z);
    }
    return area >= 0.4 && lowest <= base + 0.1;
}

/// Three tiers, evenly spaced from the bottom, each of which lies beyond the last.
bool is_flight(const Soup& soup, const Indices& faces, double base) {
    std::map<double, Tier> tiers = tiers_of(soup, faces, 0.999, 0.01);
    std::erase_if(tiers, [base](const auto& tier) { return tier.second.area < 0.08 || tier.first < base + 0.06; });
    if (tiers.size() < 3 || tiers.begin()->first > base + kHighestRiser) return false;
    const auto& [z1, first] = *tiers.begin();
    const auto& [z2, second] = *std::next(tiers.begin());
    const auto& [z3, third] = *std::next(tiers.begin(), 2);
    const auto lies_beyond = [](const Tier& a, const Tier& b) {
        return glm::distance(a.moment / a.area, b.moment / b.area) >= 0.1;
    };
    return z2 - z1 >= 0.06 && z2 - z1 <= kHighestRiser && std::abs(z3 - 2 * z2 + z1) < 0.025 &&
           lies_beyond(first, second) && lies_beyond(second, third);
}

/// The height over its base at which most of it looks up.
double main_top_of(const Soup& soup, const Movable& movable) {
    const std::map<double, Tier> tiers = tiers_of(soup, movable.faces, 0.9, 0.1);
    // The upper of two that are alike, since a mattress hides the frame that it lies on.
    const auto main = std::ranges::max_element(
        tiers, {}, [&](const auto& tier) { return tier.second.area * (1 + 2 * (tier.first - movable.box.bottom)); });
    return (main != tiers.end() ? main->first : movable.box.top) - movable.box.bottom;
}

/// Whether little of its sides lies halfway up to that height.
bool stands_on_legs(const Soup& soup, const Movable& movable, double top) {
    const double z = movable.box.bottom + top / 2;
    constexpr double kBand = 0.02;
    double width = 0;
    for (const Index face : movable.faces) {
        const Extent cut = Facet{soup.faces[face].corners}.between(2, z, z + kBand).extent();
        if (!cut.empty()) width += glm::length(Vec2{cut.size()});
    }
    return width < 2.8 * (movable.box.footprint.half.x + movable.box.footprint.half.y);
}

/// Whether what rises over that height stands to one side, as a backrest does, and not in the middle, as a lamp does.
bool has_back_over(const Soup& soup, const Movable& movable, double top) {
    Bounds above;
    for (const Index face : movable.faces) {
        for (const Vec3 corner : soup.faces[face].corners) {
            if (corner.z > movable.box.bottom + (top + movable.box.top - movable.box.bottom) / 2 + 0.05)
                above.add(movable.box.footprint.to_local(Vec2{corner}) / glm::max(movable.box.footprint.half, 1e-3));
        }
    }
    const Vec2 aside = magnitudes(above.centre());
    // The head of a bed runs across it, and the back of a sofa along it.
    const bool is_long = movable.box.footprint.half.x > 1.5 * movable.box.footprint.half.y;
    return !above.empty() &&
           ((!is_long && aside.x > 0.4 && above.size().y > 1.2) || (aside.y > 0.4 && above.size().x > 1.2));
}

constexpr double kShortestSofa = 1.2;
constexpr double kShortestTable = 0.55;
constexpr double kLowestDiningTable = 0.6;
constexpr double kLowestCabinet = 0.7;

struct Proportions {
    double length = 0;
    double width = 0;
    double height = 0;
    double top = 0;  ///< The height at which most of it looks up.
    bool has_back = false;

    bool has_seat() const { return top >= 0.25 && top <= 0.65; }
    /// A long sofa is as wide as a single bed, so what has a back must be wider.
    bool is_bed() const { return has_seat() && length >= 1.8 && width >= (has_back ? 1.2 : 0.85); }
    bool is_seat_with_back() const { return has_seat() && has_back && width >= 0.3 && height < 1.4; }
    /// Something low may stand on it.
    bool has_table_top() const { return top >= 0.25 && top <= 1.2 && height < top + 0.4 && width >= 0.25; }
    bool is_broad_and_flat_topped() const { return length >= 0.6 && height < top + 0.2; }
};

Proportions proportions_of(const Soup& soup, const Movable& movable) {
    const Vec2 size = 2.0 * movable.box.footprint.half;
    const double height = movable.box.top - movable.box.bottom;
    const double top = main_top_of(soup, movable);
    return {size.x, size.y, height, top, height >= top + 0.2 && has_back_over(soup, movable, top)};
}

}  // namespace

bool is_way_up(const Soup& soup, const Indices& faces) {
    const double base = soup.extent_of(faces).low.z;
    return is_ramp(soup, faces, base) || is_flight(soup, faces, base);
}

std::string sort_of(const Soup& soup, const Movable& movable) {
    const Proportions it = proportions_of(soup, movable);
    if (it.is_bed()) return "bed";
    if (it.is_seat_with_back()) return it.length >= kShortestSofa ? "sofa" : "chair";
    if (it.has_table_top() && stands_on_legs(soup, movable, it.top)) {
        if (it.length < kShortestTable) return "stool";
        return it.top < kLowestDiningTable ? "low_table" : "table";
    }
    if (it.height < kLowestCabinet) return "low_furniture";
    return it.is_broad_and_flat_topped() ? "cabinet" : "furniture";
}

}  // namespace scurry::baking
