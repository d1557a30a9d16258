#include "core/generate/furnish.h"

#include "core/generate/groups.h"

namespace scurry::generator {
namespace {

using namespace groups;

/// Places the first of the groups that fits.
bool put_one_of(Interior& room, Spot spot, std::initializer_list<Group> choices) {
    return std::ranges::any_of(choices, [&](const Group& group) { return room.put_by_wall(group, spot); });
}

void add_plants(Interior& room, int count) {
    for (int i = 0; i < count; ++i) {
        const double width = rounded(room.random().between(0.45, 0.7), 20);
        room.put_by_wall(ornament("plant", {width, width, 2 * width}), Spot::corner);
    }
}

void add_rug(Interior& room) {
    if (!room.put_in_the_open(rug({1.8, 1.2}, room.random()))) room.put_in_the_open(rug({1.3, 0.7}, room.random()));
}

void add_table(Interior& room, int most_a_side, std::string_view chair) {
    for (int count = most_a_side; count > 0; --count) {
        Group table = table_and_chairs(count, chair, room.random());
        // Room to draw the chairs back.
        const Bounds taken = table.bounds();
        table.with_access(taken.low, {taken.high.x, taken.low.y - 0.35});
        table.with_access(taken.high, {taken.low.x, taken.high.y + 0.35});
        if (room.put_in_the_open(table)) return;
    }
    room.put_in_the_open(table_and_chairs(1, chair, room.random()));
}

void add_seating(Interior& room) {
    Random& random = room.random();
    if (put_one_of(room, Spot::middle, {lounge(true, random), lounge(false, random)})) return;
    put_one_of(room, Spot::middle, {sofa_and_table(random), sofa(room.random()), piece("armchair")});
}

void add_bed(Interior& room, double width) {
    Random& random = room.random();
    if (put_one_of(room, Spot::middle, {double_bed(width, random), double_bed(1.4, random)})) return;
    room.put_by_wall(single_bed(random), Spot::corner);
}

Color unit_colour(Random& random) {
    return Color::hex(one_of(std::array{0x93ab98U, 0xefe8d8U, 0x7f98adU, 0xd9c39aU}, random));
}

void add_kitchen_units(Interior& room) {
    const Color color = unit_colour(room.random());
    if (room.put_by_wall(corner_kitchen(color).line_up("fridge").used(), Spot::left_corner)) return;
    if (room.put_by_wall(corner_kitchen(color), Spot::left_corner)) {
        put_one_of(room, Spot::corner, {kitchen_run({"fridge", "counter"}, color), piece("fridge")});
        return;
    }
    if (room.put_by_wall(kitchen_run({"fridge", "counter", "kitchen_sink", "counter", "cooker"}, color), Spot::corner))
        return;
    put_one_of(room, Spot::window,
               {kitchen_run({"counter", "kitchen_sink", "counter"}, color), kitchen_run({"kitchen_sink"}, color)});
    put_one_of(room, Spot::corner, {kitchen_run({"counter", "cooker"}, color), piece("cooker")});
    room.put_by_wall(piece("fridge"), Spot::corner);
}

void add_balls(Interior& room, int count) {
    for (int i = 0; i < count; ++i) {
        if (!room.put_in_the_open(ornament("ball"))) room.put_by_wall(ornament("ball"), Spot::middle);
    }
}

void furnish_living_room(Interior& room) {
    add_seating(room);
    room.put_by_wall(piece("bookcase"), Spot::corner);
    room.put_by_wall(reading_corner(room.random()), Spot::corner);
    if (room.area() > 24) room.put_by_wall(piece("drawers").topped_with("table_lamp"), Spot::middle);
    if (room.area() > 36) {
        room.put_by_wall(desk_and_chair(room.random()), Spot::window);
        room.put_by_wall(row_of("bookcase", 3), Spot::middle);
    }
    add_plants(room, 2);
}

void furnish_open_plan(Interior& room, bool with_bed) {
    add_kitchen_units(room);
    if (with_bed) {
        put_one_of(room, Spot::corner, {double_bed(1.4, room.random()), single_bed(room.random())});
        room.put_by_wall(piece("closet"), Spot::corner);
    }
    if (with_bed || !room.put_by_wall(lounge(true, room.random()), Spot::corner))
        put_one_of(room, Spot::corner, {sofa_and_table(room.random()), sofa(room.random())});
    add_table(room, 2, "chair");
    room.put_by_wall(piece("bookcase"), Spot::corner);
    add_plants(room, 2);
    add_balls(room, 1);
}

void furnish_kitchen(Interior& room) {
    add_kitchen_units(room);
    add_table(room, 2, "chair");
    room.put_by_wall(piece("counter").coloured(Color::hex(0xefe8d8)).topped_with("plant", {0.3, 0.3, 0.35}),
                     Spot::corner);
    room.put_by_wall(ornament("bin"), Spot::corner);
    room.put_by_wall(ornament("crate").named("Vegetable crate"), Spot::corner);
}

void furnish_dining_room(Interior& room) {
    add_table(room, 3, "chair");
    room.put_by_wall(piece("drawers", {1.4, 0.45, 0.85}).named("Sideboard"), Spot::middle);
    add_plants(room, 2);
}

void furnish_bedroom(Interior& room, double bed_width) {
    add_bed(room, bed_width);
    put_one_of(room, Spot::corner, {piece("closet"), piece("wardrobe", {0.9, 0.55, 2})});
    room.put_by_wall(piece("drawers"), Spot::middle);
    if (room.area() > 17) room.put_by_wall(reading_corner(room.random()), Spot::corner);
    if (room.area() > 21) room.put_by_wall(piece("wardrobe"), Spot::corner);
    if (room.area() > 24) room.put_by_wall(desk_and_chair(room.random()), Spot::window);
    add_rug(room);
    add_plants(room, 1);
}

void furnish_child_room(Interior& room) {
    room.put_by_wall(single_bed(room.random()), Spot::corner);
    room.put_by_wall(piece("wardrobe"), Spot::corner);
    room.put_by_wall(desk_and_chair(room.random()), Spot::window);
    room.put_by_wall(ornament("ball"), Spot::corner);
    room.put_by_wall(piece("bookcase", {0.9, 0.32, 1.15}), Spot::middle);
    add_rug(room);
}

void furnish_playroom(Interior& room) {
    room.put_by_wall(sofa(room.random()), Spot::middle);
    room.put_by_wall(piece("bookcase", {0.9, 0.32, 1.15}), Spot::corner);
    room.put_by_wall(crates(room.random()), Spot::corner);
    room.put_by_wall(piece("tv_stand"), Spot::middle);
    add_rug(room);
    add_balls(room, 2);
}

void furnish_study(Interior& room) {
    room.put_by_wall(desk_and_chair(room.random()), Spot::window);
    put_one_of(room, Spot::corner, {row_of("bookcase", 2), piece("bookcase")});
    room.put_by_wall(reading_corner(room.random()), Spot::corner);
    room.put_by_wall(piece("filing_cabinet"), Spot::corner);
    if (room.area() > 15) room.put_by_wall(sofa(room.random()), Spot::middle);
    add_rug(room);
    add_plants(room, 1);
}

void furnish_bathroom(Interior& room, Purpose purpose) {
    const bool with_bath = purpose != Purpose::toilet;
    const bool roomy = purpose == Purpose::bathroom || room.area() > 6;
    if (with_bath && roomy) room.put_by_wall(piece("bath"), Spot::window);
    room.put_by_wall(piece("toilet"), roomy ? Spot::middle : Spot::corner);
    room.put_by_wall(basin_and_cabinet(), roomy ? Spot::middle : Spot::corner);
    if (with_bath && !roomy) room.put_by_wall(piece("bath", {1.4, 0.7, 0.7}), Spot::corner);
    if (roomy) room.put_by_wall(piece("drawers", {0.7, 0.4, 0.85}), Spot::corner);
    room.put_by_wall(ornament("bin"), Spot::corner);
    if (roomy) room.put_in_the_open(rug({0.9, 0.55}, room.random()).named("Bath mat"));
}

void furnish_closet(Interior& room) {
    put_one_of(room, Spot::corner, {piece("closet"), piece("closet", {0.9, 0.5, 2.1})});
    put_one_of(room, Spot::corner, {piece("closet", {0.9, 0.5, 2.1}), ornament("crate")});
}

void furnish_laundry(Interior& room) {
    put_one_of(room, Spot::corner, {row_of("washing_machine", 2), piece("washing_machine")});
    room.put_by_wall(piece("kitchen_sink"), Spot::window);
    room.put_by_wall(piece("closet"), Spot::corner);
    room.put_by_wall(ornament("crate").named("Laundry basket"), Spot::corner);
}

void furnish_store(Interior& room) {
    for (int i = 0; i <= room.area() / 8; ++i) {
        put_one_of(room, Spot::corner, {row_of("bookcase", 2), piece("bookcase")});
        room.put_by_wall(crates(room.random()), i % 2 == 0 ? Spot::corner : Spot::middle);
    }
    if (room.area() > 12) {
        room.put_by_wall(piece(one_of(std::array{"wardrobe", "drawers", "armchair"}, room.random())), Spot::middle);
        room.put_in_the_open(crates(room.random()));
    }
}

void furnish_workshop(Interior& room) {
    Group bench = ornament("table", {1.8, 0.7, 0.9}).named("Workbench").add("stool", {0.9, -0.95}).used();
    room.put_by_wall(bench, Spot::middle);
    room.put_by_wall(piece("counter"), Spot::corner);
    furnish_store(room);
}

void furnish_hall(Interior& room, bool at_home) {
    const double length = std::max(room.size().x, room.size().y);
    if (at_home) {
        room.put_by_wall(piece("drawers", {0.9, 0.35, 0.85}).named("Hall chest"), Spot::middle);
        room.put_in_the_open(rug({2.2, 0.7}, room.random()).named("Runner"));
    }
    for (int i = 0; i < std::min(length / 12 - 0.5, 4.0); ++i) room.put_by_wall(piece("bench"), Spot::middle);
    add_plants(room, at_home ? 1 : 3);
}

void furnish_office(Interior& room) {
    Random& random = room.random();
    if (random.chance(0.5) || !room.put_by_wall(manned_desk(random), Spot::window)) {
        room.put_by_wall(desk_and_chair(random), Spot::window);
        room.put_by_wall(desk_and_chair(random), Spot::middle);
    }
    room.put_by_wall(row_of("filing_cabinet", 1 + random.below(3)), Spot::corner);
    room.put_by_wall(piece("bookcase"), Spot::middle);
    if (room.area() > 21) room.put_by_wall(sofa_and_table(random), Spot::middle);
    room.put_by_wall(ornament("bin"), Spot::corner);
    add_plants(room, 1);
}

void furnish_open_office(Interior& room) {
    Random& random = room.random();
    if (!room.put_in_rows(desk_island(random), 0.85)) room.put_in_the_open(desk_island(random));
    for (int i = 0; i < room.area() / 30; ++i) {
        room.put_by_wall(desk_and_chair(random), Spot::window);
        room.put_by_wall(row_of("filing_cabinet", 3), Spot::middle);
    }
    room.put_by_wall(row_of("bookcase", 2), Spot::middle);
    room.put_by_wall(ornament("bin"), Spot::corner);
    add_plants(room, 3);
}

void furnish_meeting_room(Interior& room) {
    add_table(room, 4, "office_chair");
    room.put_by_wall(ornament("tv_stand").named("Screen"), Spot::middle);
    add_plants(room, 2);
}

void furnish_reception(Interior& room) {
    put_one_of(room, Spot::middle, {manned_desk(room.random()), desk_and_chair(room.random())});
    put_one_of(room, Spot::middle, {sofa_and_table(room.random()), sofa(room.random()), piece("bench")});
    room.put_by_wall(piece("filing_cabinet"), Spot::corner);
    add_plants(room, 3);
}

void furnish_kitchenette(Interior& room) {
    const Color color = unit_colour(room.random());
    put_one_of(room, Spot::corner,
               {kitchen_run({"fridge", "counter", "kitchen_sink", "counter"}, color),
                kitchen_run({"kitchen_sink", "counter"}, color)});
    add_table(room, 3, "chair");
    room.put_by_wall(ornament("bin"), Spot::corner);
    add_plants(room, 1);
    add_balls(room, 1);
}

void furnish_washroom(Interior& room) {
    put_one_of(room, Spot::corner, {cubicles(3), cubicles(2), piece("toilet")});
    put_one_of(room, Spot::middle, {basin_and_cabinet().line_up("sink").used(), basin_and_cabinet()});
    room.put_by_wall(ornament("bin"), Spot::corner);
}

void furnish_archive(Interior& room) {
    room.put_in_rows(shelves_back_to_back(), 1.4);
    for (int i = 0; i <= room.area() / 14; ++i) {
        room.put_by_wall(row_of("filing_cabinet", 3), Spot::corner);
        room.put_by_wall(crates(room.random()), Spot::middle);
    }
}

}  // namespace

void furnish(Interior& room, Purpose purpose) {
    switch (purpose) {
        case Purpose::hall:
            return furnish_hall(room, true);
        case Purpose::studio:
            return furnish_open_plan(room, true);
        case Purpose::living_kitchen:
            return furnish_open_plan(room, false);
        case Purpose::living:
            return furnish_living_room(room);
        case Purpose::dining:
            return furnish_dining_room(room);
        case Purpose::kitchen:
            return furnish_kitchen(room);
        case Purpose::main_bedroom:
            return furnish_bedroom(room, 1.8);
        case Purpose::bedroom:
            return furnish_bedroom(room, 1.6);
        case Purpose::child_room:
            return furnish_child_room(room);
        case Purpose::study:
            return furnish_study(room);
        case Purpose::playroom:
            return furnish_playroom(room);
        case Purpose::bathroom:
        case Purpose::en_suite:
        case Purpose::toilet:
            return furnish_bathroom(room, purpose);
        case Purpose::closet:
            return furnish_closet(room);
        case Purpose::laundry:
            return furnish_laundry(room);
        case Purpose::store:
            return furnish_store(room);
        case Purpose::workshop:
            return furnish_workshop(room);
        case Purpose::corridor:
            return furnish_hall(room, false);
        case Purpose::reception:
            return furnish_reception(room);
        case Purpose::open_office:
            return furnish_open_office(room);
        case Purpose::office:
            return furnish_office(room);
        case Purpose::meeting:
            return furnish_meeting_room(room);
        case Purpose::kitchenette:
            return furnish_kitchenette(room);
        case Purpose::washroom:
            return furnish_washroom(room);
        case Purpose::archive:
            return furnish_archive(room);
    }
}

}  // namespace scurry::generator
