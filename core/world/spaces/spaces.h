#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/world/solids/solids.h"

namespace scurry {

/// A door or a hole in a wall, as seen from one of the two spaces that it joins.
struct Doorway {
    Vec2 centre{0};
    Vec2 through{1, 0};  ///< Toward the other space.
    double half_depth = 0;
    double half_width = 0;
    SpaceIndex leads_to = kNoSpace;
    double headroom = 0;   ///< As it stands now.
    std::size_t door = 0;  ///< Among the layout's.

    bool admits(const Physique& body) const { return half_width > body.radius && headroom >= body.headroom; }
};

/// Stairs between two storeys, as seen from one of them.
struct StairEnd {
    Name stairs = 0;
    Vec3 near{0};  ///< Each end, at the height of its floor.
    Vec3 far{0};
    Vec2 onward{1, 0};   ///< Straight on from the far end.
    double landing = 0;  ///< The floor beyond either end is no further from it than this.
    SpaceIndex starts_in = kNoSpace;
    SpaceIndex leads_to = kNoSpace;
};

/// How a sound gets from one place to another.
struct Earshot {
    double distance = 0;
    bool other_room = false;
};

/// The spaces of the whole building, numbered storey by storey, and what joins them. They come from the structure
/// alone, so moving furniture changes none.
class Spaces {
public:
    explicit Spaces(const Layout& layout);

    /// Returns whether that changed anything.
    bool swing(std::size_t door, double angle);

    SpaceIndex at(std::size_t floor, Vec2 point) const { return numbered(floor, shells_[floor]->space_at(point)); }
    /// The building's number for one of a shell's spaces.
    SpaceIndex numbered(std::size_t floor, SpaceIndex own) const {
        return own == kNoSpace ? kNoSpace : first_[floor] + own;
    }
    /// In square metres.
    double size_of(SpaceIndex space) const { return spaces_[static_cast<std::size_t>(space)].size; }
    std::span<const Doorway> doorways_of(SpaceIndex space) const;
    std::span<const StairEnd> stairs_from(std::size_t floor) const { return stairs_[floor]; }
    /// The doors whose sills are within a flight's last steps of that place, as `Shell::doors_near` has them.
    template <class Visit>
    void visit_doors_near(Vec3 place, Visit visit) const {
        constexpr double kLastSteps = 1.3;
        for (const auto& shell : shells_) {
            if (place.z < shell->lowest() - kLastSteps || place.z > shell->heights().high) continue;
            for (const Grid::Item i : shell->doors_near(Vec2{place})) {
                if (std::abs(shell->doors()[i].z - place.z) < kLastSteps) visit(shell->doors()[i]);
            }
        }
    }
    /// For each space: no doors or stairs lead from it to the outdoors, to the largest part of its own storey, or to
    /// that of the ground storey.
    std::vector<bool> without_way_out() const;

    /// Inside the walls of any storey near that height, as one is on stairs that rise past the storey that they stand
    /// on.
    bool indoors(Vec3 place) const;
    /// From the lowest storey's to the highest one's.
    Heights elevations() const { return {shells_[upward_.front()]->elevation(), shells_[upward_.back()]->elevation()}; }
    /// The floors, from the lowest.
    std::span<const std::size_t> upward() const { return upward_; }
    /// The top of the building over that point; infinite outdoors.
    double roof_at(Vec2 point) const;
    /// Walls and doors make rooms. Two of the author's rooms in one space count as one unless a wall is in between.
    bool same_room(const Solids& solids, std::size_t floor, Vec3 a, Vec3 b) const;
    /// Between storeys a sound goes by their stairwells and holes. None where there is no such way.
    std::optional<Earshot> earshot(const Solids& solids, std::size_t ear_floor, Vec3 ear, std::size_t floor,
                                   Vec3 source) const;

private:
    struct Space {
        std::size_t floor = 0;
        double size = 0;
        bool leads_out = false;  ///< By a door or by stairs.
        std::vector<Doorway> doorways;
    };

    Space& space(SpaceIndex index) { return spaces_[static_cast<std::size_t>(index)]; }
    void add_door(std::size_t index);
    void add_stairs(const Stairway& stairway);
    /// The spaces that its doors and stairs lead to.
    void add_neighbours(std::size_t index, std::vector<std::size_t>& list) const;

    std::vector<std::shared_ptr<const Shell>> shells_;
    std::vector<std::size_t> upward_;
    std::vector<DoorSite> doors_;
    std::vector<double> angles_;
    std::vector<SpaceIndex> first_;              ///< For each floor.
    std::vector<std::vector<StairEnd>> stairs_;  ///< Likewise.
    std::vector<Space> spaces_;
};

}  // namespace scurry
