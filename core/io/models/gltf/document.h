#pragma once

#include <fmt/core.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/io/files/bad_input.h"
#include "core/io/models/gltf/library.h"
#include "core/io/models/model_scene.h"

// Everything in this folder throws `BadInput` for a fault of the file.
namespace scurry::gltf {

using Document = tinygltf::Model;

/// A fault in a clip is no reason to refuse a model that will stand still.
enum class Clips : std::uint8_t { dropped, kept };

/// From a GLB file or from JSON. Its buffers are loaded and hold nothing compressed. Its images are not loaded.
Document open_document(std::string_view bytes, const Neighbours& neighbours, Clips clips = Clips::dropped);

/// Nothing where the file is missing.
std::optional<std::string> image_bytes(const Document& document, const tinygltf::Image& image,
                                       const Neighbours& neighbours);
std::span<const unsigned char> bytes_in(const Document& document, const tinygltf::BufferView& view);

/// What a number in the file refers to.
template <class List>
auto& item(List& list, int number, std::string_view kind) {
    if (number < 0 || number >= std::ssize(list)) throw BadInput{fmt::format("there is no {} {}", kind, number)};
    return list[static_cast<std::size_t>(number)];
}

// tinygltf leaves extensions as bare values. What is missing from them is null, or the default.
const tinygltf::Value& extension(const tinygltf::ExtensionMap& extensions, const char* name);
const tinygltf::Value& field(const tinygltf::Value& object, const char* key);
int whole_in(const tinygltf::Value& object, const std::string& key, int standard = -1);
double real_in(const tinygltf::Value& object, const std::string& key, double standard);
glm::dvec4 vector_in(const tinygltf::Value& object, const std::string& key, glm::dvec4 standard);

}  // namespace scurry::gltf
