#include <gmock/gmock.h>

#include "core/base/random.h"
#include "core/level/revisions.h"
#include "core/world/world.h"

namespace scurry {
namespace {

/// Edits the furniture of two storeys at random. Much of it is ground for the rest.
class Refurnishing : public testing::Test {
protected:
    Refurnishing() {
        Level level;
        for (const std::string id : {"low", "high"}) {
            level.floors.push_back({.id = id,
                                    .elevation = id == "low" ? 0 : 2.7,
                                    .walls = {{id + "-s", {0, 0}, {8, 0}},
                                              {id + "-e", {8, 0}, {8, 8}},
                                              {id + "-n", {8, 8}, {0, 8}},
                                              {id + "-w", {0, 8}, {0, 0}}}});
            for (int i = 0; i < 20; ++i) level.floors.back().objects.push_back(any_object());
        }
        level.floors[0].objects.push_back({.id = "stairs", .kind = "stairs", .pose = {{7, 4}}});
        layout = std::make_shared<const Layout>(make_layout(revision_after({}, level), {Hider{}}, nullptr));
    }

    Vec2 any_point() { return Vec2{random.between(1, 7), random.between(1, 7)}; }
    Object any_object() {
        constexpr std::array kKinds{"crate", "crate", "chair", "bench", "platform", "platform"};
        Object object{.id = "thing-" + std::to_string(++made), .kind = kKinds.at(random.below(6))};
        object.pose = {any_point(), random.between(0, 90)};
        object.elevation = 0.1 * random.below(3);
        if (object.kind == "platform") object.size = Vec3{2, 1.5, 0.1};
        return object;
    }

    void edit(Level& level) {
        SharedList<Object>& objects = level.floors[random.below(2)].objects;
        const auto at = objects.begin() + random.below(static_cast<int>(objects.size()) - 1);
        const int deed = random.below(12);
        if (deed < 4) at->pose.pos = any_point();
        if (deed == 4) at->elevation = 0.1 * random.below(3);
        if (deed == 5) at->kind = any_object().kind;
        if (deed == 6) objects.insert(at, any_object());
        if (deed == 7 && objects.size() > 5) objects.erase(at);
        if (deed == 8) at->pose.pos.x += random.chance(0.2) ? 30 : 1;
        if (deed == 9) at->name += "'";
        if (deed == 10 && random.chance(0.3)) level.floors[1].walls[0].thickness += 0.01;
        if (deed == 11 && objects.size() > 5) {
            Object moved = std::move(*at);
            objects.erase(at);
            level.floors[1].objects.insert(level.floors[1].objects.begin(), std::move(moved));
        }
    }

    void revise() {
        Level level = *layout->level;
        for (int left = 1 + random.below(2); left > 0; --left) edit(level);
        layout = std::make_shared<const Layout>(
            make_layout(revision_after(*layout->level, std::move(level)), {Hider{}}, layout.get()));
    }

    /// With the same names, and nothing else taken over.
    std::shared_ptr<const Layout> afresh() const {
        const Layout names_alone{.names = layout->names};
        return std::make_shared<const Layout>(make_layout(layout->level, {Hider{}}, &names_alone));
    }

