#include "app/cli/runs/serving.h"

#include <algorithm>
#include <thread>

#include "core/io/files/files.h"

namespace scurry::cli {
namespace {

constexpr std::chrono::nanoseconds kTickTime{1'000'000'000 / kTickRate};
/// A run that was stopped for longer goes on at the usual pace, rather than race to catch up.
constexpr std::chrono::milliseconds kMostOwed{250};

}  // namespace

void add_serve_flags(Flags& flags, ServeOptions& options) {
    flags.file("--serve", options.socket, "Offer the run there, as a game does, for attach and scurry --attach",
               "SOCKET");
    flags.on_off("--realtime", options.realtime, "Keep to the clock");
}

Result<Serving> Serving::start(const Simulation& simulation, const ServeOptions& options, const Warnings& warnings) {
    Serving serving;
    serving.realtime_ = options.realtime;
    if (options.socket.empty()) return serving;
    auto offer = link::Offer::open(simulation, path_from_utf8(options.socket), SCURRY_VERSION, warnings);
    if (!offer) return failure(offer.error());
    serving.offer_ = std::move(*offer);
    return serving;
}

void Serving::await_tick(std::vector<Input>& due) {
    if (realtime_) {
        due_ = std::max(due_ + kTickTime, std::chrono::steady_clock::now() - kMostOwed);
        std::this_thread::sleep_until(due_);
    }
    if (!offer_) return;
    while (!offer_->may_step()) {
        std::this_thread::sleep_for(kTickTime);
        due_ = std::chrono::steady_clock::now();
    }
    offer_->add_inputs(due);
}

void Serving::publish(const std::vector<Input>& taken) {
    if (offer_) offer_->publish(taken);
}

}  // namespace scurry::cli
