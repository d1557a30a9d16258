#include "app/cli/runs/run_summary.h"

#include <fmt/format.h>

#include <map>

#include "app/cli/level_options.h"
#include "core/io/files/limits.h"
#include "core/io/json/json_line.h"
#include "core/species/loaded.h"

namespace scurry::cli {
namespace {

/// "8 rats, 2 snakes, 1 person".
std::string census_of(const std::vector<ActorView>& actors) {
    std::map<std::string, std::size_t> counts;
    for (const ActorView& actor : actors) ++counts[std::string{actor.kind}];
    std::vector<std::string> kinds;
    kinds.reserve(counts.size());
    for (const auto& [kind, count] : counts)
        kinds.push_back(
            counted(count, kind, find_species(kind) != nullptr ? std::string{find_species(kind)->plural} : kind + "s"));
    return kinds.empty() ? "no animals or people" : fmt::format("{}", fmt::join(kinds, ", "));
}

}  // namespace

void add_trace_flags(Flags& flags, TraceOptions& options) {
    flags.file("--trace", options.file, "Write every actor's state to this file, as JSON Lines");
    flags.whole("--every", options.every, 1, ticks_in(kLatest),
                "Ticks between lines of the trace (default 1; 60 is a second)", "TICKS");
}

std::string RunSummary::json(const std::string& more) const {
    std::string text;
    JsonLine json{text};
    json.open("", '{').whole("ticks", ticks).text("hash", hash).open("anomalies", '[');
    for (const Anomaly& anomaly : anomalies) {
        json.open("", '{').text("kind", anomaly.kind).text("actor", anomaly.actor).whole("tick", anomaly.tick);
        json.point("pos", anomaly.pos).close('}');
    }
    json.close(']').texts("warnings", warnings);
    if (!more.empty()) json.raw("", more);
    return text + "}\n";
}

std::string RunSummary::text(const Level& level, const std::string& file) const {
    constexpr std::size_t kMostListed = 20;
    std::string text =
        fmt::format("{}: {}\nRan {:g} s ({} ticks) with seed {}. Hash {}\n{}\n", level.name.empty() ? file : level.name,
                    census_of(actors), seconds_in(ticks), ticks, level.seed, hash,
                    anomalies.empty() ? "No anomalies." : counted(anomalies.size(), "anomaly:", "anomalies:"));
    for (std::size_t i = 0; i < std::min(anomalies.size(), kMostListed); ++i) {
        const Anomaly& anomaly = anomalies[i];
        text += fmt::format("  {:<13} {} at {:.2f} s (tick {}), at ({:.2f}, {:.2f})\n", anomaly.kind, anomaly.actor,
                            seconds_in(anomaly.tick), anomaly.tick, anomaly.pos.x, anomaly.pos.y);
    }
    if (anomalies.size() > kMostListed)
        text += fmt::format("  and {} more; --json lists all\n", anomalies.size() - kMostListed);
    return text;
}

}  // namespace scurry::cli
