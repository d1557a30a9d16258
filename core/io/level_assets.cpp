#include "core/io/level_assets.h"

#include <fmt/core.h>

#include "core/base/hash.h"
#include "core/io/files.h"
#include "core/io/glb_writer.h"
#include "core/io/json.h"
#include "core/io/model_file.h"
#include "core/io/parallel.h"
#include "core/io/picture.h"
#include "core/io/text.h"
#include "core/level/model.h"

namespace scurry {
namespace {

std::vector<Wallpaper*> wallpapers_in(Level& level) {
    std::vector<Wallpaper*> wallpapers;
    const auto add = [&wallpapers](Finish& finish) {
        if (finish.texture) wallpapers.push_back(&*finish.texture);
    };
    for (Floor& floor : level.floors) {
        for (Wall& wall : floor.walls) {
            add(wall.left);
            add(wall.right);
        }
        for (Room& room : floor.rooms) add(room.floor);
    }
    return wallpapers;
}

/// A level that is reached through a symbolic link has its assets beside the real file, or else beside the link.
std::filesystem::path locate_asset(const std::filesystem::path& level_file, std::string path) {
    std::ranges::replace(path, '\\', '/');
    const std::filesystem::path by_file = real_path(level_file).parent_path() / path_from_utf8(path);
    std::error_code code;
    return real_path(exists(by_file, code) ? by_file : level_file.parent_path() / path_from_utf8(path));
}

void load_models(Level& level, const std::filesystem::path& file, Warnings& warnings) {
    std::map<std::string, std::vector<Object*>> users;
    for (Floor& floor : level.floors) {
        for (Object& object : floor.objects) {
            if (!object.model_path.empty()) users[object.model_path].push_back(&object);
        }
    }
    const std::vector<std::pair<std::string, std::vector<Object*>>> wanted{users.begin(), users.end()};
    Warnings faults(wanted.size());
    for_each_index(wanted.size(), [&](std::size_t i) {
        const auto& [path, objects] = wanted[i];
        const std::filesystem::path source = locate_asset(file, path);
        Result<Mesh> mesh = load_mesh(source);
        if (!mesh) {
            faults[i] = fmt::format("model {} of object {}: {}; the shape of its kind stands in", json_string(path),
                                    json_string(objects.front()->id), mesh.error().cause);
            return;
        }
        const auto model = std::make_shared<const Model>(std::move(*mesh), to_utf8(source));
        for (Object* object : objects) object->model = model;
    });
    std::erase(faults, "");
    warnings.insert(warnings.end(), faults.begin(), faults.end());
}

void load_wallpapers(Level& level, const std::filesystem::path& file, Warnings& warnings) {
    std::map<std::string, std::shared_ptr<const Texture>> textures;
    for (Wallpaper* wallpaper : wallpapers_in(level)) {
        const auto [entry, fresh] = textures.try_emplace(wallpaper->path);
        if (fresh) {
            auto texture = read_regular_file(locate_asset(file, wallpaper->path)).and_then(picture_from);
            if (!texture) {
                warnings.push_back(fmt::format("texture {}: {}", json_string(wallpaper->path), texture.error().cause));
            }
            entry->second = texture.value_or(nullptr);
        }
        wallpaper->texture = entry->second;
    }
}

class AssetStore {
public:
    explicit AssetStore(const std::filesystem::path& level_file)
        : level_file_(real_path(level_file)), folder_(to_utf8(level_file_.stem()) + ".assets") {}

    void store(Object& object) {
        if (!object.model) return;
        object.model_path = path_for(object.model.get(), object.model_path, [&] {
            const std::filesystem::path there = locate_asset(level_file_, object.model_path);
            std::error_code code;
            if (to_utf8(there) == object.model->source() && exists(there, code)) return object.model_path;
            const std::string stem = slug_of(object.id);
            return add(stem.empty() ? "model" : stem, "glb", to_glb(object.model->mesh()));
        });
    }

    void store(Wallpaper& wallpaper) {
        if (!wallpaper.texture) return;
        wallpaper.path = path_for(wallpaper.texture.get(), wallpaper.path, [&] {
            const std::string& bytes = wallpaper.texture->bytes;
            return holds(wallpaper.path, bytes) ? wallpaper.path : add("texture", picture_format(bytes), bytes);
        });
    }

    const Result<>& status() const { return status_; }

private:
    std::string path_for(const void* asset, const std::string& old_path, const std::function<std::string()>& decide) {
        std::string& path = paths_[{asset, old_path}];
        if (path.empty()) path = decide();
        return path;
    }

    bool holds(const std::string& path, const std::string& bytes) const {
        return read_regular_file(locate_asset(level_file_, path)) == bytes;
    }

    std::string add(std::string_view stem, std::string_view extension, const std::string& bytes) {
        const std::string path = fmt::format("{}/{}-{:012x}.{}", folder_, stem, hash_bytes(bytes) >> 16U, extension);
        if (status_ && !holds(path, bytes)) {
            const std::filesystem::path file = level_file_.parent_path() / path_from_utf8(path);
            std::error_code code;
            create_directory(file.parent_path(), code);
            status_ = code ? failure({to_utf8(file.parent_path()), "", "cannot be made: " + code.message()})
                           : write_file(file, bytes);
        }
        return path;
    }

    std::filesystem::path level_file_;
    std::string folder_;
    std::map<std::pair<const void*, std::string>, std::string> paths_;
    Result<> status_;
};

}  // namespace

void load_assets(Level& level, const std::filesystem::path& file, Warnings& warnings) {
    load_models(level, file, warnings);
    load_wallpapers(level, file, warnings);
}

Result<> store_assets(Level& level, const std::filesystem::path& file) {
    AssetStore store{file};
    for (Floor& floor : level.floors) {
        for (Object& object : floor.objects) store.store(object);
    }
    for (Wallpaper* wallpaper : wallpapers_in(level)) store.store(*wallpaper);
    return store.status();
}

}  // namespace scurry
