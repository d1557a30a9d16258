#include "core/io/model_file.h"

#include "core/io/files.h"
#include "core/io/model_scene.h"

namespace scurry {
namespace {

Result<Mesh> faces_of(ModelScene scene) {
    Mesh mesh;
    for (ModelShape& shape : scene) {
        if (!shape.surface.indices.empty()) mesh.surfaces.push_back(std::move(shape.surface));
    }
    if (mesh.surfaces.empty()) return failure({"", "", "the model has no faces"});
    return mesh;
}

}  // namespace

Result<Mesh> load_mesh(const std::filesystem::path& file) {
    const Neighbours beside = [&file](std::string path) -> std::optional<std::string> {
        std::ranges::replace(path, '\\', '/');
        Result<std::string> bytes = read_regular_file(file.parent_path() / path_from_utf8(path));
        return bytes ? std::optional{std::move(*bytes)} : std::nullopt;
    };
    return read_regular_file(file)
        .and_then([&](const std::string& bytes) { return read_model(bytes, to_utf8(file.filename()), beside); })
        .and_then(faces_of)
        .map_error([&file](const Error& error) { return Error{to_utf8(file), "", error.cause}; });
}

Result<Mesh> load_mesh(std::string_view bytes, std::string_view format) {
    const Neighbours none = [](const std::string& /*path*/) { return std::nullopt; };
    return read_model(bytes, "model." + std::string{format}, none).and_then(faces_of);
}

}  // namespace scurry
