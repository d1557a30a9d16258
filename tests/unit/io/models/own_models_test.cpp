#include "core/io/level/draft.h"
#include "core/io/models/model_file.h"
#include "core/io/models/own_catalogue.h"
#include "core/io/sweet_home/library.h"
#include "core/level/model.h"
#include "core/level/object_mesh.h"
#include "tests/unit/io/homes.h"

namespace scurry {
namespace {

/// A folder with "models/bench.obj" and an empty "levels".
class OwnModels : public testing::Test {
protected:
    OwnModels() {
        create_directory(folder / "models");
        create_directory(folder / "levels");
        copy_file("tests/data/bench.obj", folder / "models/bench.obj");
    }

    Level with_bench(UpAxis up) const {
        Object bench = object_of({.up = up}, must(load_model(folder / "models/bench.obj", up)));
        bench.id = "bench";
        return {.floors = {{.id = "g", .objects = {bench}}}};
    }
    Object reopened(const char* name) const { return object_named(must(load_level(folder / name)).level, "bench"); }

    Result<sweet_home::Library> library_of(const std::string& list) const {
        const std::string zip = zip_of({{"PluginFurnitureCatalog.properties", list},
                                        {"ours/bench.obj", must(read_file("tests/data/bench.obj"))},
                                        {"ours/bench.png", "picture"}});
        must(write_file(folder / "a.sh3f", zip));
        return sweet_home::open_library(folder / "a.sh3f");
    }

