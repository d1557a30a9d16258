#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "core/io/files/picture.h"
#include "core/io/models/glb_writer.h"
#include "core/io/models/model_file.h"
#include "core/io/models/model_format.h"
#include "core/io/models/own_catalogue.h"
#include "core/level/model.h"
#include "tests/unit/io/support.h"

namespace scurry {
namespace {

using GltfJson = nlohmann::json;

template <class Number>
std::string bytes_of_numbers(const std::vector<Number>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

GltfJson json_in_glb(const std::string& glb) {
    GltfJson json;
    std::istringstream{glb.substr(20)} >> json;
    return json;
}

/// A file of one triangle, which is 1 m wide, 3 m deep and 2 m high, for a test to change.
class Gltf : public testing::Test {
protected:
    static constexpr int kByte = 5121;
    static constexpr int kShort = 5122;
    static constexpr int kFloat = 5126;

    Gltf() { attributes()["POSITION"] = add_floats("VEC3", 3, corners); }

    GltfJson& primitive() { return json["meshes"][0]["primitives"][0]; }
    GltfJson& attributes() { return primitive()["attributes"]; }

    std::size_t add_view(const std::string& bytes) {
        json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", bytes.size()}});
        buffer += bytes;
        buffer.resize((buffer.size() + 3) / 4 * 4);
        return json["bufferViews"].size() - 1;
    }

    std::size_t add_accessor(const char* type, int component, int count, const std::string& bytes) {
        const std::size_t view = add_view(bytes);
        json["accessors"].push_back(
            {{"bufferView", view}, {"type", type}, {"componentType", component}, {"count", count}});
        return json["accessors"].size() - 1;
    }

    std::size_t add_floats(const char* type, int count, const std::vector<float>& numbers) {
        return add_accessor(type, kFloat, count, bytes_of_numbers(numbers));
    }

    void add_texture(const std::string& uri) {
        json["images"] = {{{"uri", uri}}};
        json["textures"] = {{{"source", 0}}};
        json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["index"] = 0;
        primitive()["material"] = 0;
        attributes()["TEXCOORD_0"] = add_floats("VEC2", 3, {0, 0, 1, 0, 0, 1});
    }

    Result<Mesh> load(const std::string& mark = "") {
        json["buffers"][0] = {{"uri", "the%20data+.bin"}, {"byteLength", buffer.size()}};
        must(write_file(folder / "the data+.bin", buffer));
        must(write_file(folder / "a.gltf", mark + json.dump()));
        return load_mesh(folder / "a.gltf");
    }

    Vec3 size() {
        const Vec3 exact = extent_of(must(load())).size();
        return {rounded(exact.x, 1e3), rounded(exact.y, 1e3), rounded(exact.z, 1e3)};
    }

    ScratchFolder folder;
    std::vector<float> corners{0, 0, 0, 1, 0, 0, 0, 2, 3};
    std::string buffer;
    GltfJson json =
        GltfJson::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}]})");
};

TEST_F(Gltf, ReadsEncodedUrisAndPassesOverAByteOrderMark) {
    EXPECT_EQ(size(), Vec3(1, 3, 2));
    copy_file("tests/data/checks.png", folder / "red wood.png");
    add_texture("red%20wood.png");
    const Mesh mesh = must(load("\xEF\xBB\xBF"));
    EXPECT_NE(mesh.surfaces.at(0).material.texture, nullptr);
    EXPECT_THAT(mesh.faults, IsEmpty());
}

TEST_F(Gltf, QuantizedPositionsAreWholeNumbersOrSharesAsTheAccessorSays) {
    json["extensionsRequired"] = {"KHR_mesh_quantization"};
    attributes()["POSITION"] = add_accessor(
        "VEC3", kShort, 3, bytes_of_numbers<std::int16_t>({0, 0, 0, 9, -32767, 0, 0, 9, 0, 32767, 32767, 9}));
    json["bufferViews"].back()["byteStride"] = 8;
    json["nodes"][0]["scale"] = {0.001, 0.001, 0.002};
    EXPECT_EQ(size(), Vec3(32.767, 65.534, 32.767));
    json["accessors"].back()["normalized"] = true;
    EXPECT_EQ(size(), Vec3(0.001, 0.002, 0.001));
}

