#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "core/analysis/checks/checks.h"
#include "core/analysis/checks/door_sites.h"
#include "core/analysis/checks/shut_leaves.h"
#include "core/level/lookup.h"
#include "core/level/scene/fitting.h"
#include "core/level/scene/sorting/roles.h"

namespace scurry::checks {
namespace {

/// Where the author has drawn rooms, a space outside them is an attic, a shaft or a neighbour's. A small one always is.
bool counts_as_room(const Building& building, std::size_t floor, const Place& place) {
    constexpr double kLargestShaft = 2;
    if (place.listed) return true;
    const auto lists_rooms = [](const Floor& each) { return !each.rooms.empty(); };
    return place.area.size() > kLargestShaft && (building.shell(floor).room_at(place.middle) != nullptr ||
                                                 std::ranges::none_of(building.level().floors, lists_rooms));
}

/// The building's spaces and each storey's outdoors, grouped by the doors, stairs and elevators between them.
class Wings {
public:
    explicit Wings(const Building& building) : building_(building), ground_(ground_floor(building.level())) {
        std::size_t count = building.floor_count();
        for (std::size_t floor = 0; floor < building.floor_count(); ++floor)
            count += building.shell(floor).spaces().size();
        parents_.resize(count);
        std::iota(parents_.begin(), parents_.end(), 0);
        const Layout& layout = building.layout();
        for (const DoorSite& site : layout.doors) {
            const HungDoor& door = *site.hung;
            if (door.leads_outdoors || (door.on_left != kNoSpace && door.on_right != kNoSpace))
                join(of(site.floor, door.on_left), of(site.floor, door.on_right));
        }
        for (const Stairway& stairs : layout.stairways)
            join(at(stairs.lower, Vec2{stairs.foot}), at(stairs.upper, Vec2{stairs.head}));
        for (const Furnishing& item : layout.furnishings) {
            if (item.role == Role::elevator) join_by_elevator(item);
        }
        join_ways_out();
    }

    /// `kNoSpace` is that storey's outdoors.
    std::size_t of(std::size_t floor, SpaceIndex own) {
        const SpaceIndex space = building_.world().spaces().numbered(floor, own);
        return root_of(space == kNoSpace ? floor : building_.floor_count() + static_cast<std::size_t>(space));
    }
    bool is_sealed(std::size_t floor, SpaceIndex own) { return of(floor, own) != of(ground_, kNoSpace); }

private:
    std::size_t root_of(std::size_t member) {
        while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
        return member;
    }
    std::size_t at(std::size_t floor, Vec2 point) { return of(floor, building_.shell(floor).space_at(point)); }
    void join(std::size_t a, std::size_t b) { parents_[std::max(a, b)] = std::min(a, b); }

    /// It serves each storey that it rises to, or ends just under.
    void join_by_elevator(const Furnishing& item) {
        constexpr double kJustUnder = 1;
        const Vec2 point = item.authored.pos;
        for (std::size_t floor = 0; floor < building_.floor_count(); ++floor) {
            const Shell& shell = building_.shell(floor);
            const double rise = shell.elevation() - item.z;
            if (rise > 0 && rise < item.form->hull.max.z + kJustUnder && shell.space_at(point) != kNoSpace)
                join(at(item.floor, point), at(floor, point));
        }
    }

    /// A basement's outer door leads to the land. So does the largest part of the ground floor, with or without one.
    void join_ways_out() {
        const Shell& ground = building_.shell(ground_);
        for (std::size_t floor = 0; floor < building_.floor_count(); ++floor) {
            if (building_.shell(floor).elevation() <= ground.elevation())
                join(of(floor, kNoSpace), of(ground_, kNoSpace));
        }
        std::map<std::size_t, double> sizes;
        for (std::size_t i = 0; i < ground.spaces().size(); ++i) {
            const auto space = static_cast<SpaceIndex>(i);
            if (!building_.is_shut_in(ground_, space)) sizes[of(ground_, space)] += ground.spaces()[i].size();
        }
        const auto largest = std::ranges::max_element(sizes, {}, [](const auto& wing) { return wing.second; });
        if (largest != sizes.end()) join(largest->first, of(ground_, kNoSpace));
    }

