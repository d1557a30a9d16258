#pragma once

#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/maths.h"
#include "core/draw/color.h"

namespace scurry::sweet_home {

/// An element of Home.xml, read in our units and axes. An attribute that is bad, or missing with no default, throws
/// `BadInput` with its line.
class Element {
public:
    Element(pugi::xml_node node, std::string_view document) : node_(node), document_(document) {}

    std::string_view tag() const { return node_.name(); }
    /// All of them, for an empty tag.
    std::vector<Element> children(std::string_view tag = {}) const;

    bool has(const char* key) const { return !node_.attribute(key).empty(); }
    std::string text(const char* key) const { return node_.attribute(key).value(); }
    bool flag(const char* key, bool standard) const { return node_.attribute(key).as_bool(standard); }
    double number(const char* key, std::optional<double> standard = {}) const;
    /// Empty where the attribute is missing.
    std::vector<double> numbers(const char* key, std::size_t count) const;
    /// From centimetres, to a hundredth of a millimetre. The default is in metres.
    double metres(const char* key, std::optional<double> standard = {}) const;
    /// A length that may not be negative, raised to a millimetre where it is less.
    double size(const char* key, std::optional<double> standard = {}) const;
    /// The plan's y points south.
    Vec2 point(const char* x, const char* y) const { return {metres(x), 0.0 - metres(y)}; }
    /// From radians, in the same sense; 0 where it is missing.
    double degrees(const char* key) const { return rounded(to_degrees(number(key, 0)), 1e4); }
    /// Opaque, whatever alpha the file gives.
    std::optional<Color> color(const char* key) const;

    [[noreturn]] void refuse(const char* key, const std::string& cause) const;

private:
    double number_from(const char* key, std::string_view text) const;

    pugi::xml_node node_;
    std::string_view document_;
};

}  // namespace scurry::sweet_home