TEST_F(Gltf, ASkinnedMeshFollowsItsJointsAndNotItsNode) {
    json["nodes"] =
        GltfJson::parse(R"([{"scale": [0.01, 0.01, 0.01], "children": [1, 2, 3]}, {"mesh": 0, "skin": 0}, {},
                                        {"translation": [0, 400, 0]}])");
    const std::vector<float> bound{100, 0, 0, 0, 0, 100, 0, 0, 0, 0, 100, 0, 0, 0, 0, 1};
    const std::size_t matrices = add_accessor("MAT4", kFloat, 2, bytes_of_numbers(bound) + bytes_of_numbers(bound));
    json["skins"] = {{{"joints", {2, 3}}, {"inverseBindMatrices", matrices}}};
    attributes()["JOINTS_0"] = add_accessor("VEC4", kByte, 3, {0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0});
    attributes()["WEIGHTS_0"] = add_floats("VEC4", 3, {1, 0, 0, 0, 1, 0, 0, 0, 0.75, 0.25, 0, 0});
    EXPECT_EQ(size(), Vec3(1, 3, 3));
}

TEST_F(Gltf, EachInstanceIsPlacedWithinItsNode) {
    json["nodes"][0]["scale"] = {2, 1, 1};
    json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["TRANSLATION"] =
        add_floats("VEC3", 2, {0, 0, 0, 5, 0, 0});
    EXPECT_EQ(size(), Vec3(12, 3, 2));
}

TEST_F(Gltf, MorphTargetsCountByTheirWeightsAndMayBeSparse) {
    GltfJson target = {{"type", "VEC3"}, {"componentType", kFloat}, {"count", 3}};
    target["sparse"]["count"] = 1;
    target["sparse"]["indices"] = {{"bufferView", add_view("\1")}, {"componentType", kByte}};
    target["sparse"]["values"]["bufferView"] = add_view(bytes_of_numbers<float>({4, 0, 0}));
    json["accessors"].push_back(target);
    primitive()["targets"] = {{{"POSITION", 1}}};
    json["meshes"][0]["weights"] = {0.5};
    EXPECT_EQ(size(), Vec3(3, 3, 2));
    json["nodes"][0]["weights"] = {1};
    EXPECT_EQ(size(), Vec3(5, 3, 2));
}

TEST_F(Gltf, MeshoptViewsAreUnpacked) {
    corners[3] = 7;
    std::vector<unsigned char> packed(meshopt_encodeVertexBufferBound(3, 12));
    packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), corners.data(), 3, 12));
    GltfJson view = json["bufferViews"][add_view(bytes_of_numbers(packed))];
    view.update({{"mode", "ATTRIBUTES"}, {"count", 3}, {"byteStride", 12}});
    json["bufferViews"][0]["buffer"] = 1;
    json["bufferViews"][0]["extensions"]["EXT_meshopt_compression"] = view;
    json["buffers"][1] = {{"byteLength", 36}, {"extensions", {{"EXT_meshopt_compression", {{"fallback", true}}}}}};
    json["extensionsRequired"] = {"EXT_meshopt_compression"};
    EXPECT_EQ(size(), Vec3(7, 3, 2));
    json["bufferViews"][0]["extensions"]["EXT_meshopt_compression"]["byteStride"] = 11;
    EXPECT_THAT(error_of(load()), HasSubstr("damaged"));
}

TEST_F(Gltf, DracoPrimitivesAreUnpacked) {
    corners[3] = 7;
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(1);
    const int id = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    builder.SetAttributeValuesForFace(id, draco::FaceIndex{0}, corners.data(), &corners[3], &corners[6]);
    draco::EncoderBuffer packed;
    ASSERT_TRUE(draco::Encoder{}.EncodeMeshToBuffer(*builder.Finalize(), &packed).ok());
    json["accessors"][0].erase("bufferView");
    primitive()["extensions"]["KHR_draco_mesh_compression"] = {{"bufferView", add_view({packed.data(), packed.size()})},
                                                               {"attributes", {{"POSITION", id}}}};
    EXPECT_EQ(size(), Vec3(7, 3, 2));
}

TEST_F(Gltf, AFarNodeCostsNoPrecision) {
    json["nodes"][0]["translation"] = {512345.678, 100, 5412345.678};
    json["nodes"][0]["scale"] = {0.011, 0.011, 0.011};
    EXPECT_EQ(size(), Vec3(0.011, 0.033, 0.022));
}

TEST_F(Gltf, VertexColoursAndCutOutsGoInAndOut) {
    must(write_file(folder / "leaf.png", to_png({2, 1, {{0, 255, 0, 255}, {0, 0, 0, 0}}})));
    add_texture("leaf.png");
    attributes()["COLOR_0"] = add_floats("VEC3", 3, {1, 0, 0, 0, 0.2159F, 0, 0, 0, 1});
    EXPECT_EQ(json_in_glb(to_glb(must(load())))["materials"][0].value("alphaMode", "OPAQUE"), "OPAQUE");
    json["materials"][0].update({{"alphaMode", "MASK"}, {"alphaCutoff", 0.75}});
    const Surface again = must(load_mesh(to_glb(must(load())), "")).surfaces.at(0);
    EXPECT_EQ(again.vertices.at(1).color, (Color{0, 128, 0}));
    EXPECT_EQ(again.material.alpha, Alpha::cuts_out);
    EXPECT_EQ(again.material.cutoff, 0.75F);
    json["materials"][0]["alphaMode"] = "BLEND";
    EXPECT_EQ(json_in_glb(to_glb(must(load())))["materials"][0]["alphaMode"], "BLEND");
}

