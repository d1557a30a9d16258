#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include "app/cli/flags.h"
#include "core/link/offer.h"

namespace scurry::cli {

struct ServeOptions {
    std::string socket;
    bool realtime = false;
};

void add_serve_flags(Flags& flags, ServeOptions& options);

/// Plays the part of a game's loop. Without its flags it does nothing.
class Serving {
public:
    /// The simulation must outlive it.
    static Result<Serving> start(const Simulation& simulation, const ServeOptions& options, const Warnings& warnings);

    /// Waits for the clock and for any editor that holds the run, and adds what editors have sent.
    void await_tick(std::vector<Input>& due);
    void publish(const std::vector<Input>& taken);

private:
    std::unique_ptr<link::Offer> offer_;
    bool realtime_ = false;
    std::chrono::steady_clock::time_point due_ = std::chrono::steady_clock::now();
};

}  // namespace scurry::cli
