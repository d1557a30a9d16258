#include <fmt/core.h>

#include <csignal>
#include <cstdio>

#include "app/cli/arguments.h"
#include "app/cli/interruption.h"
#include "app/cli/verbs.h"

namespace scurry::cli {
namespace {

constexpr int kExitFound = 1;
constexpr int kExitBadInput = 2;

/// In the order in which `--help` lists them.
std::vector<Verb> all_verbs() {
    return {run_verb(),    explain_verb(), replay_verb(), diff_verb(), convert_verb(), generate_verb(), check_verb(),
            report_verb(), soak_verb(),    merge_verb(),  test_verb(), tuning_verb(),  model_verb(),    schema_verb()};
}

int report(const Result<Outcome>& result) {
    if (result && std::fputs(result->text.c_str(), stdout) >= 0 && std::fflush(stdout) == 0)
        return result->found ? kExitFound : 0;
    fmt::print(stderr, "scurry-cli: {}\n", result ? "standard output cannot be written" : result.error().message());
    return kExitBadInput;
}

}  // namespace
}  // namespace scurry::cli

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    // A limit on file size should fail the write, like a full disk, and not kill us with a draft left behind.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
    try {
        const int status = scurry::cli::report(scurry::cli::obey(scurry::cli::all_verbs(), argc, argv));
        scurry::cli::pass_on_interruption();
        return status;
    } catch (const std::exception& error) {
        return scurry::cli::report(scurry::failure({"", "", error.what()}));
    }
}
