#include "core/io/models/gltf/document.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>
#include <nlohmann/json.hpp>

#include "core/io/files/limits.h"
#include "core/io/files/uri.h"
#include "core/io/json/json.h"
#include "core/io/models/gltf/compression.h"

namespace scurry::gltf {
namespace {

/// The last two change only the lighting, which is always our own.
constexpr auto kExtensionsRead = std::to_array<std::string_view>(
    {"EXT_mesh_gpu_instancing", "EXT_meshopt_compression", "EXT_texture_webp", "KHR_draco_mesh_compression",
     "KHR_materials_pbrSpecularGlossiness", "KHR_materials_transmission", "KHR_mesh_quantization",
     "KHR_texture_transform", "KHR_lights_punctual", "KHR_materials_unlit"});

struct Chunks {
    std::string_view json;
    std::string_view binary;
};

std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
    std::uint32_t word = 0;
    if (bytes.size() < offset + sizeof word) throw BadInput{"the file is cut short"};
    std::memcpy(&word, &bytes[offset], sizeof word);
    return word;
}

Chunks chunks_of(std::string_view bytes) {
    if (!bytes.starts_with("glTF")) return {bytes, {}};
    if (word_at(bytes, 4) != 2) throw BadInput{fmt::format("it is glTF {}, and only 2 is read", word_at(bytes, 4))};
    if (word_at(bytes, 8) > bytes.size()) throw BadInput{"the file is cut short"};
    bytes = bytes.substr(0, word_at(bytes, 8));
    Chunks chunks;
    for (std::size_t at = 12; at + 8 <= bytes.size(); at += 8 + std::size_t{word_at(bytes, at)}) {
        const std::string_view type = bytes.substr(at + 4, 4);
        const std::string_view content = bytes.substr(at + 8, word_at(bytes, at));
        if (type == "JSON") chunks.json = content;
        if (type.starts_with("BIN")) chunks.binary = content;
    }
    return chunks;
}

void check_requirements(const Json& json) {
    const std::string version = json.value("/asset/version"_json_pointer, "");
    if (version.empty()) throw BadInput{"this JSON is not glTF: it has no asset.version"};
    if (!version.starts_with('2')) throw BadInput{fmt::format("it is glTF {:.10}, and only 2 is read", version)};
    for (const std::string& name : json.value("extensionsRequired", std::vector<std::string>{})) {
        if (std::ranges::find(kExtensionsRead, name) != kExtensionsRead.end()) continue;
        throw BadInput{fmt::format("it needs the glTF extension {}, which Scurry does not read", json_string(name))};
    }
}

std::string data_in_uri(const std::string& uri) {
    const std::size_t comma = uri.find(',');
    if (comma == std::string::npos) throw BadInput{"a data URI has no data"};
    if (!std::string_view{uri}.substr(0, comma).ends_with(";base64")) throw BadInput{"a data URI is not in base64"};
    std::vector<unsigned char> bytes;
    std::string type;
    // tinygltf knows only a few media types, and the content tells us the type anyway.
    tinygltf::DecodeDataURI(&bytes, type, "data:application/octet-stream;base64" + uri.substr(comma), 0, false);
    return {bytes.begin(), bytes.end()};
}

/// Some exporters write a file's name as it is, with no escapes.
std::optional<std::string> bytes_at_uri(const std::string& uri, const Neighbours& neighbours) {
    if (uri.starts_with("data:")) return data_in_uri(uri);
    if (auto bytes = neighbours(percent_decoded(uri))) return bytes;
    return neighbours(uri);
}

std::vector<tinygltf::Buffer> load_buffers(const Json& list, std::string_view binary, const Neighbours& neighbours) {
    std::vector<tinygltf::Buffer> buffers;
    std::size_t total = 0;
    for (const Json& entry : list) {
        std::vector<unsigned char>& data = buffers.emplace_back().data;
        // It stands for what the compressed views unpack to.
        if (entry.value("/extensions/EXT_meshopt_compression/fallback"_json_pointer, false)) continue;
        if (const std::string uri = entry.value("uri", ""); !uri.empty()) {
            const std::optional<std::string> bytes = bytes_at_uri(uri, neighbours);
            if (!bytes) throw BadInput{fmt::format("its file {} is missing", json_string(percent_decoded(uri)))};
            data.assign(bytes->begin(), bytes->end());
        } else if (buffers.size() == 1) {
            data.assign(binary.begin(), binary.end());
        }
        total += data.size();
        if (total > kMostUnpacked) throw BadInput{"its buffers are over the limit of 1024 MB"};
    }
    return buffers;
}

std::vector<tinygltf::Image> list_images(const Json& list) {
    std::vector<tinygltf::Image> images;
    for (const Json& entry : list) {
        tinygltf::Image& image = images.emplace_back();
        image.name = entry.value("name", "");
        image.uri = entry.value("uri", "");
        image.bufferView = entry.value("bufferView", -1);
    }
    return images;
}

Json take_list(Json& json, const char* key) {
    Json list = std::move(json[key]);
    json.erase(key);
    return list;
}

/// tinygltf refuses indices with no buffer view, which Draco and sparse accessors have, so they borrow one meanwhile.
Document parse_structure(Json json) {
    for (const char* unused : {"cameras", "extensions"}) json.erase(unused);
    const int borrowed = static_cast<int>(json["bufferViews"].size());
    json["bufferViews"].push_back({{"buffer", 0}, {"byteLength", 1}});
    for (Json& accessor : json["accessors"]) accessor.emplace("bufferView", borrowed);

    const std::string text = json.dump();
    Document document;
    std::string error;
    std::string warning;
    if (!tinygltf::TinyGLTF{}.LoadASCIIFromString(&document, &error, &warning, text.data(),
                                                  static_cast<unsigned>(text.size()), "")) {
        throw BadInput{error.substr(0, error.find('\n'))};
    }
    document.bufferViews.pop_back();
    for (tinygltf::Accessor& accessor : document.accessors) {
        if (accessor.bufferView == borrowed) accessor.bufferView = -1;
    }
    return document;
}

const tinygltf::Value& no_value() {
    static const tinygltf::Value none;
    return none;
}

}  // namespace

