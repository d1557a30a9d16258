#include <gmock/gmock.h>

#include "core/base/maths.h"
#include "core/base/random.h"

namespace scurry {
namespace {

TEST(Maths, TrigonometryAgreesWithTheStandardLibrary) {
    Random random{1};
    for (int i = 0; i < 2000; ++i) {
        const double yaw = random.between(-1000, 1000);
        const Vec2 direction = direction_of(yaw);
        EXPECT_NEAR(direction.x, std::cos(to_radians(yaw)), 1e-12);
        EXPECT_NEAR(direction.y, std::sin(to_radians(yaw)), 1e-12);
        EXPECT_NEAR(wrap_degrees(yaw_of(direction * random.between(0.01, 100)) - yaw), 0, 1e-8);
    }
}

TEST(Maths, RightAnglesAreExact) {
    EXPECT_EQ(direction_of(90), Vec2(0, 1));
    EXPECT_EQ(direction_of(-180), Vec2(-1, 0));
    EXPECT_EQ(yaw_of({-2, 0}), 180);
    EXPECT_EQ(yaw_of({0, -2}), -90);
    EXPECT_EQ(wrap_degrees(-180), 180);
}

TEST(Random, IsSplitMix64) {
    EXPECT_EQ(Random{0}.next(), 0xe220a8397b1dcdafULL);
}

TEST(Random, EachSeedNameAndPurposeHasItsOwnStream) {
    const std::uint64_t first = Random::stream(1, "a", "x").next();
    EXPECT_EQ(Random::stream(1, "a", "x").next(), first);
    EXPECT_NE(Random::stream(2, "a", "x").next(), first);
    EXPECT_NE(Random::stream(1, "b", "x").next(), first);
    EXPECT_NE(Random::stream(1, "a", "y").next(), first);
}

}  // namespace
}  // namespace scurry
