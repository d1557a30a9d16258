#pragma once

#include <atomic>

namespace scurry::cli {

/// From now on Ctrl+C or a request to terminate sets the flag, so that work can stop and keep what it has. A second
/// one ends the program at once.
const std::atomic<bool>& catch_interruption();
/// Ends the program by the signal that was caught, if any, so that a shell or GNU parallel knows that it was cut short.
void pass_on_interruption();

}  // namespace scurry::cli