Document open_document(std::string_view bytes, const Neighbours& neighbours, Clips clips) {
    const Chunks chunks = chunks_of(bytes);
    try {
        Json json = parse_json(chunks.json);
        check_requirements(json);
        if (clips == Clips::dropped) json.erase("animations");
        // tinygltf would take a plus in a URI for a space, and refuse a WebP data URI and meshopt's empty buffer.
        const Json buffers = take_list(json, "buffers");
        const Json images = take_list(json, "images");
        Document document = parse_structure(std::move(json));
        document.buffers = load_buffers(buffers, chunks.binary, neighbours);
        document.images = list_images(images);
        decompress(document);
        return document;
    } catch (const Json::exception& fault) {
        throw BadInput{fmt::format("it is not valid glTF ({})", fault.what())};
    }
}

std::optional<std::string> image_bytes(const Document& document, const tinygltf::Image& image,
                                       const Neighbours& neighbours) {
    if (image.bufferView < 0) {
        return bytes_at_uri(image.uri, [&](const std::string& path) { return picture_beside(neighbours, path); });
    }
    const auto bytes = bytes_in(document, item(document.bufferViews, image.bufferView, "buffer view"));
    return std::string{bytes.begin(), bytes.end()};
}

std::span<const unsigned char> bytes_in(const Document& document, const tinygltf::BufferView& view) {
    const std::span<const unsigned char> data = item(document.buffers, view.buffer, "buffer").data;
    if (view.byteOffset > data.size() || view.byteLength > data.size() - view.byteOffset) {
        throw BadInput{fmt::format("buffer {} is shorter than the file says", view.buffer)};
    }
    return data.subspan(view.byteOffset, view.byteLength);
}

const tinygltf::Value& extension(const tinygltf::ExtensionMap& extensions, const char* name) {
    const auto found = extensions.find(name);
    return found != extensions.end() ? found->second : no_value();
}

const tinygltf::Value& field(const tinygltf::Value& object, const char* key) {
    return object.Has(key) ? object.Get(key) : no_value();
}

int whole_in(const tinygltf::Value& object, const std::string& key, int standard) {
    const double value = real_in(object, key, standard);
    return value >= 0 && value <= std::numeric_limits<int>::max() ? static_cast<int>(value) : -1;
}

double real_in(const tinygltf::Value& object, const std::string& key, double standard) {
    const tinygltf::Value& value = field(object, key.c_str());
    return value.IsNumber() ? value.GetNumberAsDouble() : standard;
}

glm::dvec4 vector_in(const tinygltf::Value& object, const std::string& key, glm::dvec4 standard) {
    const tinygltf::Value& list = field(object, key.c_str());
    for (int i = 0; i < 4 && i < static_cast<int>(list.ArrayLen()); ++i) standard[i] = list.Get(i).GetNumberAsDouble();
    return standard;
}

}  // namespace scurry::gltf