    const Building& building_;
    std::size_t ground_;
    std::vector<std::size_t> parents_;
};

struct SealedRoom {
    std::size_t floor = 0;
    const Place* place = nullptr;
};

Fix add_door(const Building& building, Wings& wings, const SealedRoom& room) {
    const auto leads_out = [&](SpaceIndex left, SpaceIndex right) {
        const SpaceIndex own = room.place->space;
        const SpaceIndex beyond = left == own ? right : left;
        return (left == own || right == own) && beyond != kNoSpace && !wings.is_sealed(room.floor, beyond);
    };
    const Bounds around =
        bounds_of(building.shell(room.floor).spaces()[static_cast<std::size_t>(room.place->space)].outline).grown(1);
    for (const Wall& wall : building.level().floors[room.floor].walls) {
        if (wall.arc != 0 || !Bounds::of(wall.from, wall.to).grown(wall.thickness).overlaps(around)) continue;
        Door door{.wall = wall.id};
        const std::optional<double> offset = clear_offset_for(building, room.floor, wall, door, leads_out);
        if (!offset) continue;
        door.offset = *offset;
        return {"Add a door", [floor = room.floor, door](Level& level) {
                    IdSet taken = ids_in(level);
                    level.floors[floor].doors.emplace_back(door).id = claim_id(taken, "door");
                }};
    }
    return {};
}

/// All at once, since each marking bakes the scene again.
Fix mark_as_doors(const SceneSource& source, const std::vector<ShutLeaf>& leaves) {
    std::vector<std::string> keys;
    keys.reserve(leaves.size());
    for (const ShutLeaf& leaf : leaves) keys.push_back(source.nodes[leaf.node].key);
    return {keys.size() == 1 ? "Mark it as a door" : fmt::format("Mark all {} such nodes as doors", keys.size()),
            [keys](Level& level) {
                Level marked = level;
                if (!marked.scene) return;
                std::vector<NodeMark>& marks = marked.scene->marks;
                for (const std::string& key : keys) {
                    const auto mark = std::ranges::find(marks, key, &NodeMark::node);
                    (mark != marks.end() ? *mark : marks.emplace_back(NodeMark{key})).role = NodeRole::door;
                }
                level = fit_scene(marked).value_or(level);
            }};
}

/// Where a node that looks like a door shuts that wing off, the finding says so.
void blame_a_leaf(const Level& level, Wings& wings, std::size_t wing, const std::vector<ShutLeaf>& leaves,
                  Finding& finding) {
    const auto leaf = std::ranges::find_if(leaves, [&](const ShutLeaf& one) {
        return (wings.of(one.floor, one.on_left) == wing) != (wings.of(one.floor, one.on_right) == wing);
    });
    if (leaf == leaves.end() || !level.scene) return;
    const SceneSource& source = *level.scene->source;
    finding.message += fmt::format(". \"{}\" looks like a door, but is solid until it is marked as one",
                                   baking::plain_name(source.nodes[leaf->node].name));
    finding.fix = mark_as_doors(source, leaves);
}

}  // namespace

void sealed_rooms(const Building& building, Findings& findings) {
    Wings wings{building};
    std::map<std::size_t, std::vector<SealedRoom>> sealed;
    for (std::size_t floor = 0; floor < building.floor_count(); ++floor) {
        for (const Place& place : building.places(floor)) {
            if (wings.is_sealed(floor, place.space) && counts_as_room(building, floor, place))
                sealed[wings.of(floor, place.space)].push_back({floor, &place});
        }
    }
    const std::vector<ShutLeaf> leaves = sealed.empty() ? std::vector<ShutLeaf>{} : shut_leaves_in(building);
    for (auto& [wing, rooms] : sealed) {
        std::ranges::stable_sort(rooms, std::greater{}, [](const SealedRoom& room) { return room.place->area.size(); });
        const auto& [floor, place] = rooms.front();
        Fix fix;
        for (std::size_t i = 0; i < rooms.size() && !fix.apply; ++i) fix = add_door(building, wings, rooms[i]);
        const std::string subject = rooms.size() == 1
                                        ? place->name + " has"
                                        : fmt::format("{} and {} more {} have", place->name, rooms.size() - 1,
                                                      rooms.size() == 2 ? "room" : "rooms");
        findings.push_back({"sealed_room", place->id, floor, place->middle,
                            subject + " no door or stairs to the rest of the building", fix});
        blame_a_leaf(building.level(), wings, wing, leaves, findings.back());
    }
}

}  // namespace scurry::checks
