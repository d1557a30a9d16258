#include "core/soak/shrunk_files.h"

#include <fmt/core.h>

#include "core/io/files/files.h"
#include "core/io/files/parallel.h"
#include "core/io/files/text.h"
#include "core/io/level/level_assets.h"
#include "core/io/level/level_text.h"
#include "core/level/scene/fitting.h"
#include "core/soak/shrink.h"

namespace scurry {
namespace {

Result<std::string> save_shrunk(Level level, const Bug& bug, const std::filesystem::path& folder) {
    std::error_code error;
    create_directories(folder, error);
    if (error) return failure({to_utf8(folder), "", "the folder cannot be made: " + error.message()});
    // Shards that share a folder never share a seed, so they never reach for the same name.
    const std::string stem =
        fmt::format("{}-{}-seed-{}", slug_of(bug.example.species), slug_of(bug.example.kind), bug.seed);
    if (level.scene) level = authored_part(level);
    if (const Result<> stored = store_assets(level, folder / (stem + ".scurry"), {}); !stored)
        return failure(stored.error());
    const std::string text = level_to_json(level, Defaults::left_out);
    for (int number = 1;; ++number) {
        const std::filesystem::path file =
            folder / (number == 1 ? stem + ".scurry" : fmt::format("{}-{}.scurry", stem, number));
        if (exists(file, error) && read_regular_file(file).value_or("") != text) continue;
        return write_file(file, text).map([&] { return to_utf8(file); });
    }
}

}  // namespace

Result<std::vector<Bug>> shrink_bugs(const Soak& soak, const std::filesystem::path& folder,
                                     const std::atomic<bool>& stop) {
    const std::vector<Bug> found = bugs_in(soak.report());
    std::vector<std::optional<Level>> levels(found.size());
    for_each_index(found.size(), [&](std::size_t i) {
        if (!stop) levels[i] = shrink(soak.replica(found[i].seed, found[i].example.tick), found[i].example, stop);
    });

    std::vector<Bug> bugs;
    std::map<std::string, std::size_t> by_essence;
    for (std::size_t i = 0; i < found.size(); ++i) {
        if (!levels[i]) {
            bugs.push_back(found[i]);
        } else if (const auto [known, is_new] = by_essence.emplace(essence_of(*levels[i]), bugs.size()); !is_new) {
            bugs[known->second].count += found[i].count;
        } else {
            const Result<std::string> file = save_shrunk(*levels[i], found[i], folder);
            if (!file) return failure(file.error());
            bugs.push_back(found[i]);
            bugs.back().file = *file;
        }
    }
    return bugs;
}

}  // namespace scurry
