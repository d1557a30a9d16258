#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
class Option;
}  // namespace CLI

namespace scurry::cli {

/// The flags of one verb. It keeps CLI11, which is slow to compile, out of the verbs' files. A name without dashes
/// makes a positional argument, and `shown` stands for the value in `--help`.
class Flags {
public:
    explicit Flags(CLI::App& verb) : verb_(verb) {}

    Flags& on_off(const std::string& name, bool& target, const std::string& help);
    Flags& text(const std::string& name, std::string& target, const std::string& help, const std::string& shown);
    /// Refuses an empty name.
    Flags& file(const std::string& name, std::string& target, const std::string& help,
                const std::string& shown = "FILE");
    Flags& choice(const std::string& name, std::string& target, const std::vector<std::string>& choices,
                  const std::string& help);
    /// A flag that may be given many times, or a positional argument that takes all the rest.
    Flags& repeated(const std::string& name, std::vector<std::string>& target, const std::string& help,
                    const std::string& shown);
    /// `take` returns why it refuses the text, or nothing.
    Flags& parsed(const std::string& name, const std::function<std::string(const std::string&)>& take,
                  const std::string& help, const std::string& shown);

    /// The target is a number or an optional one.
    template <class Target>
    Flags& real(const std::string& name, Target& target, double least, double most, const std::string& help,
                const std::string& shown = "N") {
        return add_real(name, [&target](double value) { target = value; }, least, most, help, shown);
    }
    template <class Target>
    Flags& whole(const std::string& name, Target& target, std::uint64_t least, std::uint64_t most,
                 const std::string& help, const std::string& shown = "N") {
        return add_whole(name, [&target](std::uint64_t value) { assign(target, value); }, least, most, help, shown);
    }

    /// Of the flag that was added last.
    Flags& required();
    /// The heading under which `--help` lists the flags that follow.
    void begin_group(const std::string& heading);

private:
    template <class Number>
    static void assign(Number& target, std::uint64_t value) {
        target = static_cast<Number>(value);
    }
    template <class Number>
    static void assign(std::optional<Number>& target, std::uint64_t value) {
        target = static_cast<Number>(value);
    }

    Flags& add_real(const std::string& name, const std::function<void(double)>& take, double least, double most,
                    const std::string& help, const std::string& shown);
    Flags& add_whole(const std::string& name, const std::function<void(std::uint64_t)>& take, std::uint64_t least,
                     std::uint64_t most, const std::string& help, const std::string& shown);

    CLI::App& verb_;
    CLI::Option* last_ = nullptr;
};

}  // namespace scurry::cli