    ScratchFolder folder;
};

TEST_F(OwnModels, TheChosenAxisOfTheFileEndsUp) {
    const Mesh mesh = must(load_mesh("v 0 0 0\nv 1 2 3\nv 1 0 0\nf 1 2 3\n", "obj"));
    EXPECT_EQ(extent_of(upright(mesh, UpAxis::x)).high.z, 1);
    EXPECT_EQ(extent_of(upright(mesh, UpAxis::y)).high.z, 2);
    EXPECT_EQ(extent_of(upright(mesh, UpAxis::z)).high, Vec3(1, 2, 3));
}

TEST_F(OwnModels, AModelUnderTheLevelsFolderIsNamedAndAnyOtherIsCopiedUpright) {
    const Level level = with_bench(UpAxis::z);
    must(save_level(level, folder / "a.scurry"));
    EXPECT_EQ(reopened("a.scurry").model_path, "models/bench.obj");
    EXPECT_EQ(size_of(reopened("a.scurry")), size_of(level.floors[0].objects[0]));
    EXPECT_NE(size_of(reopened("a.scurry")), size_of(with_bench(UpAxis::y).floors[0].objects[0]));

    must(save_level(level, folder / "levels/a.scurry"));
    remove_all(folder / "models");
    rename(folder / "levels", folder / "sent");
    EXPECT_EQ(*parts_of(reopened("sent/a.scurry")), *parts_of(level.floors[0].objects[0]));
}

TEST_F(OwnModels, PathsSurviveLinksToTheLevelAndToItsModels) {
    create_directory_symlink("../models", folder / "levels/linked");
    Level level = with_bench(UpAxis::y);
    level.floors[0].objects[0].model_path = "linked/bench.obj";
    must(save_level(level, folder / "levels/a.scurry"));
    create_symlink("levels/a.scurry", folder / "link.scurry");
    must(save_level(must(load_level(folder / "link.scurry")).level, folder / "link.scurry", folder / "link.scurry"));
    EXPECT_EQ(reopened("link.scurry").model_path, "linked/bench.obj");
    EXPECT_NE(reopened("link.scurry").model, nullptr);
}

TEST_F(OwnModels, AMissingModelIsAPlaceholderWhosePathFollowsASaveElsewhere) {
    const Level level{.floors = {{.id = "g", .objects = {{.id = "bench", .model_path = "models/later.obj"}}}}};
    EXPECT_EQ(object_mesh(level.floors[0].objects[0]).surfaces.at(0).material.color, kMissingModelColor);
    must(save_level(level, folder / "levels/b.scurry", folder / "a.scurry"));
    EXPECT_EQ(reopened("levels/b.scurry").model_path, "../models/later.obj");
    copy_file("tests/data/bench.obj", folder / "models/later.obj");
    EXPECT_NE(reopened("levels/b.scurry").model, nullptr);
}

TEST_F(OwnModels, ADraftKeepsPathsAsTheyWereAndCopiesNothingThatHasAFile) {
    const ScratchFolder draft;
    must(DraftWriter{draft / ""}.write(must(load_level(kSampleLevel)).level, kSampleLevel));
    EXPECT_EQ(draft.file_count(), 1);
    const Level level = must(load_draft(draft / "", kSampleLevel)).level;
    EXPECT_EQ(object_named(level, "bench").model_path, "bench.obj");
    EXPECT_NE(object_named(level, "bench").model, nullptr);
}

TEST_F(OwnModels, ADraftOfAnImportOutlastsItsFolder) {
    Level level = import_of(
                      "<pieceOfFurniture name='Bench' model='bench' x='0' y='0' width='100' depth='40' "
                      "height='45'/>")
                      .level;
    const std::string picture = must(read_file("tests/data/checks.png"));
    level.floors[0].tracing = {.picture = {.texture = std::make_shared<Texture>(Texture{picture})}};
    must(DraftWriter{folder / "levels"}.write(level, {}));
    must(save_level(must(load_draft(folder / "levels", {})).level, folder / "a.scurry"));
    remove_all(folder / "levels");
    const LoadedLevel saved = must(load_level(folder / "a.scurry"));
    ASSERT_THAT(saved.warnings, IsEmpty());
    EXPECT_EQ(*parts_of(saved.level.floors[0].objects.at(0)), *parts_of(level.floors[0].objects.at(0)));
    EXPECT_EQ(saved.level.floors[0].tracing->picture.texture->bytes, picture);
}

TEST_F(OwnModels, TheCatalogueOfVersionOneIsReadAndWrittenBackToTheByte) {
    copy_file("tests/data/catalogue-1.json", folder / "c.json");
    const OwnCatalogue catalogue = must(load_own_catalogue(folder / "c.json"));
    EXPECT_THAT(catalogue.libraries, ElementsAre("furniture.sh3f"));
    const auto model = must(load_model("tests/data/bench.obj", UpAxis::z));
    const Object toy = object_of(catalogue.models.at(1), model);
    EXPECT_EQ(toy.size, model->size() * 0.0254);
    EXPECT_EQ(toy.model_up, UpAxis::z);
    EXPECT_TRUE(parts_of(toy)->at(0).round);
    must(change_own_catalogue(folder / "c.json", [](OwnCatalogue&) {}));
    EXPECT_EQ(must(read_file(folder / "c.json")), must(read_file("tests/data/catalogue-1.json")));
}

TEST_F(OwnModels, ANewerCatalogueIsLeftAlone) {
    const std::string newer = R"({"format": "scurry-catalogue", "version": 2})";
    must(write_file(folder / "c.json", newer));
    EXPECT_THAT(error_of(change_own_catalogue(folder / "c.json", [](OwnCatalogue&) {})), HasSubstr("of version 2"));
    EXPECT_EQ(must(read_file(folder / "c.json")), newer);
}

constexpr const char* kLibraryList =
    "# A comment \\\nname=Ours\r\nlicense : CC0\n"
    "name#1=Si\xE8ge \\u5BB6 \\\n   bench\nmodel#1=/ours/bench.obj\nicon#1=/ours/bench.png\ncreator#1=A\\=B\n"
    "width#1=120\ndepth#1=40.5\nheight#1=45\nelevation#1=10\nmodelRotation#1=0 0 1 0 1 0 -1 0 0\n"
    "name#2=Wide\nwidth#2=wide\n"
    "name#7=Vase\nmodel#7=/../../etc/vase.obj\nwidth#7=1\ndepth#7=1\nheight#7=1\n";

TEST_F(OwnModels, ALibraryListsItsPiecesWithCreditsAndLoadsOneWhenAsked) {
    const sweet_home::Library library = must(library_of(kLibraryList));
    ASSERT_EQ(library.pieces.size(), 2);
    EXPECT_THAT(library.warnings, ElementsAre(HasSubstr("width#2")));
    EXPECT_EQ(library.icon_of(library.pieces[0]), "picture");
    const Object bench = must(library.load(library.pieces[0]));
    EXPECT_EQ(bench.name, "Siège 家 bench");
    EXPECT_EQ(bench.credit, "A=B; Ours; CC0");
    EXPECT_EQ(bench.elevation, 0.1);
    EXPECT_LT(glm::distance(bench.model->size(), Vec3{1.2, 0.405, 0.45}), 1e-5);
    EXPECT_THAT(error_of(library.load(library.pieces[1])), HasSubstr("vase.obj: it is not in the file"));
    EXPECT_THAT(error_of(sweet_home::open_library("tests/data/bench.obj")), HasSubstr("bench.obj: the zip is damaged"));
}

TEST_F(OwnModels, ALibraryListWithAByteOrderMarkIsUnicode) {
    const auto library = library_of("\xEF\xBB\xBFname#1=Siège \\u5BB6\nwidth#1=1\ndepth#1=1\nheight#1=1\n");
    EXPECT_EQ(must(library).pieces.at(0).object.name, "Siège 家");
}

TEST_F(OwnModels, ADamagedLibraryListGivesPiecesOrAnErrorThatNamesTheFile) {
    std::mt19937 random{3};
    const std::string_view letters = "\\u#=\n\r0-e\xFF";
    for (int round = 0; round < 100; ++round) {
        std::string list = kLibraryList;
        for (int i = 0; i < 6; ++i) list[random() % list.size()] = letters[random() % letters.size()];
        list.resize(list.size() - random() % 150);
        const auto library = library_of(list);
        EXPECT_TRUE(library ? !library->pieces.empty() : library.error().file.ends_with("a.sh3f")) << list;
    }
}

TEST(Limits, TooManyThingsAreRefusedWhereTheyGoOver) {
    const auto repeated = [](std::string text, std::string_view item) {
        for (int i = 0; i <= 500'000; ++i) text += item;
        return error_of(parse_level(text, "a"));
    };
    EXPECT_THAT(repeated(R"({"floors": [{"id": "g", "objects": [)", R"({"id":""},)"),
                AllOf(HasSubstr("floors[0].objects[499999]: "), HasSubstr("limit of 500,000")));
    EXPECT_THAT(repeated("<home>", "\n<wall/>"), HasSubstr("line 500001, column 1: the home is over the limit"));
    EXPECT_THAT(repeated("<home>", "========================"), HasSubstr("limit of 12 million values"));
}

TEST(Limits, AHugeFileIsRefusedUnread) {
    const ScratchFolder folder;
    must(write_file(folder / "a.scurry", "{"));
    resize_file(folder / "a.scurry", 513U << 20U);
    EXPECT_THAT(error_of(load_level(folder / "a.scurry")), HasSubstr("a.scurry: the file is over the limit of 512 MB"));
}

TEST(LevelSaving, MovingOneObjectChangesOneLine) {
    const ScratchFolder folder;
    Level level = must(load_level(kSampleLevel)).level;
    const auto saved_lines = [&] {
        must(save_level(level, folder / "a.scurry"));
        std::istringstream text{must(read_file(folder / "a.scurry"))};
        std::set<std::string> lines;
        for (std::string line; std::getline(text, line);) lines.insert(line);
        return lines;
    };
    const std::set<std::string> before = saved_lines();
    level.floors[0].objects[0].pose.pos.x += 0.25;
    EXPECT_EQ(std::ranges::count_if(saved_lines(), [&](const std::string& line) { return !before.contains(line); }), 1);
}

}  // namespace
}  // namespace scurry
