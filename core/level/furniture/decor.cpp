#include "core/base/random.h"
#include "core/level/furniture/kinds.h"

namespace scurry::furniture {
namespace {

constexpr Stuff kLampshade{0xfff0cf, 0.0F, Pattern::fabric};

/// A blade that springs from the origin and arches out along x to `tip`. It has a back, since it is seen from below.
Shape blade(Vec2 tip, double half_width) {
    constexpr std::array kWidths{0.06, 0.12, 0.8, 1.0, 0.7, 0.0};
    std::vector<std::vector<Vec3>> rings;
    for (std::size_t i = 0; i < kWidths.size(); ++i) {
        const double t = static_cast<double>(i) / (kWidths.size() - 1);
        const Vec3 rib{tip.x * t * (0.3 + 0.7 * t), 0, tip.y * t * (2 - t)};
        const double width = half_width * kWidths[i];
        const Vec3 under = Vec3{1 - t, 0, -t} * (width * 0.25);
        rings.push_back({rib + under, rib + kAxisY * width, rib - under, rib - kAxisY * width});
    }
    return loft(rings);
}

void lampshade(Piece& piece, double bottom) {
    const double h = piece.extent().h;
    const double r = piece.radius();
    piece.turned({0, 0}, {{0, bottom}, {r, bottom}, {r * 0.68, h}, {r * 0.64, h}, {r * 0.64, h - 0.03}, {0, h - 0.03}},
                 kLampshade, 20);
}

}  // namespace

void rug(Piece& piece) {
    const auto [x, y, h] = piece.extent();
    const Vec2 half{x, y};
    const Stuff field = piece.main({0xd9b8a0, 0.0F, Pattern::carpet});
    const Stuff stripe{0xf3ebdb, 0.0F, Pattern::carpet};
    const auto rectangle = [&](double inset) { return Footprint{{0, 0}, {1, 0}, half - inset}.outline(); };
    // Bands that lie side by side, because layers this thin would flicker.
    const double band = std::min(0.07, piece.radius() * 0.12);
    piece.bulk({-half, 0}, {half, h});
    for (int i = 0; i < 5; ++i) {
        Area area{rectangle(band * i), {}};
        if (i < 4) area.holes.push_back(rectangle(band * (i + 1)));
        piece.trim(flat(area).moved(kAxisZ * h), i % 2 == 0 ? field : stripe);
    }
    Shape edge;
    const Polygon outline = rectangle(0);
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 from = outline[i];
        const Vec2 to = outline[(i + 1) % outline.size()];
        edge.add_face(std::array<Vec3, 4>{{{from, 0}, {to, 0}, {to, h}, {from, h}}});
    }
    piece.trim(edge, field);
}

void plant(Piece& piece) {
    constexpr int kBlades = 17;
    constexpr double kGoldenAngle = 137.5;
    const double h = piece.extent().h;
    const double r = piece.radius();
    const double pot = r * 0.52;
    const double rim = std::min(h * 0.3, pot * 2.2);
    const double soil = rim * 0.9;
    piece.turned({0, 0}, {{0, 0}, {pot * 0.9, 0}, {pot, rim}, {pot * 0.88, rim}, {pot * 0.88, soil}},
                 piece.main(kClay));
    if (!piece.is_drawn()) return;
    piece.trim(cylinder(pot * 0.9, 0.002).moved(kAxisZ * soil), {0x4a382b, 0.0F});
    Random random = Random::stream(0, "plant");
    for (int i = 0; i < kBlades; ++i) {
        const double age = static_cast<double>(i) / (kBlades - 1);
        const double reach = r * glm::mix(0.4, 0.97, age) * random.between(0.9, 1);
        const Shape leaf = blade({reach, (h - soil) * glm::mix(0.98, 0.38, age)}, std::min(r * 0.22, h * 0.1));
        piece.trim(leaf.turned(kAxisZ, kGoldenAngle * i).moved(kAxisZ * soil), paint(i % 2 == 0 ? 0x4f8a4b : 0x6ba35a));
    }
}

void floor_lamp(Piece& piece) {
    const double shade = piece.extent().h * 0.8;
    piece.post({0, 0}, piece.radius() * 0.65, 0, 0.03, piece.main(kCharcoal));
    piece.post({0, 0}, 0.012, 0.03, shade, kBrass);
    lampshade(piece, shade);
}

void table_lamp(Piece& piece) {
    const double shade = piece.extent().h * 0.52;
    const double r = piece.radius() * 0.55;
    piece.turned(
        {0, 0},
        {{0, 0}, {r * 0.8, 0}, {r, shade * 0.25}, {r * 0.85, shade * 0.5}, {r * 0.3, shade * 0.8}, {r * 0.2, shade}},
        piece.main(kClay));
    lampshade(piece, shade);
}

void bin(Piece& piece) {
    const double h = piece.extent().h;
    const double r = piece.radius();
    piece.post({0, 0}, r * 0.97, 0, h * 0.88, piece.main(kSteel));
    piece.turned({0, 0}, {{0, h * 0.88}, {r, h * 0.88}, {r, h * 0.93}, {r * 0.7, h * 0.98}, {0, h}}, kCharcoal, 24);
}

void ball(Piece& piece) {
    constexpr int kBands = 16;
    const double h = piece.extent().h;
    const double r = piece.radius();
    piece.bulk({-r, -r, 0}, {r, r, h}, true);
    if (!piece.is_drawn()) return;
    for (int band = 0; band < kBands; ++band) {
        Shape zone =
            lathe({direction_of(180.0 * band / kBands - 90), direction_of(180.0 * (band + 1) / kBands - 90)}, 28);
        for (Vertex& vertex : zone.vertices) vertex.normal = vertex.position;
        const bool stripe = band == kBands / 2 - 1 || band == kBands / 2;
        piece.trim(zone.turned(kAxisX, 30).scaled({r, r, h / 2}).moved(kAxisZ * (h / 2)),
                   stripe ? kCream : piece.main(kRed));
    }
}

}  // namespace scurry::furniture
