#include "app/cli/interruption.h"

#include <csignal>

namespace scurry::cli {
namespace {

std::atomic<bool> interrupted = false;
std::atomic<int> caught_signal = 0;

extern "C" void note_interruption(int number) {
    caught_signal = number;
    interrupted = true;
    static_cast<void>(std::signal(number, SIG_DFL));
}

}  // namespace

const std::atomic<bool>& catch_interruption() {
    for (const int number : {SIGINT, SIGTERM}) static_cast<void>(std::signal(number, note_interruption));
    return interrupted;
}

void pass_on_interruption() {
    if (interrupted) static_cast<void>(std::raise(caught_signal));
}

}  // namespace scurry::cli
