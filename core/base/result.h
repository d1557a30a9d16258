#pragma once

#include <string>
#include <tl/expected.hpp>
#include <vector>

namespace scurry {

/// What went wrong, in words for the user. Any of `file` and `place` may be empty.
struct Error {
    std::string file;
    std::string place;
    std::string cause;

    /// "file: place: cause".
    std::string message() const {
        return (file.empty() ? "" : file + ": ") + (place.empty() ? "" : place + ": ") + cause;
    }
};

template <class T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(Error error) {
    return tl::unexpected<Error>(std::move(error));
}

using Warnings = std::vector<std::string>;

}  // namespace scurry
