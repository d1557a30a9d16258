#include "core/io/files/picture.h"
#include "core/io/models/glb_writer.h"
#include "core/io/models/model_file.h"
#include "core/level/model.h"
#include "tests/unit/io/homes.h"

namespace scurry {
namespace {

/// A spike whose tip is at the top, to the right and in front.
constexpr const char* kSpikeModel = "v 0 0 0\nv 1 0 0\nv 1 1 1\nf 1 2 3\n";

std::string piece_element(const std::string& attributes, const std::string& children = "") {
    return "<pieceOfFurniture x='100' y='200' width='200' depth='40' height='70' " + attributes + ">" + children +
           "</pieceOfFurniture>";
}

Object imported_piece(const std::string& attributes, const std::string& children = "",
                      const std::string& model = kSpikeModel) {
    return import_of(piece_element(attributes, children), {{"model", model}}).level.floors.at(0).objects.at(0);
}

Vec3 spike_tip(const std::string& attributes) {
    const Object object = imported_piece("model='model' " + attributes);
    const Vec3 tip = object.model->mesh().surfaces.at(0).vertices.at(2).position;
    return {rounded(tip.x, 1e3), rounded(tip.y, 1e3), rounded(tip.z, 1e3)};
}

TEST(HomeFurniture, IsPlacedFittedNamedAndShared) {
    const std::string bench = piece_element("name='Garden bench' model='bench' angle='0.5' elevation='5'");
    const Level level =
        import_of("<furnitureGroup x='900' y='900'>" + bench + bench + "</furnitureGroup>" +
                  "<furnitureGroup visible='false'>" + bench + "</furnitureGroup>" + piece_element("visible='false'"))
            .level;
    ASSERT_EQ(level.floors.at(0).objects.size(), 2);
    const Object& second = object_named(level, "garden-bench-2");
    EXPECT_EQ(second.name, "Garden bench 2");
    EXPECT_EQ(second.kind, "bench");
    EXPECT_EQ(second.pose, (Pose{{1, -2}, -28.6479}));
    EXPECT_EQ(second.elevation, 0.05);
    EXPECT_EQ(second.size, Vec3(2, 0.4, 0.7));
    EXPECT_NEAR(headroom_at(*parts_of(second), {0, 0}), 0.6, 0.001);
    EXPECT_EQ(second.model, object_named(level, "garden-bench-1").model);
}

TEST(HomeFurniture, IsRotatedMirroredAndTilted) {
    EXPECT_EQ(spike_tip(""), Vec3(1, -0.2, 0.7));
    EXPECT_EQ(spike_tip("modelMirrored='true'"), Vec3(-1, -0.2, 0.7));
    EXPECT_EQ(spike_tip("modelRotation='0 0 1 0 1 0 -1 0 0'"), Vec3(1, 0.2, 0.7));
    EXPECT_EQ(spike_tip("pitch='1.57079633'"), Vec3(1, 0.35, 0.4));
    EXPECT_EQ(spike_tip("roll='1.57079633'"), Vec3(0.35, -0.2, 0));
}

TEST(HomeFurniture, JointsPoseItBeforeTheFit) {
    const std::string model =
        "v 0 0 0\nv 1 0 0\nv 1 1 1\nv 0 0 1\ng frame\nusemtl red\nf 1 2 3\ng "
        "sweethome3d_opening_on_rail_1_drawer\nusemtl blue\nf 1 2 4\n";
    const Object object = imported_piece(
        "model='model'", "<transformation name='sweethome3d_rail_1' matrix='1 0 0 0 0 1 0 2 0 0 1 0'/>", model);
    EXPECT_NEAR(extent_of({{object.model->mesh().surfaces.at(0)}}).high.z, 0.35, 1e-6);
    EXPECT_NEAR(extent_of({{object.model->mesh().surfaces.at(1)}}).low.z, 0.7, 1e-6);
}

TEST(HomeFurniture, AShapeFollowsEveryJointOfAChain) {
    const std::string model =
        "v 0 0 0\nv 1 0 0\nv 1 1 1\ng frame\nusemtl red\nf 1 2 3\n"
        "g sweethome3d_rail_2_and_sweethome3d_opening_on_rail_1\nusemtl green\nf 1 2 3\n"
        "g sweethome3d_opening_on_rail_2\nusemtl blue\nf 1 2 3\n";
    const Object object = imported_piece("model='model'",
                                         "<transformation name='sweethome3d_rail_1' matrix='1 0 0 0 0 1 0 2 0 0 1 0'/>"
                                         "<transformation name='sweethome3d_rail_2' matrix='1 0 0 0 0 1 0 4 0 0 1 0'/>",
                                         model);
    EXPECT_NEAR(extent_of({{object.model->mesh().surfaces.at(1)}}).low.z, 0.2, 1e-6);
    EXPECT_NEAR(extent_of({{object.model->mesh().surfaces.at(2)}}).low.z, 0.6, 1e-6);
}

TEST(HomeFurniture, ALightsShapeCountsTowardTheFitAndIsLeftOut) {
    const std::string model =
        "v 0 0 0\nv 1 0 0\nv 1 1 1\nv 0 7 0\ng foot\nf 1 2 3\ng sweethome3d_light_glow\nf 1 2 4\n";
    EXPECT_EQ(imported_piece("model='model'", "", model).size, Vec3(2, 0.4, 0.1));
}

TEST(HomeFurniture, ItsModelsNameIsPercentEncodedAndItsCreditIsKept) {
    const LoadedLevel home =
        import_of(piece_element("model='0/my%20table+%C3%A9.obj' creator='Ann' license='CC-BY 4.0'"),
                  {{"0/my table+é.obj", kSpikeModel}});
    EXPECT_THAT(home.warnings, IsEmpty());
    EXPECT_NE(home.level.floors.at(0).objects.at(0).model, nullptr);
    EXPECT_EQ(home.level.floors[0].objects[0].credit, "Ann; CC-BY 4.0");
}

TEST(HomeFurniture, ABmpTextureIsSavedAsAPngWhichGltfAllows) {
    const std::string red_pixel{"BM\x1E\0\0\0\0\0\0\0\x1A\0\0\0\x0C\0\0\0\1\0\1\0\1\0\x18\0\0\0\xFF\0", 30};
    const Level level = import_of(piece_element("model='bench'", "<texture image='1'/>"), {{"1", red_pixel}}).level;
    const Mesh saved = must(load_mesh(to_glb(level.floors.at(0).objects.at(0).model->mesh()), ""));
    const auto texture = saved.surfaces.at(0).material.texture;
    ASSERT_NE(texture, nullptr);
    EXPECT_EQ(picture_format(texture->bytes), "png");
    EXPECT_THAT(must(decode_picture(texture->bytes)).colors, ElementsAre(Color{255, 0, 0}));
}

TEST(HomeFurniture, TakesTheColoursAndTexturesOfThePiece) {
    const Mesh painted = imported_piece("model='bench'",
                                        "<material name='amber' color='FF112233'/><material name='silver'><texture "
                                        "image='checks' width='10' height='10'/></material>")
                             .model->mesh();
    EXPECT_EQ(painted.surfaces.at(0).material.color, Color::hex(0x112233));
    EXPECT_NE(painted.surfaces.at(1).material.texture, nullptr);
    const Mesh dipped = imported_piece("model='bench' color='FF445566'").model->mesh();
    for (const Surface& surface : dipped.surfaces) EXPECT_EQ(surface.material.color, Color::hex(0x445566));

    const Object legless = imported_piece("model='bench'", "<material name='silver' color='00000000'/>");
    EXPECT_EQ(legless.elevation, 0.6);
    EXPECT_EQ(legless.size, Vec3(2, 0.4, 0.1));
}

TEST(HomeFurniture, LinesAloneBlockNothing) {
    EXPECT_THAT(*parts_of(imported_piece("model='model'", "", "v 0 0 0\nv 1 1 1\nl 1 2\n")), IsEmpty());
}

TEST(HomeFurniture, AUrlGivesTheNearestKindAndAWarning) {
    const LoadedLevel home =
        import_of(piece_element("name='Lit' catalogId='maker#bed140x190' model='jar:file:/models/bed.zip!/bed.obj'"));
    EXPECT_THAT(home.warnings, ElementsAre(HasSubstr("URL")));
    EXPECT_EQ(*parts_of(object_named(home.level, "lit-1")), *parts_of({.kind = "bed", .size = Vec3{2, 0.4, 0.7}}));
}

TEST(HomeFurniture, ItsKindIsWhatItsNameIsAbout) {
    for (const auto& [name, kind] : std::map<std::string, std::string>{{"Corner sofa", "sofa"},
                                                                       {"Bedside table", "bedside_table"},
                                                                       {"Washbasin with cabinet", "sink"},
                                                                       {"Toilet paper", "custom"},
                                                                       {"Table light", "custom"},
                                                                       {"Piano", "custom"}}) {
        EXPECT_EQ(imported_piece("name='" + name + "'").kind, kind) << name;
    }
    EXPECT_EQ(imported_piece("name='Person'").id, "person-model-1");
}

TEST(HomeFurniture, ANameCannotSteerWhereASaveWrites) {
    const Level level = import_of(piece_element("name='../../up' model='../up'"), {{"../up", kSpikeModel}}).level;
    const ScratchFolder folder;
    must(save_level(level, folder / "a.scurry"));
    EXPECT_THAT(must(load_level(folder / "a.scurry")).level.floors[0].objects.at(0).model_path,
                testing::MatchesRegex("a.assets/up-[0-9a-f]+.glb"));
}

}  // namespace
}  // namespace scurry
