#include "core/level/scene/survey/survey.h"

#include <algorithm>

#include "core/level/scene/survey/outlines.h"

namespace scurry::baking {
namespace {

/// Rooms that are no further apart are in one building.
constexpr double kThickestInnerWall = 0.9;
constexpr double kSmallestOutline = 0.3;
constexpr double kFenceWidth = 0.01;

Site site_of(Field field, const Sorting& sorting, const std::vector<StartArea>& starts, const Pace& pace) {
    Site site{std::move(field)};
    pace.reach(0);
    site.passages = doorways_in(site.field, sorting.doors);
    pace.reach(0.3);
    site.districts = districts_of(site.field, site.passages);
    pace.reach(0.6);
    if (std::vector<Passage> gaps = gaps_in(site.field, site.districts); !gaps.empty()) {
        std::ranges::move(gaps, std::back_inserter(site.passages));
        site.districts = districts_of(site.field, site.passages);
    }
    std::vector<Vec3> furniture;
    furniture.reserve(sorting.movables.size());
    for (const Movable& piece : sorting.movables) furniture.emplace_back(piece.box.footprint.centre, piece.box.bottom);
    site.habitat = habitat_of(site.field, site.districts, starts, furniture);
    return site;
}

/// As on a room that was made from a cube, whose faces all look outward.
bool is_on_top_of_all(const Site& site, double top) {
    for (Index spot = 0; spot < site.field.spots().size(); ++spot) {
        if (site.is_lived_on(spot) && site.field[spot].z < top - kHighestRiser) return false;
    }
    return true;
}

/// Faces are taken to look the right way, unless that leaves nowhere to live.
Site best_site(const Soup& soup, const Sorting& sorting, const std::vector<StartArea>& starts, double top,
               const Pace& pace) {
    const auto site_facing = [&](Facing facing, const Pace& own) {
        return site_of({soup, sorting.structure, facing, own.part(0, 0.5)}, sorting, starts, own.part(0.5, 1));
    };
    Site site = site_facing(Facing::up, pace.part(0, 0.9));
    if (site.habitat.is_enclosed && site.habitat.area > 0) return site;
    if (site.habitat.area > 0 && (!starts.empty() || !is_on_top_of_all(site, top))) return site;
    Site flipped = site_facing(Facing::either_way, pace.part(0.9, 1));
    return site.habitat.area == 0 || flipped.habitat.is_enclosed ? std::move(flipped) : std::move(site);
}

void add_large(std::vector<Area> areas, std::vector<Area>& list) {
    std::ranges::copy_if(areas, std::back_inserter(list),
                         [](const Area& area) { return area.size() >= kSmallestOutline; });
}

/// A wall lies somewhere in the column beside a room's last, so the room is grown by half of one.
void find_spaces(const Site& site, std::vector<SceneStorey>& storeys) {
    const Field& field = site.field;
    const auto is_in_a_room = [&](Index spot) { return site.is_lived_on(spot) && site.districts.at(spot).is_room; };
    Groups groups(field.spots().size());
    for (Index spot = 0; spot < field.spots().size(); ++spot) {
        if (!is_in_a_room(spot)) continue;
        const Index storey = storey_at(storeys, field[spot].z);
        field[spot].visit_next([&](Index other) {
            if (site.districts.of[other] == site.districts.of[spot] && storey_at(storeys, field[other].z) == storey)
                groups.join(spot, other);
        });
    }
    for (Indices& spots : groups.lists(is_in_a_room)) {
        if (std::ranges::none_of(spots, [&](Index spot) { return site.districts.elbow_room[spot] > 2; })) continue;
        SceneStorey& storey = storeys[storey_at(storeys, field[spots.front()].z)];
        for (Index& spot : spots) spot = field[spot].column;
        add_large(outlines_of(field, std::move(spots), 0.49 * field.cell()), storey.enclosure.spaces);
    }
}

/// Gives the columns beside those that have ground, which hold walls, the same height.
void spread_into_walls(const Field& field, const Indices& columns, std::vector<float>& heights) {
    for (const Index column : columns) {
        for (std::size_t way = 0; way < 4; ++way) {
            float& height = heights[field.beside(column, way)];
            if (!std::isfinite(height)) height = heights[column];
        }
    }
}

/// Returns the highest ground in each column.
std::vector<float> find_ground(const Site& site, SceneStorey& storey) {
    const Field& field = site.field;
    storey.ground = {field.corner(), field.cell(), field.size(),
                     std::vector(field.column_count(), std::numeric_limits<float>::infinity())};
    std::vector<float> highest = storey.ground.heights;
    Indices own;
    Indices wells;
    for (Index index = 0; index < field.spots().size(); ++index) {
        const Spot& spot = field[index];
        if (!site.is_lived_on(index) || spot.z >= storey.ceiling) continue;
        if (spot.z >= storey.lowest) {
            own.push_back(spot.column);
            highest[spot.column] = spot.z;
            storey.ground.heights[spot.column] = std::min(storey.ground.heights[spot.column], spot.z);
        } else if (spot.roof > storey.elevation) {
            wells.push_back(spot.column);
        }
    }
    spread_into_walls(field, own, storey.ground.heights);
    spread_into_walls(field, own, highest);
    own.insert(own.end(), wells.begin(), wells.end());
    storey.enclosure.buildings = filled(outlines_of(field, std::move(own), 2 * field.cell(), kThickestInnerWall));
    add_large(outlines_of(field, std::move(wells), 0.001), storey.openings);
    return highest;
}

/// A stairwell is part of the room that its stairs come up into.
void add_wells_to_spaces(const std::vector<SceneFlight>& flights, Index index, double cell, SceneStorey& storey) {
    constexpr double kLargestWell = 20;
    constexpr double kLongestLanding = 0.6;
    for (const Area& well : storey.openings) {
        const Bounds near = bounds_of(well.outline).grown(kLongestLanding);
        const auto flight = std::ranges::find_if(
            flights, [&](const SceneFlight& one) { return one.upper == index && near.contains(Vec2{one.head}); });
        if (well.size() > kLargestWell || flight == flights.end()) continue;
        for (Area& space : storey.enclosure.spaces) {
            if (!space.contains(Vec2{flight->head})) continue;
            const std::vector<Area> joined = offset(offset({space, well}, 2 * cell), -2 * cell);
            if (joined.size() == 1) space = joined.front();
        }
    }
}

SceneBlock fence_along(Vec2 from, Vec2 to, double bottom, double top) {
    return {{Footprint::slab(from, to, kFenceWidth), bottom, top}, BlockKind::fence};
}

/// Whether it leads from ground that is lived on to ground that is not. The ends of a passage may lie in the hollow of
/// a wall, where nobody gets to.
bool leads_outdoors(const Site& site, const Passage& passage) {
    const auto is_forbidden = [&](Index district) { return !site.habitat.is_lived_in[district]; };
    return std::ranges::any_of(passage.spots, [&](Index spot) {
        return site.is_lived_on(spot) && std::ranges::any_of(site.districts.at(spot).neighbours, is_forbidden);
    });
}

void add_passage(const Site& site, const Passage& passage, std::vector<SceneStorey>& storeys) {
    const SceneDoorway& doorway = passage.doorway;
    SceneStorey& storey = storeys[storey_at(storeys, doorway.sill + kHighestRiser / 2)];
    const bool is_used = std::ranges::any_of(passage.spots, [&site](Index spot) { return site.is_lived_on(spot); });
    if (doorway.node >= 0 || (is_used && !passage.is_gap)) storey.doorways.push_back(doorway);
    if (!is_used) return;
    if (passage.is_gap && site.habitat.is_enclosed)
        storey.gaps.push_back({(doorway.from + doorway.to) / 2.0, glm::distance(doorway.from, doorway.to)});
    if (!leads_outdoors(site, passage)) return;
    const Vec2 beyond = unit_or(doorway.to - doorway.from, {1, 0}) * site.field.cell();
    storey.blocks.push_back(fence_along(doorway.from - beyond, doorway.to + beyond, doorway.sill - kHighestRiser,
                                        doorway.sill + doorway.height));
}

/// One for all the storeys, which also closes the cracks that are too fine for the field.
void fence_in(std::vector<SceneStorey>& storeys) {
    std::vector<Area> buildings;
    for (const SceneStorey& storey : storeys)
        std::ranges::copy(storey.enclosure.buildings, std::back_inserter(buildings));
    for (const auto& [ring, holes] : filled(buildings)) {
        for (std::size_t i = 0; i < ring.size(); ++i)
            storeys.front().blocks.push_back(
                fence_along(ring[i], ring[(i + 1) % ring.size()], storeys.front().lowest - 1, storeys.back().ceiling));
    }
}

}  // namespace

bool is_within_reach(const Survey& survey, Vec3 place) {
    const Index storey = storey_at(survey.storeys, place.z);
    const HeightMap& ground = survey.storeys[storey].ground;
    const std::optional<std::size_t> cell = ground.cell_at(Vec2{place});
    return cell && place.z >= ground.heights[*cell] - ground.cell - 0.02 &&
           place.z <= survey.highest[storey][*cell] + 0.02;
}

bool is_within_reach(const Survey& survey, const Slab& slab) {
    const Index storey = storey_at(survey.storeys, slab.top);
    const HeightMap& ground = survey.storeys[storey].ground;
    const Bounds bounds = bounds_of(slab.area.outline);
    const double step = 3 * ground.cell;
    const glm::ivec2 count = glm::ivec2{bounds.size() / step} + 1;
    for (int i = 0; i < count.x * count.y; ++i) {
        const Vec2 point = bounds.low + bounds.size() * (Vec2{i % count.x, i / count.x} + 0.5) / Vec2{count};
        const std::optional<std::size_t> cell = ground.cell_at(point);
        if (cell && slab.top >= ground.heights[*cell] - 0.005 && slab.top <= survey.highest[storey][*cell] + 0.005 &&
            slab.area.contains(point))
            return true;
    }
    return false;
}

Survey survey_of(const Soup& soup, const Sorting& sorting, const std::vector<StartArea>& starts, double top,
                 const Pace& pace) {
    const Site site = best_site(soup, sorting, starts, top, pace.part(0, 0.7));
    Survey survey;
    if (site.habitat.area == 0) return survey;
    survey.ground = find_storeys(site, survey.storeys);
    pace.reach(0.8);
    find_spaces(site, survey.storeys);
    for (SceneStorey& storey : survey.storeys) survey.highest.push_back(find_ground(site, storey));
    pace.reach(0.9);
    for (const Passage& passage : site.passages) add_passage(site, passage, survey.storeys);
    fence_in(survey.storeys);
    survey.flights = flights_in(site, survey.storeys);
    for (Index i = 0; i < survey.storeys.size(); ++i)
        add_wells_to_spaces(survey.flights, i, site.field.cell(), survey.storeys[i]);
    survey.recesses = recesses_in(site);
    return survey;
}

}  // namespace scurry::baking
