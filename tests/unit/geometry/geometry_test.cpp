#include <gmock/gmock.h>

#include <set>

#include "core/base/random.h"
#include "core/geometry/grid.h"
#include "core/geometry/polygon.h"

namespace scurry {
namespace {

Vec2 any_point(Random& random, double reach) {
    const double x = random.between(-reach, reach);
    return {x, random.between(-reach, reach)};
}

Footprint any_footprint(Random& random) {
    const Vec2 a = any_point(random, 1);
    const Vec2 b = any_point(random, 1);
    const double size = random.between(0.005, 0.5);
    const std::array shapes{Footprint::slab(a, b, size), Footprint::disc(a, size), Footprint::capsule(a, b, size)};
    return shapes[static_cast<std::size_t>(random.below(3))];
}

TEST(Footprint, ASweepStopsExactlyWhereTheDiscFirstTouches) {
    Random random{2};
    int touches = 0;
    for (int i = 0; i < 3000; ++i) {
        const Footprint shape = any_footprint(random);
        const Vec2 from = any_point(random, 1.5);
        const Vec2 direction = direction_of(random.between(0, 360));
        const double radius = random.between(0, 0.3);
        if (shape.distance(from) <= radius) continue;
        const auto touch = shape.sweep(from, direction, 3, radius);
        const double free = touch ? touch->distance : 3;
        for (int step = 0; step <= 60; ++step)
            ASSERT_GT(shape.distance(from + direction * (free * step / 60)), radius - 1e-9);
        if (!touch) continue;
        ++touches;
        ASSERT_NEAR(shape.distance(from + direction * free), radius, 1e-9);
        ASSERT_LE(glm::dot(touch->normal, direction), 1e-6);
    }
    EXPECT_GT(touches, 300);
}

TEST(Footprint, ADiscInContactMayLeaveOrSlideButNotGoDeeper) {
    const Footprint wall = Footprint::slab({-1, 0}, {1, 0}, 0.1);
    EXPECT_FALSE(wall.sweep({0, 0.06}, {0, 1}, 1, 0.035));
    EXPECT_FALSE(wall.sweep({0, 0.06}, {1, 0}, 1, 0.035));
    EXPECT_EQ(wall.sweep({0, 0.06}, direction_of(-1), 1, 0.035).value().distance, 0);
}

TEST(Footprint, ADiscARoundingErrorFromContactMayLeave) {
    for (int degrees = 0; degrees < 360; degrees += 7) {
        const Vec2 axis = direction_of(degrees);
        const Footprint wall = Footprint::slab({4.1, -3.4}, Vec2{4.1, -3.4} + axis, 0.07);
        const Vec2 touching = wall.centre + left_of(axis) * (0.035 + 0.0362);
        EXPECT_FALSE(wall.sweep(touching, left_of(axis), 1, 0.0362)) << degrees;
    }
}

TEST(Prism, ALineOfSightPassesOverAndUnder) {
    const Prism top{Footprint::slab({1, 0}, {2, 0}, 1), 0.7, 0.75};
    EXPECT_FALSE(top.pierce({0, 0, 0.05}, {3, 0, 0.5}));
    EXPECT_FALSE(top.pierce({0, 0, 0.8}, {3, 0, 1.7}));
    EXPECT_NEAR(top.pierce({0, 0, 0}, {3, 0, 1.4}).value(), 0.5, 1e-12);
}

TEST(Prism, HidesACylinderOnlyWhereEveryLineToItIsPierced) {
    Random random{5};
    int hidden = 0;
    for (int i = 0; i < 4000; ++i) {
        const Vec2 start = any_point(random, 2);
        const Prism wall{Footprint::slab(start, any_point(random, 2), 0.1), 0, random.between(0.2, 2.5)};
        const Vec3 eye{any_point(random, 2), 0.03};
        const Prism body{Footprint::disc(any_point(random, 2), 0.2), 0.04, 1.7};
        if (!wall.hides(eye, body)) continue;
        ++hidden;
        for (const Vec2 point : body.footprint.outline())
            ASSERT_TRUE(wall.pierce(eye, {point, body.bottom}) && wall.pierce(eye, {point, body.top})) << i;
    }
    EXPECT_GT(hidden, 300);
}

TEST(Grid, ARayMeetsEveryShapeThatItCrosses) {
    Random random{3};
    // Smaller than the scene, so that it wraps.
    Grid grid(Bounds::around({0, 0}, 0.2), 0.25);
    std::vector<Footprint> shapes;
    for (Grid::Item i = 0; i < 40; ++i) grid.insert(i, shapes.emplace_back(any_footprint(random)));
    for (int i = 0; i < 300; ++i) {
        const Vec2 from = any_point(random, 2);
        const Vec2 direction = direction_of(i % 2 == 0 ? 90.0 * random.below(4) : random.between(0, 360));
        const double length = random.between(0, 1);
        std::set<Grid::Item> met;
        grid.walk(from, direction, length, [&](Grid::Item item) { met.insert(item); });
        for (Grid::Item item = 0; item < shapes.size(); ++item)
            ASSERT_TRUE(met.contains(item) || !shapes[item].sweep(from, direction, length, 0));
    }
}

TEST(Grid, ALongBuildingNeedsFewCellsAndSharesNoneHoweverItIsTurned) {
    for (const double yaw : {20, 45, 70, 135}) {
        const Footprint building{{0, 0}, direction_of(yaw), {1000, 5}};
        const Tract tract(building.bounds(), building.outline());
        EXPECT_LT(std::min(tract.size().x, tract.size().y) - tract.slack, 30);
        Grid grid(tract, 0.5);
        const auto place_of = [&](Grid::Item i) { return building.axis * (5.0 * i - 1000); };
        for (Grid::Item i = 0; i < 400; ++i) grid.insert(i, grid.cells_of(Bounds::around(place_of(i), 0)));
        for (Grid::Item i = 0; i < 400; ++i) ASSERT_EQ(grid.at(place_of(i)).size(), 1U);
    }
    const Footprint upright{{0, 0}, {1, 0}, {1000, 5}};
    EXPECT_EQ(Tract(upright.bounds(), upright.outline()).slack, 0);
}

TEST(Polygon, ManyAreUnitedAndSubtractedAsFewAre) {
    // A lattice of 25 by 25 cells, of bars 20 cm wide.
    std::vector<Polygon> bars;
    for (int across = 0; across <= 25; ++across) {
        for (int along = 0; along < 25; ++along) {
            bars.push_back(Footprint{{along + 0.5, across}, {1, 0}, {0.6, 0.1}}.outline());
            bars.push_back(Footprint{{across, along + 0.5}, {0, 1}, {0.6, 0.1}}.outline());
        }
    }
    const std::vector<Area> lattice = unite(bars);
    ASSERT_EQ(lattice.size(), 1U);
    EXPECT_EQ(lattice[0].holes.size(), 625U);
    EXPECT_NEAR(lattice[0].size(), 25.2 * 25.2 - 625 * 0.8 * 0.8, 1e-6);
    const std::vector<Area> whole{{lattice[0].outline, {}}};
    std::vector<Area> cuts;
    cuts.reserve(bars.size());
    for (const Polygon& bar : bars) cuts.push_back({bar, {}});
    EXPECT_EQ(subtract(whole, cuts).size(), 625U);
}

TEST(Grid, VisitsEachOverlappingItemOnce) {
    Random random{4};
    Grid grid(Bounds::around({0, 0}, 0.2), 0.25);
    std::vector<Bounds> items;
    for (Grid::Item i = 0; i < 40; ++i)
        grid.insert(i, grid.cells_of(items.emplace_back(any_footprint(random).bounds())));
    for (int i = 0; i < 200; ++i) {
        const Bounds query = any_footprint(random).bounds().grown(i % 3);
        std::vector<int> visits(items.size());
        grid.visit_once(query, [&](Grid::Item item) { return items[item]; }, [&](Grid::Item item) { ++visits[item]; });
        for (std::size_t item = 0; item < items.size(); ++item)
            ASSERT_EQ(visits[item], items[item].overlaps(query) ? 1 : 0);
    }
}

TEST(Grid, ForgetsTheOrderInWhichItemsCame) {
    Grid grid(Bounds::around({0, 0}, 2), 1);
    for (const Grid::Item item : {9, 3, 7, 1, 5, 8}) grid.insert(item, Footprint::disc({0, 0}, 0.1));
    grid.erase(7, Footprint::disc({0, 0}, 0.1));
    const auto items = grid.at({0.05, 0.05});
    EXPECT_THAT(std::vector(items.begin(), items.end()), testing::ElementsAre(1, 3, 5, 8, 9));
}

TEST(Polygon, SubtractionLeavesAHoleWhateverTheWinding) {
    const std::vector<Area> ring =
        subtract(unite({{{0, 0}, {0, 4}, {4, 4}, {4, 0}}}), unite({{{1, 1}, {2, 1}, {2, 2}, {1, 2}}}));
    ASSERT_EQ(ring.size(), 1U);
    EXPECT_DOUBLE_EQ(ring[0].size(), 15);
    EXPECT_TRUE(ring[0].contains({3, 3}));
    EXPECT_FALSE(ring[0].contains({1.5, 1.5}));
}

}  // namespace
}  // namespace scurry
