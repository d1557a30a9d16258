#pragma once

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <vector>

namespace scurry {

/// Processor time, which other programs on the machine disturb less than they do the clock.
template <class Work>
double seconds_for(const Work& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// For work that is spread over threads.
template <class Work>
double wall_seconds_for(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

/// A Markdown table, printed as its rows are measured.
inline void print_heading() {
    fmt::print("\n| measure | Scurry | beside | result | target | |\n| --- | --- | --- | --- | --- | --- |\n");
}

inline void print_row(std::string_view measure, std::string_view ours, std::string_view beside, std::string_view result,
                      std::string_view target, bool met) {
    fmt::print("| {} | {} | {} | {} | {} | {} |\n", measure, ours, beside, result, target, met ? "met" : "**missed**");
    std::fflush(stdout);
}

}  // namespace scurry
