#include "core/generate/groups.h"

#include "core/generate/purpose.h"

namespace scurry::generator::groups {
namespace {

constexpr double kRugPile = 0.01;

Color fabric(Random& random) {
    return Color::hex(one_of(std::array{0x4a7f86U, 0xc2664aU, 0x5f7fa6U, 0x7d9470U, 0xc9a04eU, 0x8d7b96U}, random));
}

Color rug_colour(Random& random) {
    return Color::hex(one_of(std::array{0xdba58aU, 0xb5c7aeU, 0xb3cadfU, 0xe0c58fU}, random));
}

/// Nobody leaves a chair quite straight.
double askew(double yaw, Random& random) {
    return yaw + std::round(random.peaked() * 12);
}

}  // namespace

Group piece(std::string_view kind, Vec3 size) {
    return Group{}.line_up(kind, size).used();
}

Group ornament(std::string_view kind, Vec3 size) {
    return Group{}.line_up(kind, size);
}

Group rug(Vec2 size, Random& random) {
    return ornament("rug", {size, kRugPile}).coloured(rug_colour(random));
}

Group crates(Random& random) {
    Group group;
    for (int count = 1 + random.below(3); count > 0; --count) {
        group.line_up("crate");
        if (random.chance(0.45)) group.topped_with("crate", {0.5, 0.4, 0.35});
    }
    return group;
}

Group lounge(bool with_armchair, Random& random) {
    Group group;
    group.add("tv_stand", {0, -0.21});
    group.add("rug", {0, -1.4}, 0, {2.1, 1.4, kRugPile}).coloured(rug_colour(random));
    group.add("coffee_table", {0, -1.45}).raised(kRugPile);
    group.add("sofa", {0, -2.6}, 180).coloured(fabric(random));
    group.with_access({-0.7, -0.43}, {0.7, -1.15});
    if (!with_armchair) return group;
    const double side = random.chance(0.5) ? 1 : -1;
    group.add("armchair", {side * 1.62, -1.4}, side * -100).coloured(fabric(random));
    return group.add("round_table", {side * 1.38, -2.55}).topped_with("table_lamp");
}

Group sofa(Random& random) {
    return piece("sofa").coloured(fabric(random));
}

Group sofa_and_table(Random& random) {
    Group group;
    group.add("sofa", {0, -0.45}).coloured(fabric(random));
    return group.add("coffee_table", {0, -1.6}).used();
}

Group reading_corner(Random& random) {
    return piece("armchair").coloured(fabric(random)).line_up("floor_lamp");
}

Group table_and_chairs(int chairs_a_side, std::string_view chair, Random& random) {
    const bool swivels = chair == "office_chair";
    const double pitch = swivels ? 0.8 : 0.62;
    const Vec3 size{rounded(pitch * chairs_a_side + 0.3, 100), swivels ? 1.1 : 0.9, 0.75};
    const double out = size.y / 2 + (swivels ? 0.37 : 0.29);
    Group group;
    group.add("table", {0, 0}, 0, size).topped_with("plant", {0.3, 0.3, 0.3});
    for (int i = 0; i < chairs_a_side; ++i) {
        const double x = (i - (chairs_a_side - 1) / 2.0) * pitch;
        group.add(chair, {x, out}, askew(0, random));
        group.add(chair, {x, -out}, askew(180, random));
    }
    return group;
}

Group double_bed(double width, Random& random) {
    Group group;
    group.line_up("bedside_table").topped_with("table_lamp");
    group.line_up("bed", {width, 2.1, 0.95}).coloured(fabric(random));
    group.line_up("bedside_table").topped_with("table_lamp");
    return group.with_access({0, -0.5}, {0.45, -1.9}).with_access({width + 0.45, -0.5}, {width + 0.9, -1.9});
}

Group single_bed(Random& random) {
    Group group;
    group.line_up("bed", {1, 2, 0.85}).coloured(fabric(random));
    return group.line_up("bedside_table").used().topped_with("table_lamp");
}

Group kitchen_run(std::initializer_list<std::string_view> kinds, Color color) {
    Group group;
    for (const std::string_view kind : kinds) {
        group.line_up(kind, kind == "counter" ? Vec3{0.8, 0.6, 0.9} : Vec3{0}).used();
        if (kind == "counter" || kind == "kitchen_sink") group.coloured(color);
    }
    return group;
}

Group corner_kitchen(Color color) {
    Group group;
    group.line_up("counter").coloured(color).line_up("kitchen_sink").coloured(color).used();
    group.line_up("counter", {0.6, 0.6, 0.9}).coloured(color);
    group.add("counter", {0.3, -0.8}, 90, {0.4, 0.6, 0.9}).coloured(color);
    group.add("cooker", {0.3, -1.3}, 90).used();
    return group.add("counter", {0.3, -1.9}, 90, {0.6, 0.6, 0.9}).coloured(color);
}

Group basin_and_cabinet() {
    return piece("sink").add("medicine_cabinet", {0.3, -0.075}).raised(1.15).topped_with("medicine");
}

Group cubicles(int count) {
    Group group;
    for (int i = 0; i <= count; ++i) {
        group.add("custom", {0.95 * i, -0.65}, 0, {0.04, 1.3, 1.45}).named("Partition").coloured(Color::hex(0x9db8bd));
        if (i < count) group.add("toilet", {0.95 * (i + 0.5), -0.34}).used();
    }
    return group;
}

Group desk_and_chair(Random& random) {
    Group group = ornament("desk").add("office_chair", {0.65, -1.02}, askew(180, random));
    return group.with_access({0.2, -1.4}, {1.1, -1.9});
}

Group manned_desk(Random& random) {
    Group group;
    group.add("office_chair", {0, -0.5}, askew(0, random));
    group.add("desk", {0, -1.22}, 180, {1.5, 0.7, 0.75});
    for (const double x : {-0.35, 0.35}) group.add("chair", {x, -1.9}, askew(180, random));
    return group.with_access({0.4, -0.1}, {1.3, -0.8});
}

Group desk_island(Random& random) {
    Group group;
    for (const double x : {-0.65, 0.65}) {
        group.add("desk", {x, -0.325}).add("office_chair", {x, -1.02}, askew(180, random));
        group.add("desk", {x, 0.325}, 180).add("office_chair", {x, 1.02}, askew(0, random));
    }
    return group;
}

Group row_of(std::string_view kind, int count) {
    Group group;
    for (int i = 0; i < count; ++i) group.line_up(kind).used();
    return group;
}

Group shelves_back_to_back() {
    Group group;
    for (const double x : {-0.45, 0.45})
        group.add("bookcase", {x, -0.16}).used().add("bookcase", {x, 0.16}, 180).used();
    return group;
}

}  // namespace scurry::generator::groups