    Random random{11};
    int made = 0;
    std::shared_ptr<const Layout> layout;
};

auto facts_of(const Furnishing& item) {
    return std::tie(item.name, item.floor, item.authored, item.role, item.object, item.z, item.tread, item.bounds.low,
                    item.bounds.high, item.form->parts, item.form->clearance);
}

TEST_F(Refurnishing, ALayoutMadeFromTheOneBeforeIsAsOneMadeAfresh) {
    int standing_on_others = 0;
    for (int step = 0; step < 300; ++step) {
        revise();
        const auto fresh = afresh();
        ASSERT_TRUE(std::ranges::equal(layout->furnishings, fresh->furnishings, {}, facts_of, facts_of)) << step;
        ASSERT_TRUE(layout->stairways == fresh->stairways) << step;
        for (const Furnishing& item : fresh->furnishings)
            standing_on_others += item.form->clearance < item.object->elevation - 0.01 ? 1 : 0;
    }
    EXPECT_GT(standing_on_others, 300);
}

/// All that some queries visit, in the order in which they do.
std::vector<Solid> visited_in(const World& world, Vec3 from, Vec3 to) {
    std::vector<Solid> seen;
    const auto see = [&seen](const Solid& solid) { seen.push_back(solid); };
    const Solids& solids = world.solids();
    solids.visit(Vec2{from}, 0.1, {from.z, from.z + 0.1}, see);
    solids.visit(Vec2{from}, 2, {}, see);
    solids.visit_along(Vec2{from}, unit_or(Vec2{to - from}, {1, 0}), 6, 0.05, {from.z, from.z + 0.1}, see);
    if (const Solid* screen = solids.solid_across(from + Vec3{0, 0, 0.2}, to + Vec3{0, 0, 0.2})) see(*screen);
    return seen;
}

auto route_in(const World& world, Vec3 from, Vec3 to) {
    const Physique rat{.radius = 0.035, .headroom = 0.05, .foot = 0.02, .hop = kHighStep};
    const Path path = world.route({.traveller = {rat}, .from = from, .goal = {to}, .effort = 60});
    return std::tuple{path.points, path.heights, path.reaches};
}

TEST_F(Refurnishing, AWorldRevisedInPlaceAnswersAsAFreshOneDoes) {
    World revised(layout, layout->authored_placements());
    int routes = 0;
    for (int step = 0; step < 150; ++step) {
        revise();
        std::vector<Placement> placements = layout->authored_placements();
        placements[3].present = random.chance(0.5);
        placements[4].pose.pos = any_point();
        revised.revise(layout, placements);
        const World fresh(afresh(), placements);
        ASSERT_EQ(revised.solids().extent().high, fresh.solids().extent().high);
        for (std::size_t floor = 0; floor < 2; ++floor) {
            ASSERT_TRUE(revised.solids().on_floor(floor) == fresh.solids().on_floor(floor)) << step;
            const Vec3 from{any_point(), fresh.shell(floor).elevation()};
            const Vec3 to{any_point(), from.z};
            ASSERT_TRUE(visited_in(revised, from, to) == visited_in(fresh, from, to)) << step;
            ASSERT_EQ(revised.solids().is_level(from, 0.1), fresh.solids().is_level(from, 0.1)) << step;
            const auto route = route_in(fresh, from, to);
            ASSERT_TRUE(route_in(revised, from, to) == route) << step;
            routes += std::get<bool>(route) ? 1 : 0;
        }
    }
    EXPECT_GT(routes, 20);
}

TEST_F(Refurnishing, RoutesThatWerePreparedAndTakenBeforeAMoveAreAsFreshOnes) {
    std::vector<Placement> placements = layout->authored_placements();
    World used(layout, placements);
    const std::array<Traveller, 2> travellers{{{{.radius = 0.035, .headroom = 0.05, .foot = 0.02, .hop = kHighStep}},
                                               {{.radius = 0.35, .headroom = 1.5, .foot = 0.06}, true}}};
    for (const Traveller& traveller : travellers) used.prepare_routes(traveller);
    int bent = 0;
    for (int step = 0; step < 60; ++step) {
        const Vec3 from{any_point(), 0};
        const RouteRequest request{travellers.at(step % 2), from, {{any_point(), 0}}, kInfinity, 150};
        const Path before = used.route(request);
        const auto moved = static_cast<std::size_t>(random.below(static_cast<int>(placements.size())));
        placements[moved].pose.pos = glm::mix(Vec2{from}, before.points[0], 0.6);
        used.place(moved, placements[moved]);
        const Path after = used.route(request);
        ASSERT_EQ(after.points, World(layout, placements).route(request).points) << step;
        bent += after.points != before.points ? 1 : 0;
    }
    EXPECT_GT(bent, 10);
}

TEST(Names, KeepTheirNumbersAsTheyGrowAndAreCopied) {
    Names names;
    for (Name name = 2; name < 1000; ++name) ASSERT_EQ(names.add(std::to_string(name)), name);
    Names more = names;
    EXPECT_EQ(more.add("new"), 1000U);
    EXPECT_EQ(names.find("new"), 0U);
    for (Name name = 2; name < 1000; ++name) ASSERT_EQ(more.find(names.id(name)), name);
}

}  // namespace
}  // namespace scurry
