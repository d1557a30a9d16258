#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>

#include "app/cli/flags.h"
#include "core/base/result.h"

namespace scurry::cli {

/// What a verb prints on standard output.
struct Outcome {
    Outcome(std::string output = {}, bool found_something = false) : text(std::move(output)), found(found_something) {}

    std::string text;
    bool found;  ///< A check, a test or a comparison found something, so the exit status is 1.
};

struct VerbHelp {
    std::string name;
    std::string summary;
    std::string footer;
};

struct Verb {
    VerbHelp help;
    std::function<void(Flags&)> declare;
    std::function<Result<Outcome>()> act;
};

/// `declare` ties flags to the fields of the options that `act` is then given.
template <class Options>
Verb make_verb(VerbHelp help, void (*declare)(Flags&, Options&), Result<Outcome> (*act)(const Options&)) {
    const auto options = std::make_shared<Options>();
    return {std::move(help), [=](Flags& flags) { declare(flags, *options); }, [=] { return act(*options); }};
}

}  // namespace scurry::cli
