#include "core/io/level/draft.h"

#include <fmt/core.h>

#include "core/base/hash.h"
#include "core/io/files/files.h"
#include "core/io/files/picture.h"
#include "core/io/level/level_assets.h"
#include "core/io/level/level_text.h"
#include "core/io/models/glb_writer.h"
#include "core/io/scenes/scene_file.h"
#include "core/level/model.h"
#include "core/level/model_users.h"
#include "core/level/scene/fitting.h"

namespace scurry {
namespace {

constexpr std::string_view kCopyPrefix = "draft-copy-";

bool is_draft_copy(const std::string& path) {
    return to_utf8(path_from_utf8(path).filename()).starts_with(kCopyPrefix);
}

/// What was read from a copy in the draft has no file of its own.
void forget_model_paths(Level& level) {
    std::map<std::shared_ptr<const Model>, std::shared_ptr<const Model>> without_file;
    for_each_model_user(level, [&without_file](Object& object) {
        if (!object.model || !path_from_utf8(object.model_path).is_absolute()) return;
        if (is_draft_copy(object.model_path)) {
            auto& model = without_file[object.model];
            if (!model) model = std::make_shared<const Model>(object.model->mesh());
            object.model = model;
        }
        object.model_path.clear();
    });
}

void forget_scene_path(SceneLink& link) {
    if (is_draft_copy(link.model_path)) {
        SceneSource without_path = *link.source;
        without_path.path.clear();
        link.source = std::make_shared<const SceneSource>(std::move(without_path));
    }
    link.model_path.clear();
}

}  // namespace

std::filesystem::path draft_file_in(const std::filesystem::path& folder) {
    return folder / "level.scurry";
}

Result<> DraftWriter::write(Level level, const std::filesystem::path& origin) {
    if (level.scene) level = authored_part(level);
    Result<> models = level.scene ? keep(*level.scene) : Result<>{};
    for_each_model_user(level, [&](Object& object) {
        if (models) models = keep(object, origin);
    });
    if (!models) return models;
    for (Wallpaper* wallpaper : wallpapers_in(level)) {
        if (Result<> kept = keep(*wallpaper, origin); !kept) return kept;
    }
    return write_file(draft_file_in(folder_), level_to_json(level, Defaults::left_out));
}

Result<> DraftWriter::keep(SceneLink& link) {
    if (!link.source) return {};
    link.model_path = link.source->path;
    if (!link.model_path.empty()) return {};
    link.unit = 1;
    link.up = UpAxis::y;
    return copy(link.source, "glb", [&link] { return scene_as_glb(*link.source); }, link.model_path);
}

Result<> DraftWriter::keep(Object& object, const std::filesystem::path& origin) {
    if (!object.model || (!origin.empty() && refers_to_its_model(object, origin))) return {};
    std::error_code code;
    if (exists(path_from_utf8(object.model->source()), code)) {
        object.model_path = object.model->source();
        return {};
    }
    object.model_up = UpAxis::y;
    return copy(object.model, "glb", [&object] { return to_glb(object.model->mesh()); }, object.model_path);
}

Result<> DraftWriter::keep(Wallpaper& wallpaper, const std::filesystem::path& origin) {
    if (!wallpaper.texture) return {};
    const std::string& bytes = wallpaper.texture->bytes;
    std::error_code code;
    if (!origin.empty() && file_size(locate_asset(origin, wallpaper.path), code) == bytes.size()) return {};
    return copy(wallpaper.texture, picture_format(bytes), [&bytes] { return bytes; }, wallpaper.path);
}

Result<> DraftWriter::copy(const std::shared_ptr<const void>& asset, std::string_view extension,
                           const std::function<std::string()>& bytes_of, std::string& path) {
    if (!copies_.contains(asset)) {
        const std::string bytes = bytes_of();
        const auto file = folder_ / fmt::format("{}{:016x}.{}", kCopyPrefix, hash_bytes(bytes), extension);
        if (Result<> written = write_file(file, bytes); !written) return written;
        copies_[asset] = real_path(file);
    }
    path = to_utf8(copies_[asset]);
    return {};
}

Result<LoadedLevel> load_draft(const std::filesystem::path& folder, const std::filesystem::path& origin) {
    const std::filesystem::path file = draft_file_in(folder);
    const Result<std::string> text = read_regular_file(file);
    if (!text) return failure(text.error());
    Result<LoadedLevel> loaded = parse_level(*text, origin.empty() ? file : origin);
    if (!loaded) return failure({to_utf8(file), loaded.error().place, loaded.error().cause});

    forget_model_paths(loaded->level);
    for (Wallpaper* wallpaper : wallpapers_in(loaded->level)) {
        if (wallpaper->texture && is_draft_copy(wallpaper->path)) wallpaper->path.clear();
    }
    if (std::optional<SceneLink>& link = loaded->level.scene; link && link->source) forget_scene_path(*link);
    return loaded;
}

}  // namespace scurry
