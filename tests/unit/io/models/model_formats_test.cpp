#include <fmt/core.h>

#include "core/io/models/model_file.h"
#include "core/level/model.h"
#include "tests/unit/io/support.h"

namespace scurry {
namespace {

/// A triangle of 10 x 20 x 30 units along the file's x, y and z.
std::string fbx_with(int up, int front, int front_sign, double centimetres) {
    return fmt::format(R"(; FBX 7.4.0 project file
FBXHeaderExtension: {{
  FBXVersion: 7400
}}
GlobalSettings: {{
  Properties70: {{
    P: "UpAxis", "int", "Integer", "",{}
    P: "FrontAxis", "int", "Integer", "",{}
    P: "FrontAxisSign", "int", "Integer", "",{}
    P: "UnitScaleFactor", "double", "Number", "",{}
  }}
}}
Objects: {{
  Geometry: 1, "Geometry::", "Mesh" {{
    Vertices: *9 {{
      a: 0,0,0,10,0,0,0,20,30
    }}
    PolygonVertexIndex: *3 {{
      a: 0,1,-3
    }}
    LayerElementMaterial: 0 {{
      MappingInformationType: "AllSame"
      ReferenceInformationType: "IndexToDirect"
      Materials: *1 {{
        a: 0
      }}
    }}
    Layer: 0 {{
      LayerElement: {{
        Type: "LayerElementMaterial"
        TypedIndex: 0
      }}
    }}
  }}
  Model: 2, "Model::Thing", "Mesh" {{
    Version: 232
  }}
  Material: 3, "Material::Cloth", "" {{
    ShadingModel: "phong"
    Properties70: {{
      P: "DiffuseColor", "Color", "", "A",0.2159,0,1
    }}
  }}
}}
Connections: {{
  C: "OO",2,0
  C: "OO",1,2
  C: "OO",3,2
}}
)",
                       up, front, front_sign, centimetres);
}

std::string collada_with(const std::string& corners) {
    return R"(<?xml version="1.0"?><COLLADA version="1.4.1"><library_geometries><geometry id="g"><mesh>
        <source id="p"><float_array id="a" count="9">)" +
           corners + R"(</float_array><technique_common><accessor source="#a" count="3" stride="3">
        <param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/></accessor>
        </technique_common></source><vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
        <triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
        </mesh></geometry></library_geometries><library_visual_scenes><visual_scene id="s">
        <node><instance_geometry url="#g"/></node></visual_scene></library_visual_scenes>
        <scene><instance_visual_scene url="#s"/></scene></COLLADA>)";
}

Vec3 to_the_millimetre(Vec3 metres) {
    return {rounded(metres.x, 1e3), rounded(metres.y, 1e3), rounded(metres.z, 1e3)};
}

Vec3 size_in(const std::string& file) {
    return to_the_millimetre(extent_of(must(load_mesh(file, ""))).size());
}

std::string in_utf16(std::string_view ascii) {
    std::string text = "\xFF\xFE";
    for (const char letter : ascii) text += {letter, '\0'};
    return text;
}

TEST(ModelFormats, FbxIsTurnedAndScaledOnceAndItsColoursAreLinear) {
    const auto tip = [](const std::string& file) {
        return to_the_millimetre(must(load_mesh(file, "")).surfaces.at(0).vertices.at(2).position);
    };
    EXPECT_EQ(tip(fbx_with(1, 2, 1, 1)), Vec3(0, -0.3, 0.2));
    EXPECT_EQ(tip(fbx_with(2, 1, -1, 2.54)), Vec3(0, 0.508, 0.762));
    EXPECT_EQ(must(load_mesh(fbx_with(1, 2, 1, 1), "")).surfaces.at(0).material.color, (Color{128, 0, 255}));
}

TEST(ModelFormats, SurveyCoordinatesKeepTheirMillimetres) {
    const std::string a = "512345.001 100 5412345.001";
    const std::string b = "512346.202 100 5412345.001";
    const std::string c = "512345.001 100.753 5412345.803";
    EXPECT_EQ(size_in("v " + a + "\r\nv " + b + "\r\nv " + c + "\r\nf 1 2 3\r\n"), Vec3(1.201, 0.802, 0.753));
    EXPECT_EQ(size_in(collada_with(a + " " + b + " " + c)), Vec3(1.201, 0.802, 0.753));
}

TEST(ModelFormats, AByteOrderMarkHarmsNone) {
    for (const std::string& file : {std::string{"v 0 0 0\nv 0.1 0 0\nv 0 0.2 0.3\nf 1 2 3\n"}, fbx_with(1, 2, 1, 1),
                                    collada_with("0 0 0 0.1 0 0 0 0.2 0.3")}) {
        EXPECT_EQ(size_in("\xEF\xBB\xBF" + file), Vec3(0.1, 0.3, 0.2)) << file;
        EXPECT_EQ(size_in(in_utf16(file)), Vec3(0.1, 0.3, 0.2)) << file;
    }
    const ScratchFolder folder;
    must(write_file(folder / "a.obj", "\xEF\xBB\xBFmtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n"));
    must(write_file(folder / "a.mtl", "\xEF\xBB\xBFnewmtl m\nKd 1 0 0\n"));
    EXPECT_EQ(must(load_mesh(folder / "a.obj")).surfaces.at(0).material.color, (Color{255, 0, 0}));
}

}  // namespace
}  // namespace scurry
