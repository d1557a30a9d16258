#include "core/level/scene/memo.h"

#include <array>
#include <fstream>

namespace scurry {
namespace {

/// Seeds the checksum. Raise it with any change to what a step makes, so that older caches are passed over.
constexpr std::uint64_t kBakeEdition = 4;

/// Before each step: its key, its size, and a checksum of the key and the bytes.
using StepHeading = std::array<std::uint64_t, 3>;

std::uint64_t checksum_of(std::uint64_t key, std::string_view bytes) {
    return hash_bytes(bytes, baking::hash_with(key, std::array{kBakeEdition, std::uint64_t{sizeof(SceneBlock)}}));
}

}  // namespace

BakeMemo BakeMemo::read(const std::filesystem::path& file) {
    BakeMemo memo;
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    std::ifstream in(file, std::ios::binary);
    for (StepHeading heading{}; !error && in.read(reinterpret_cast<char*>(heading.data()), sizeof(heading));) {
        const auto [key, length, checksum] = heading;
        if (length > size) break;
        std::string bytes(length, '\0');
        if (!in.read(bytes.data(), static_cast<std::streamsize>(length)) || checksum_of(key, bytes) != checksum) break;
        memo.steps_[key] = std::make_shared<const std::string>(std::move(bytes));
    }
    return memo;
}

void BakeMemo::write(const std::filesystem::path& file) const {
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    // Each step has its own checksum, so a file that is cut short, or written by two programs at once, misleads nobody.
    std::ofstream out(file, std::ios::binary);
    for (const auto& [key, bytes] : steps_) {
        const StepHeading heading{key, bytes->size(), checksum_of(key, *bytes)};
        out.write(reinterpret_cast<const char*>(heading.data()), sizeof(heading));
        out << *bytes;
    }
}

}  // namespace scurry
