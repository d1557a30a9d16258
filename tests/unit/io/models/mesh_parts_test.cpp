#include "core/draw/solids.h"
#include "core/io/models/glb_writer.h"
#include "core/io/models/model_file.h"
#include "core/level/catalogue.h"
#include "core/level/model.h"
#include "tests/unit/io/support.h"

namespace scurry {
namespace {

/// Corner i of a box takes its x, y and z from `high` where bits 0, 1 and 2 of i are set.
void add_box_faces(Mesh& mesh, Vec3 low, Vec3 high, bool with_bottom = true) {
    Surface& surface = mesh.surfaces.emplace_back();
    for (int i = 0; i < 8; ++i)
        surface.vertices.push_back({glm::mix(low, high, Vec3{i % 2, i / 2 % 2, i / 4 % 2 == 1})});
    surface.indices = {4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5};
    if (with_bottom) surface.indices.insert(surface.indices.end(), {0, 2, 3, 0, 3, 1});
}

Mesh table_mesh(double gap) {
    Mesh mesh;
    add_box_faces(mesh, {-0.6, -0.4, gap}, {0.6, 0.4, gap + 0.04});
    for (const Vec2 leg : {Vec2{-0.5, -0.3}, Vec2{0.5, -0.3}, Vec2{-0.5, 0.3}, Vec2{0.5, 0.3}}) {
        add_box_faces(mesh, {leg - 0.017, 0}, {leg + 0.017, gap});
    }
    return mesh;
}

Parts parts_at_own_size(const Mesh& mesh) {
    const Model model{mesh};
    return *model.parts(model.size());
}

TEST(MeshParts, ATableIsATopAndFourLegsWithItsTrueGap) {
    for (const double gap : {0.035, 0.051, 0.058, 0.123, 0.447, 0.713}) {
        const Parts parts = parts_at_own_size(table_mesh(gap));
        EXPECT_EQ(parts.size(), 5) << gap;
        EXPECT_NEAR(headroom_at(parts, {0, 0}), gap, 0.001);
        EXPECT_NEAR(headroom_at(parts, {0.5 - 0.02, 0.3}), gap, 0.001);
        EXPECT_EQ(headroom_at(parts, {0.5 - 0.016, 0.3}), 0);
    }
}

TEST(MeshParts, StretchWithTheObject) {
    const Model model{table_mesh(0.2)};
    EXPECT_NEAR(headroom_at(*model.parts(model.size() * Vec3{1, 1, 2}), {0, 0}), 0.4, 0.001);
}

TEST(MeshParts, AnApronDoesNotLowerTheMiddleOfATable) {
    Mesh mesh = table_mesh(0.7);
    for (const double side : {-1, 1}) {
        add_box_faces(mesh, {-0.5, side * 0.3 - 0.01, 0.6}, {0.5, side * 0.3 + 0.01, 0.7});
        add_box_faces(mesh, {side * 0.5 - 0.01, -0.3, 0.6}, {side * 0.5 + 0.01, 0.3, 0.7});
    }
    EXPECT_NEAR(headroom_at(parts_at_own_size(mesh), {0, 0}), 0.7, 0.001);
}

TEST(MeshParts, ABoxWithNoBottomIsSolidEvenWithACrackInItsSide) {
    Mesh whole;
    add_box_faces(whole, {-0.5, -0.3, 0}, {0.5, 0.3, 0.6}, false);
    EXPECT_THAT(parts_at_own_size(whole), ElementsAre(Part{{-0.5, -0.3, 0}, {0.5, 0.3, 0.6}}));

    Mesh cracked = whole;
    cracked.surfaces[0].indices.resize(24);
    add_box_faces(cracked, {0.49, -0.3, 0}, {0.5, -0.008, 0.6});
    add_box_faces(cracked, {0.49, 0.008, 0}, {0.5, 0.3, 0.6});
    EXPECT_EQ(headroom_at(parts_at_own_size(cracked), {0, 0}), 0);
}

TEST(MeshParts, ADrumIsOneRoundPart) {
    Mesh mesh;
    add(mesh, lathe({{0, 0}, {0.2, 0}, {0.2, 0.5}, {0, 0.5}}, 48), {});
    EXPECT_THAT(parts_at_own_size(mesh), ElementsAre(Part{{-0.2, -0.2, 0}, {0.2, 0.2, 0.5}, true}));
}

TEST(MeshParts, AFlatMeshIsLowEnoughToWalkOver) {
    const Parts parts = parts_at_own_size(must(load_mesh("v 0 0 0\nv 1 0 0\nv 1 0 1\nv 0 0 1\nf 1 2 3 4\n", "obj")));
    EXPECT_THAT(parts, ElementsAre(Part{{-0.5, -0.5, 0}, {0.5, 0.5, 0.002}}));
}

TEST(MeshParts, AreFewAndHoldEveryVertexOfRealShapes) {
    for (const char* kind : {"chair", "sofa", "toilet", "plant", "office_chair", "stairs"}) {
        const Model model{catalogue_mesh(kind, find_in_catalogue(kind)->size, {})};
        const Parts parts = *model.parts(model.size());
        EXPECT_LE(parts.size(), 60) << kind;
        double furthest = 0;
        for (const Surface& surface : model.mesh().surfaces) {
            for (const std::uint32_t index : surface.indices) {
                const Vec3 point = surface.vertices[index].position;
                double nearest = kInfinity;
                for (const Part& part : parts)
                    nearest = std::min(nearest, glm::distance(point, glm::clamp(point, part.min, part.max)));
                furthest = std::max(furthest, nearest);
            }
        }
        EXPECT_LT(furthest, 0.005) << kind;
    }
}

TEST(ModelFile, TurnsYUpToZUpAndColoursStockMaterials) {
    const Mesh mesh = must(load_mesh("usemtl fldkgreen\nv 0 0 0\nv 1 0 0\nv 0 2 3\nf 1 2 3\n", ""));
    EXPECT_EQ(extent_of(mesh).low, Vec3(0, -3, 0));
    EXPECT_EQ(extent_of(mesh).high, Vec3(1, 0, 2));
    const Color color = mesh.surfaces.at(0).material.color;
    EXPECT_GT(color.g, color.r + 20);
    EXPECT_LT(color.g, 100);
}

TEST(ModelFile, SaysWhyItCannotBeUsed) {
    EXPECT_THAT(error_of(load_mesh("v 0 0 0\nv 1 0 0\nl 1 2\n", "obj")), HasSubstr("no faces"));
    EXPECT_THAT(error_of(load_mesh("v 0 0 0\nv 1 0 0\nv 0 nan 0\nf 1 2 3\n", "obj")), HasSubstr("not a usable number"));
    EXPECT_THAT(error_of(load_mesh("tests/data/checks.png")), HasSubstr("checks.png: this is not a glTF"));
}

TEST(ModelFile, ReadsBackWhatWeWrite) {
    Mesh mesh = table_mesh(1.0 / 3);
    const auto texture = std::make_shared<const Texture>(Texture{must(read_file("tests/data/checks.png"))});
    mesh.surfaces[0].material = {.name = "top", .color = {1, 128, 254, 77}, .gloss = 0.35F, .texture = texture};
    mesh.surfaces[0].vertices[1].uv = {2, 0.25};
    const Mesh reread = must(load_mesh(to_glb(mesh), "glb"));
    ASSERT_EQ(reread.surfaces.size(), mesh.surfaces.size());
    const Surface& top = reread.surfaces[0];
    EXPECT_EQ(top.material.color, (Color{1, 128, 254, 77}));
    EXPECT_EQ(top.material.gloss, 0.35F);
    EXPECT_EQ(top.material.texture->bytes, texture->bytes);
    ASSERT_EQ(top.indices.size(), mesh.surfaces[0].indices.size());
    for (std::size_t i = 0; i < top.indices.size(); ++i) {
        const Vertex& original = mesh.surfaces[0].vertices[mesh.surfaces[0].indices[i]];
        EXPECT_EQ(top.vertices[top.indices[i]].position, original.position);
        EXPECT_EQ(top.vertices[top.indices[i]].uv, original.uv);
    }
}

}  // namespace
}  // namespace scurry
