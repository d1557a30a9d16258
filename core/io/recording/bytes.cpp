#include "core/io/recording/bytes.h"

#include <bit>

#include "core/io/files/bad_input.h"
#include "core/replay/marks/marks.h"

namespace scurry::recording {
namespace {

template <class Number>
Number finite(Number value) {
    if (!std::isfinite(value)) throw BadInput{"a number is not finite"};
    return value;
}

}  // namespace

std::int64_t quantised(double value, double per_unit) {
    const double scaled = value * per_unit;
    return std::abs(scaled) < 1e15 ? std::llround(scaled) : 0;
}

ByteWriter& ByteWriter::count(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7U) bytes_ += static_cast<char>(value | 0x80U);
    bytes_ += static_cast<char>(value);
    return *this;
}

ByteWriter& ByteWriter::whole(std::int64_t value) {
    const std::uint64_t doubled = static_cast<std::uint64_t>(value) << 1U;
    return count(value < 0 ? ~doubled : doubled);
}

ByteWriter& ByteWriter::fixed(std::uint64_t value, int size) {
    for (int i = 0; i < size; ++i, value >>= 8U) bytes_ += static_cast<char>(value);
    return *this;
}

ByteWriter& ByteWriter::real(double value) {
    return fixed(std::bit_cast<std::uint64_t>(value), 8);
}

ByteWriter& ByteWriter::single(float value) {
    return fixed(std::bit_cast<std::uint32_t>(std::isfinite(value) ? value : 0.0F), 4);
}

ByteWriter& ByteWriter::text(std::string_view value) {
    count(value.size());
    bytes_ += value;
    return *this;
}

ByteWriter& ByteWriter::word(std::string_view value) {
    if (const auto known = words_.find(value); known != words_.end()) return count(known->second + 1);
    words_.emplace(value, words_.size());
    return count(0).text(value);
}

std::uint64_t ByteReader::count() {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
        const auto byte = static_cast<std::uint8_t>(rest_.front());
        rest_.remove_prefix(1);
        value |= std::uint64_t{byte & 0x7fU} << shift;
        if (byte < 0x80) return value;
    }
    throw BadInput{"a number is cut short"};
}

std::size_t ByteReader::below(std::size_t limit) {
    const std::uint64_t value = count();
    if (value >= limit) throw BadInput{"a count is out of range"};
    return value;
}

std::int64_t ByteReader::whole() {
    const std::uint64_t value = count();
    return static_cast<std::int64_t>((value & 1U) != 0 ? ~(value >> 1U) : value >> 1U);
}

std::uint64_t ByteReader::fixed(int size) {
    const std::string_view bytes = take(static_cast<std::size_t>(size));
    std::uint64_t value = 0;
    for (std::size_t i = bytes.size(); i-- > 0;) value = value << 8U | static_cast<std::uint8_t>(bytes[i]);
    return value;
}

double ByteReader::real() {
    return finite(std::bit_cast<double>(fixed(8)));
}

float ByteReader::single() {
    return finite(std::bit_cast<float>(static_cast<std::uint32_t>(fixed(4))));
}

std::string_view ByteReader::take(std::size_t size) {
    if (size > rest_.size()) throw BadInput{"it is cut short"};
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
}

std::string_view ByteReader::word() {
    const std::size_t number = below(words_.size() + 1);
    return number > 0 ? words_[number - 1] : words_.emplace_back(interned(text()));
}

}  // namespace scurry::recording
