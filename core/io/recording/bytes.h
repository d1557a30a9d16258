#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/maths.h"

// The values that a recording's chunks are made of. Every number is little-endian.
namespace scurry::recording {

/// The nearest whole number of 1 / `per_unit`.
std::int64_t quantised(double value, double per_unit);

class ByteWriter {
public:
    /// LEB128.
    ByteWriter& count(std::uint64_t value);
    /// Zigzag, then LEB128.
    ByteWriter& whole(std::int64_t value);
    ByteWriter& fixed(std::uint64_t value, int size);
    ByteWriter& real(double value);
    ByteWriter& single(float value);
    ByteWriter& point(Vec2 value) { return real(value.x).real(value.y); }
    ByteWriter& rough(double value, double per_unit) { return whole(quantised(value, per_unit)); }
    ByteWriter& text(std::string_view value);
    /// A text that is spelled out only the first time.
    ByteWriter& word(std::string_view value);

    const std::string& bytes() const { return bytes_; }

private:
    std::string bytes_;
    std::map<std::string, std::size_t, std::less<>> words_;
};

/// Throws `BadInput` rather than read past the end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    std::uint64_t count();
    /// A count that must be less than the limit.
    std::size_t below(std::size_t limit);
    /// The length of a list whose items take at least that many bytes each.
    std::size_t length(std::size_t item_size = 1) { return below(rest_.size() / item_size + 1); }
    std::int64_t whole();
    std::uint64_t fixed(int size);
    /// These two refuse what is not finite.
    double real();
    float single();
    Vec2 point() { return Vec2{real(), real()}; }
    double rough(double per_unit) { return static_cast<double>(whole()) / per_unit; }
    std::string_view take(std::size_t size);
    std::string_view text() { return take(count()); }
    /// It lives as long as the program.
    std::string_view word();

    std::size_t left() const { return rest_.size(); }

private:
    std::string_view rest_;
    std::vector<std::string_view> words_;
};

}  // namespace scurry::recording
