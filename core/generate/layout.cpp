#include "core/generate/layout.h"

#include "core/generate/wings.h"

// Whole decimetres until the last step. In a wing's frame its hall runs along +x from the origin.
namespace scurry::generator {
namespace {

constexpr int kDoorway = 16;  ///< The wall that a door and its switch need.
constexpr int kPorchDepth = 12;
constexpr int kMostRoomsWithoutHall = 3;
constexpr int kLengthForStairs = 12;
constexpr int kShortestOverhang = 10;  ///< Of a main room past the rooms beside it.

/// The least sizes of a building that has no hall.
struct MainRoom {
    Purpose purpose = Purpose::studio;
    int half_width = 0;
    int length = 0;
    int depth_beside = 0;  ///< Of the other rooms.
};

MainRoom main_room_for(const BuildingOptions& options) {
    const int depth = options.rooms == 2 ? 30 : 38;
    if (options.style == BuildingStyle::office)
        return {.purpose = Purpose::open_office, .half_width = 34, .length = 84, .depth_beside = depth + 12};
    return {.purpose = options.rooms == kMostRoomsWithoutHall ? Purpose::living_kitchen : Purpose::studio,
            .half_width = options.storeys() > 1 ? 29 : 27,
            .length = 70,
            .depth_beside = depth};
}

/// One side of a hall.
struct Flank {
    Pose frame;
    int sign = 1;  ///< Of y on this side.
    int edge = 0;  ///< Half the hall's width.
    int hall = 0;

    /// `near` and `far` are measured from the edge of the hall.
    Bounds box(int from, int to, int near, int far) const {
        return placed(Bounds::of(Vec2(from, sign * (edge + near)), Vec2(to, sign * (edge + far))), frame);
    }
    Pose facing_hall(double along, double out) const {
        return {frame.to_world({along, sign * (edge + out)}), wrap_degrees(frame.yaw + (sign > 0 ? 0 : 180))};
    }
};

/// How a row of rooms ends.
struct RowEnd {
    int length = 0;
    int hall_needed = 0;           ///< To reach its last door.
    std::optional<int> wide_room;  ///< Its last space, if that may take over the end of the hall.
    int last_start = 0;
};

class Surveyor {
public:
    Surveyor(const BuildingOptions& options, Random& random)
        : options_(options), random_(random), hand_(random.chance(0.5) ? 1 : -1) {}

    Layout survey() {
        const Pose northward{.yaw = 90};
        if (options_.rooms <= kMostRoomsWithoutHall) {
            add_main_room(northward);
        } else {
            wings_ = plan_wings(options_, random_);
            add_wing(wings_[0], northward, kOutside);
        }
        return std::move(layout_);
    }

private:
    bool is_office() const { return options_.style == BuildingStyle::office; }

    int add_space(Purpose purpose, const Bounds& box, int entered_from) {
        layout_.spaces.push_back({purpose, {box}, entered_from});
        return static_cast<int>(layout_.spaces.size()) - 1;
    }

    int add_suite(const Suite& suite, const Flank& flank, int at, int depth) {
        const int end = at + suite.width;
        const int main = add_space(suite.purpose, flank.box(at, end, 0, depth + suite.jut), flank.hall);
        if (!suite.annex) return main;
        const int split = depth * 2 / 5 + 1;
        add_space(suite.annex->outer, flank.box(end, end + kAnnexWidth, split, depth), main);
        add_space(suite.annex->inner, flank.box(end, end + kAnnexWidth, 0, split),
                  suite.annex->inner == Purpose::closet ? main : flank.hall);
        return main;
    }

    /// The flight climbs away from the hall to a landing, and a passage beside it leads back.
    void add_stair_bay(const Flank& flank, int from, int to, int depth) {
        layout_.spaces[flank.hall].pieces.push_back(flank.box(from, to, 0, depth));
        const Vec2 half = flight_size(options_.style) * 5.0;
        StairSite site{flank.hall, flank.facing_hall(from + 1.1 + half.x, 1 + half.y), flank.sign};
        if (is_office()) site.elevator = flank.facing_hall(to - 9.6, 9.5);
        layout_.stairs.push_back(site);
    }