TEST_F(Gltf, AWebpTextureIsReadAndExportedAsPng) {
    add_texture("data:image/webp;base64,UklGRhwAAABXRUJQVlA4TA8AAAAvAAAAAAcQ/Y/+ByKi/wEA");
    json["textures"][0] = {{"extensions", {{"EXT_texture_webp", {{"source", 0}}}}}};
    const Material material = must(load_mesh(to_glb(must(load())), "")).surfaces.at(0).material;
    ASSERT_NE(material.texture, nullptr);
    EXPECT_EQ(picture_format(material.texture->bytes), "png");
    EXPECT_THAT(must(decode_picture(material.texture->bytes)).colors, ElementsAre(Color{255, 0, 0}));
}

TEST_F(Gltf, ATextureThatCannotBeDrawnIsNamedWhenALevelLoads) {
    add_texture("oak.png");
    EXPECT_THAT(must(load()).faults, ElementsAre(AllOf(HasSubstr("oak.png"), HasSubstr("missing"))));
    must(write_file(folder / "oak.png", must(read_file("tests/data/checks.png")).substr(0, 40)));
    must(save_level({.floors = {{.id = "g", .objects = {{.id = "a", .model_path = "a.gltf"}}}}}, folder / "a.scurry"));
    EXPECT_THAT(must(load_level(folder / "a.scurry")).warnings,
                ElementsAre(AllOf(HasSubstr("a.gltf"), HasSubstr("oak.png"), HasSubstr("damaged"))));
}

TEST_F(Gltf, OnlyARequiredExtensionIsRefusedAndByItsName) {
    json["extensionsUsed"] = {"KHR_texture_basisu"};
    EXPECT_EQ(size(), Vec3(1, 3, 2));
    json["extensionsRequired"] = {"KHR_texture_basisu"};
    EXPECT_THAT(error_of(load()), AllOf(HasSubstr("a.gltf"), HasSubstr("KHR_texture_basisu")));
}

TEST_F(Gltf, FaultsOfStructureAreErrors) {
    const auto error_with = [this](const char* pointer, const GltfJson& value) {
        const GltfJson sound = json;
        json[GltfJson::json_pointer{pointer}] = value;
        const std::string error = error_of(load());
        json = sound;
        return error;
    };
    EXPECT_THAT(error_with("/accessors/0/count", 4), HasSubstr("past the end"));
    EXPECT_THAT(error_with("/bufferViews/0/byteLength", 400), HasSubstr("shorter"));
    EXPECT_THAT(error_with("/nodes/0/children", {0}), HasSubstr("loop"));
    EXPECT_THAT(error_with("/nodes/0/mesh", 3), HasSubstr("no mesh 3"));
    EXPECT_THAT(error_with("/asset/version", "1.0"), HasSubstr("only 2"));
}

TEST_F(Gltf, IsInMetresHoweverLargeItIs) {
    must(load());
    EXPECT_EQ(likely_unit(folder / "a.gltf", 14), 1);
    EXPECT_EQ(likely_unit("tests/data/bench.obj", 140), 0.01);
}

TEST_F(Gltf, AWrittenSceneKeepsItsNamesAndPlacesAndSharesMeshes) {
    Mesh mesh = must(load());
    mesh.surfaces.at(0).material.name = "oak \"dark\"";
    const auto shared = std::make_shared<const Mesh>(mesh);
    const GlbNode door{.name = "door", .pose = {{10, 20}, 90}, .z = 3, .mesh = shared};
    const std::string glb =
        must(scene_to_glb({.name = "house", .children = {door, {.name = "hatch", .mesh = shared}}}));
    EXPECT_EQ(json_in_glb(glb)["meshes"].size(), 1);
    const ModelScene scene = must(read_model(glb, "", nullptr));
    EXPECT_THAT(scene.groups_of(scene.shapes.at(0)), ElementsAre("door", "house"));
    EXPECT_EQ(scene.shapes[0].surface.material.name, "oak \"dark\"");
    EXPECT_LT(glm::distance(Vec3{scene.shapes[0].surface.vertices.at(2).position}, Vec3{13, 20, 5}), 1e-5);
}

}  // namespace
}  // namespace scurry
