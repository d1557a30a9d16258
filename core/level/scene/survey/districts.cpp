#include "core/level/scene/survey/districts.h"

#include <algorithm>
#include <utility>

namespace scurry::baking {
namespace {

/// From the middle of the narrowest room to its wall.
constexpr double kLeastElbowRoom = 0.28;
constexpr double kSmallestRoom = 0.8;
/// As an area over a perimeter, which is half of a width.
constexpr double kThickestHollow = 0.35;

std::vector<std::uint16_t> elbow_room_in(const Field& field, const std::vector<bool>& is_cut) {
    std::vector<std::uint16_t> room(field.spots().size());
    const auto is_free = [&](Index spot) { return spot < kWalled && !is_cut[spot] && field[spot].is_roomy(); };
    Indices open;
    for (Index spot = 0; spot < room.size(); ++spot) {
        if (!is_free(spot) || std::ranges::all_of(field[spot].next, is_free)) continue;
        room[spot] = 1;
        open.push_back(spot);
    }
    for (std::size_t i = 0; i < open.size(); ++i) {
        const auto further = static_cast<std::uint16_t>(room[open[i]] + 1);
        field[open[i]].visit_next([&](Index other) {
            if (room[other] != 0 || !is_free(other)) return;
            room[other] = further;
            open.push_back(other);
        });
    }
    return room;
}

void count_spot(const Field& field, Index index, Districts& districts) {
    const Spot& spot = field[index];
    District& district = districts.all[districts.of[index]];
    spot.visit_next([&](Index other) {
        if (districts.of[other] == districts.of[index]) return;
        district.neighbours.insert(districts.of[other]);
        districts.all[districts.of[other]].neighbours.insert(districts.of[index]);
    });
    if (!spot.is_roomy()) return;
    const double cell = field.cell();
    district.area += square(cell);
    district.under_sky += spot.is_under_sky() ? square(cell) : 0;
    district.under_backs += spot.is_under_a_back ? square(cell) : 0;
    district.backs_of_walls += spot.backs_of_walls * cell;
    district.is_room = district.is_room || districts.elbow_room[index] * cell >= kLeastElbowRoom;
    for (std::size_t way = 0; way < spot.next.size(); ++way) {
        if (spot.next[way] == kWalled) district.walls += cell;
        if (spot.next[way] != kSheer) continue;
        const Index landing = field.landing_from(index, way);
        district.brinks += cell;
        if (landing != kNoIndex) district.falls[districts.of[landing]] += cell;
        if (field.ends_at(index, way)) district.falls[kNoIndex] += cell;
    }
}

/// Much of its edge is the end of the world, or overlooks other ground that is outdoors.
bool lies_open(const District& district, const Districts& districts) {
    double open = 0;
    for (const auto& [below, length] : district.falls)
        open += below == kNoIndex || districts.all[below].is_outdoors ? length : 0;
    return open > (district.under_sky > district.area / 2 ? 0.2 : 0.5) * district.perimeter();
}

/// Which district each spot is in. Each passage is one of its own.
Districts cut_at(const std::vector<Passage>& passages, const Field& field) {
    const Index count = count_of(field.spots());
    std::vector<bool> is_cut(count);
    for (const Passage& passage : passages) {
        for (const Index spot : passage.spots) is_cut[spot] = true;
    }
    Groups groups(count);
    for (Index spot = 0; spot < count; ++spot) {
        field[spot].visit_next([&](Index other) {
            if (is_cut[spot] == is_cut[other]) groups.join(spot, other);
        });
    }
    Districts districts{Indices(count), elbow_room_in(field, is_cut)};
    for (Index spot = 0; spot < count; ++spot) {
        const Index first = groups.of(spot);
        districts.of[spot] = first == spot ? count_of(districts.all) : districts.of[first];
        if (first == spot) districts.all.emplace_back().is_doorway = is_cut[spot];
    }
    return districts;
}

void spread_outdoors(Districts& districts) {
    for (bool spreads = true; std::exchange(spreads, false);) {
        for (District& district : districts.all) {
            if (district.is_room && !district.is_outdoors && lies_open(district, districts))
                spreads = district.is_outdoors = true;
        }
    }
}

}  // namespace

void Tally::add(const Tally& other) {
    for (double Tally::* count :
         {&Tally::area, &Tally::under_sky, &Tally::under_backs, &Tally::walls, &Tally::backs_of_walls, &Tally::brinks})
        this->*count += other.*count;
}

Districts districts_of(const Field& field, const std::vector<Passage>& passages) {
    Districts districts = cut_at(passages, field);
    for (Index spot = 0; spot < count_of(field.spots()); ++spot) count_spot(field, spot, districts);
    for (District& district : districts.all) {
        const bool is_hollow = district.faces_away() && district.walls > district.brinks &&
                               district.area < kThickestHollow * district.perimeter();
        district.is_room = district.is_room && district.area >= kSmallestRoom && !is_hollow;
    }
    spread_outdoors(districts);
    return districts;
}

}  // namespace scurry::baking