    RowEnd add_row(const Row& row, const Flank& flank) {
        RowEnd end;
        for (const Slot& slot : row.slots) {
            const int at = end.length;
            end = {.length = at + slot.length(), .hall_needed = at + slot.length(), .last_start = at};
            if (slot.kind == Slot::Kind::stairs) {
                add_stair_bay(flank, at, end.length, row.depth);
            } else if (slot.kind == Slot::Kind::wing) {
                const Vec2 mouth = flank.facing_hall(at + slot.length() / 2.0, 0).pos;
                add_wing(wings_[slot.wing], {mouth, flank.frame.yaw + 90 * flank.sign}, flank.hall);
            } else {
                const int space = add_suite(slot.suite, flank, at, row.depth);
                if (slot.suite.annex && slot.suite.annex->inner != Purpose::closet) continue;
                end.hall_needed = at + kDoorway;
                if (!slot.suite.annex && slot.suite.width >= 30) end.wide_room = space;
            }
        }
        return end;
    }

    /// Gives the end of the hall, past its last door, to the last room of `row`. Returns where the hall now ends.
    int cap_hall(const RowEnd& row, const RowEnd& other, const Flank& flank) {
        if (!row.wide_room || row.length < other.length) return std::max(row.length, other.length);
        std::vector<Bounds>& pieces = layout_.spaces[*row.wide_room].pieces;
        if (other.hall_needed <= row.last_start && row.last_start >= 2 * kDoorway) {
            pieces[0].add(flank.box(row.last_start, row.length, -2 * flank.edge, 0));
            return row.last_start;
        }
        const int needed = std::max(row.hall_needed, other.hall_needed);
        if (row.length - needed < kDoorway) return row.length;
        pieces.push_back(flank.box(needed, row.length, -2 * flank.edge, 0));
        return needed;
    }

    void add_wing(const Wing& wing, const Pose& frame, int entered_from) {
        const int hall = add_space(is_office() ? Purpose::corridor : Purpose::hall, {}, entered_from);
        const Flank first{frame, hand_, wing.hall_width / 2, hall};
        const Flank second{frame, -hand_, wing.hall_width / 2, hall};
        const RowEnd first_end = add_row(wing.rows[0], first);
        const RowEnd second_end = add_row(wing.rows[1], second);
        const bool first_caps = first_end.wide_room && first_end.length >= second_end.length;
        const int length =
            first_caps ? cap_hall(first_end, second_end, first) : cap_hall(second_end, first_end, second);

        const bool flanked = std::ranges::all_of(wing.rows, [](const Row& row) {
            return row.slots.size() > 1 && row.slots[0].kind == Slot::Kind::suite && row.slots[0].suite.width >= 38;
        });
        const bool porch = entered_from == kOutside && flanked && random_.chance(0.65);
        layout_.spaces[hall].pieces[0] = first.box(porch ? kPorchDepth : 0, length, -wing.hall_width, 0);
    }

    /// The smallest buildings are one room, with the others off one side of it and the stairs along its far wall.
    void add_main_room(const Pose& frame) {
        const bool stairs = options_.storeys() > 1;
        const MainRoom room = main_room_for(options_);
        const Flank flank{frame, hand_, room.half_width + random_.below(4), 0};
        add_space(room.purpose, {}, kOutside);
        int at = 0;
        for (const Suite& suite : programme_without_hall(options_.style, options_.rooms - 1, random_)) {
            add_suite(suite, flank, at, room.depth_beside);
            at += suite.width;
        }
        const int for_stairs = stairs ? kLengthForStairs : 0;
        const int wanted = room.length + random_.below(12) + for_stairs;
        const int length = wanted - at < kShortestOverhang ? at + for_stairs : wanted;
        layout_.spaces[0].pieces[0] = flank.box(0, length, -2 * flank.edge, 0);
        if (!stairs) return;
        StairSite site{0, flank.facing_hall(length - 1.1 - kFlightWidth * 5, -flank.edge), -flank.sign};
        if (is_office()) site.elevator = Flank{frame, -hand_, flank.edge}.facing_hall(length - 34, -9.6);
        layout_.stairs.push_back(site);
    }

    const BuildingOptions& options_;
    Random& random_;
    int hand_;  ///< Mirrors the plan.
    std::vector<Wing> wings_;
    Layout layout_;
};

}  // namespace

Layout lay_out(const BuildingOptions& options) {
    Random random = Random::stream(options.seed, "layout");
    Layout layout = Surveyor{options, random}.survey();
    for (Space& space : layout.spaces) {
        for (Bounds& piece : space.pieces) piece = {piece.low / 10.0 + 0.0, piece.high / 10.0 + 0.0};
    }
    for (StairSite& site : layout.stairs) {
        site.flight.pos /= 10.0;
        if (site.elevator) site.elevator->pos /= 10.0;
    }
    return layout;
}

}  // namespace scurry::generator
