#include <thread>

#include "app/cli/interruption.h"
#include "app/cli/runs/run_summary.h"
#include "app/cli/verbs.h"
#include "core/io/files/files.h"
#include "core/io/recording/recording.h"
#include "core/link/socket.h"
#include "core/link/watcher.h"

namespace scurry::cli {
namespace {

constexpr const char* kAttachFooter =
    R"(It follows the run from up to 70 s before it joined, until the game ends or crashes, or until Ctrl+C. The exit
status is 1 where the hashes differ.

Example:
  scurry-cli run house.scurry --serve house.sock --realtime &
  scurry-cli attach house.sock --record house.scurryrec)";

constexpr double kLongestWaitForGame = 86400;
constexpr std::chrono::milliseconds kBetweenKnocks{10};

struct AttachOptions {
    std::string socket;
    std::string record;
    double wait = 2;
    bool json = false;
};

/// A game that was started just before needs a moment to load its level.
void await_game(const std::filesystem::path& socket, double seconds) {
    const auto until = link::Clock::now() + std::chrono::duration<double>(seconds);
    const auto may_come = [&socket] {
        const link::Occupant occupant = link::occupant_of(socket);
        return occupant == link::Occupant::none || occupant == link::Occupant::dead_socket;
    };
    while (may_come() && link::Clock::now() < until) std::this_thread::sleep_for(kBetweenKnocks);
}

/// An hour of watching must not end with the news that the file cannot be written.
Result<> try_output(const std::filesystem::path& file) {
    if (Result<> safe = may_write({{file, FileKind::recording}}); !safe) return safe;
    if (file.empty() || is_stream(file)) return {};
    return AtomicFile(file).status();
}

Result<Outcome> attach_to_game(const AttachOptions& options) {
    const std::filesystem::path socket = path_from_utf8(options.socket);
    const std::filesystem::path file = path_from_utf8(options.record);
    if (const Result<> safe = try_output(file); !safe) return failure(safe.error());
    await_game(socket, options.wait);
    Result<link::Watcher> watcher = link::Watcher::connect(socket, SCURRY_VERSION, kNoHistory);
    if (!watcher) return failure(watcher.error());
    const std::atomic<bool>& stop = catch_interruption();
    while (!watcher->ending() && !stop) watcher->work();

    const link::Ending ending = watcher->ending().value_or(link::Ending{.cause = "it was interrupted"});
    const std::shared_ptr<const BranchHistory> past = watcher->past();
    if (!past) return failure({options.socket, "", ending.cause});
    Warnings warnings = watcher->warnings();
    if (ending.kind != link::Ending::Kind::finished) warnings.push_back(ending.cause);
    print_warnings({.file = options.socket}, warnings);
    const Simulation& last = watcher->simulation();
    const RunSummary summary{last.tick(), last.hash(), last.actors(), last.anomalies(), warnings};
    const Result<> saved = file.empty() ? Result<>{} : save_recording(*past, file, {past->start()}, SCURRY_VERSION);
    if (!saved) return failure(saved.error());
    return Outcome{options.json ? summary.json() : summary.text(*past->level, options.socket),
                   ending.kind == link::Ending::Kind::differs};
}

}  // namespace

Verb attach_verb() {
    const auto declare = [](Flags& flags, AttachOptions& options) {
        flags.file("SOCKET", options.socket, "Where a game, or run --serve, offers its run", "").required();
        flags.file("--record", options.record, "Save the run as a .scurryrec file once it ends");
        flags.real("--wait", options.wait, 0, kLongestWaitForGame, "How long to wait for the game to start (default 2)",
                   "SECONDS");
        flags.on_off("--json", options.json, "Print the result as JSON");
    };
    return make_verb<AttachOptions>({"attach", "Follow a running game, and record it", kAttachFooter}, declare,
                                    attach_to_game);
}

}  // namespace scurry::cli
