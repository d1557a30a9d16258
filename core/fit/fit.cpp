#include "core/fit/fit.h"

#include <fmt/format.h>
#include <nlopt.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <utility>

#include "core/fit/dials.h"
#include "core/fit/standing.h"
#include "core/soak/expectations.h"

// A change is found with one set of seeds, confirmed with a second, and reported on a third. The smallest change that
// passes with some seeds has usually been lucky with them, so the first two sets would flatter it.
namespace scurry {
namespace {

// From the level's seed. The report is on the seeds that the expectation itself is tested with.
constexpr std::uint64_t kSearchSeedsFrom = 1'000'000;
constexpr std::uint64_t kConfirmingSeedsFrom = 2'000'000;
/// A trial that has plainly failed by then is not run to its end.
constexpr std::uint64_t kSeedsInABatch = 10;
constexpr double kPlainlyShort = 0.25;
// Shares of the trials: for the whole range, and then around the best so far. The rest turn the dials back.
constexpr double kShareForTheRange = 0.5;
constexpr double kShareForTheBest = 0.25;
constexpr double kFirstStep = 0.08;
constexpr int kMostConfirmed = 6;
/// Any change that meets the expectation costs at most 1, and any other more than this.
constexpr double kCostOfFallingShort = 2;
constexpr double kCostOfEachShare = 10;
constexpr double kShareOfWorkSearching = 0.8;

using Values = std::vector<double>;

struct Trial {
    double share = 0;
    double size = 0;
    bool stands = true;
};

class Fitter {
public:
    Fitter(const Level& level, const FitRequest& request, std::vector<Dial> dials, const FitProgress& progress,
           const std::function<bool()>& cancelled)
        : level_(level),
          request_(request),
          dials_(std::move(dials)),
          progress_(progress),
          cancelled_(cancelled),
          wanted_(request.share.value_or(level.expect[request.expectation].share)) {
        // It aims two standard errors high, so that other seeds bear it out.
        aim_ =
            std::min(1.0, wanted_ + 2 * std::sqrt(wanted_ * (1 - wanted_) / static_cast<double>(request.check_seeds)));
    }

    Fit run() {
        Fit fit{.seeds = request_.check_seeds};
        fit.held_before = fit.held_after = held(level_, 0, fit.seeds);
        if (meets(fit.held_before, fit.seeds, wanted_)) {
            fit.outcome = Fit::Outcome::already_met;
        } else {
            search();
            fit.changes = changes_for(confirmed());
            if (!fit.changes.empty()) fit.held_after = held(changed(fit.changes), 0, fit.seeds);
            fit.outcome = meets(fit.held_after, fit.seeds, wanted_) ? Fit::Outcome::found : Fit::Outcome::none_found;
        }
        if (is_cancelled()) return {.outcome = Fit::Outcome::cancelled, .summary = "The search was stopped."};
        fit.trials = static_cast<int>(trials_.size());
        fit.summary = summary_of(fit);
        tell(1);
        return fit;
    }

private:
    static bool meets(std::uint64_t held, std::uint64_t seeds, double share) {
        return static_cast<double>(held) >= share * static_cast<double>(seeds) - 1e-9;
    }
    bool is_cancelled() const { return cancelled_ && cancelled_(); }
    bool is_good(const Trial& trial) const { return trial.share >= aim_ - 1e-9; }
    double cost_of(const Trial& trial) const {
        if (is_good(trial)) return trial.size;
        return trial.size + kCostOfFallingShort + kCostOfEachShare * (trial.stands ? aim_ - trial.share : 2);
    }

    void tell(double done) const {
        if (progress_) progress_(done);
    }

    std::vector<KnobChange> changes_for(const Values& values) const {
        return changes_at(values, dials_, request_.knobs, level_);
    }

    Level changed(std::span<const KnobChange> changes) const {
        Level level = level_;
        apply_changes(level, changes);
        return level;
    }

    std::uint64_t held(Level level, std::uint64_t first, std::uint64_t seeds) const {
        Expectation expectation = level_.expect[request_.expectation];
        expectation.seeds = seeds;
        level.seed += first;
        const Result<Verdict> verdict = judge_expectation(expectation, level, request_.seconds, cancelled_);
        return verdict ? verdict->held : 0;
    }

    Trial measure(const Values& values) const {
        const std::vector<KnobChange> changes = changes_for(values);
        const Level level = changed(changes);
        Trial trial{0, size_of_change(values, dials_), leaves_things_standing(changes, level_, level)};
        for (std::uint64_t seeds = 0, passes = 0; trial.stands && seeds < request_.seeds;) {
            const std::uint64_t batch = std::min(kSeedsInABatch, request_.seeds - seeds);
            passes += held(level, kSearchSeedsFrom + seeds, batch);
            seeds += batch;
            trial.share = static_cast<double>(passes) / static_cast<double>(seeds);
            if (trial.share < aim_ - kPlainlyShort) break;
        }
        return trial;
    }

    bool is_spent() const { return std::cmp_greater_equal(trials_.size(), request_.trials) || is_cancelled(); }

    const Trial& attempt(Values values) {
        for (std::size_t i = 0; i < values.size(); ++i) values[i] = dials_[i].tidy(values[i]);
        auto known = trials_.find(values);
        if (known != trials_.end()) return known->second;
        known = trials_.emplace(values, measure(values)).first;
        tell(kShareOfWorkSearching * static_cast<double>(trials_.size()) / request_.trials);
        return known->second;
    }

    /// The cheapest first.
    std::vector<Values> ranking() const {
        std::vector<Values> ranked;
        ranked.reserve(trials_.size());
        for (const auto& [values, trial] : trials_) ranked.push_back(values);
        std::ranges::stable_sort(ranked, {}, [this](const Values& values) { return cost_of(trials_.at(values)); });
        return ranked;
    }

    /// A share is flat almost everywhere, so only methods that need no slope are of use.
    void optimise(nlopt_algorithm algorithm, double share_of_trials) {
        Values least;
        Values most;
        Values steps;
        Values values = ranking().front();
        for (const Dial& dial : dials_) {
            values[least.size()] = std::clamp(values[least.size()], dial.least, dial.most);
            least.push_back(dial.least);
            most.push_back(dial.most);
            steps.push_back(kFirstStep * (dial.most - dial.least));
        }
        const std::unique_ptr<nlopt_opt_s, void (*)(nlopt_opt)> optimiser{
            nlopt_create(algorithm, static_cast<unsigned>(dials_.size())), nlopt_destroy};
        running_ = optimiser.get();
        nlopt_srand(static_cast<unsigned long>(level_.seed));
        nlopt_set_lower_bounds(running_, least.data());
        nlopt_set_upper_bounds(running_, most.data());
        nlopt_set_initial_step(running_, steps.data());
        nlopt_set_maxeval(running_, std::max(1, static_cast<int>(share_of_trials * request_.trials)));
        nlopt_set_min_objective(running_, objective, this);
        double cost = 0;
        // However it ends, all that it tried is in `trials_`.
        nlopt_optimize(running_, values.data(), &cost);
    }

    static double objective(unsigned count, const double* values, double* /*slope*/, void* data) {
        Fitter& fitter = *static_cast<Fitter*>(data);
        if (!fitter.is_spent()) return fitter.cost_of(fitter.attempt({values, values + count}));
        nlopt_force_stop(fitter.running_);
        return 2 * (kCostOfFallingShort + kCostOfEachShare);
    }

    /// An optimiser hardly ever lands on the value that a dial had, so each is tried there, and part of the way there.
    void turn_back() {
        for (const double kept : {0.0, 0.5, 0.75, 0.9}) {
            for (std::size_t i = 0; i < dials_.size() && !is_spent(); ++i) {
                Values values = ranking().front();
                if (!is_good(trials_.at(values))) return;
                values[i] = glm::mix(dials_[i].start, values[i], kept);
                attempt(std::move(values));
            }
        }
    }

    void search() {
        Values start;
        for (const Dial& dial : dials_) start.push_back(dial.start);
        attempt(std::move(start));
        optimise(NLOPT_GN_DIRECT_L, kShareForTheRange);
        optimise(NLOPT_LN_SBPLX, kShareForTheBest);
        turn_back();
    }

    /// The smallest that other seeds bear out, or else the one that did best with them.
    Values confirmed() const {
        const std::vector<Values> ranked = ranking();
        std::pair<std::uint64_t, std::size_t> best{0, 0};
        // Neighbours in the ranking are nearly the same change, so it goes down in growing strides.
        for (std::size_t i = 0, tries = 1; i < ranked.size() && tries <= kMostConfirmed; i += tries++) {
            const Trial& trial = trials_.at(ranked[i]);
            if (!trial.stands || trial.share < wanted_ - kPlainlyShort) break;
            const std::uint64_t passes =
                held(changed(changes_for(ranked[i])), kConfirmingSeedsFrom, request_.check_seeds);
            if (meets(passes, request_.check_seeds, aim_)) return ranked[i];
            if (passes > best.first) best = {passes, i};
            tell(glm::mix(kShareOfWorkSearching, 1.0, static_cast<double>(tries) / (kMostConfirmed + 1)));
        }
        return ranked[best.second];
    }

    std::string summary_of(const Fit& fit) const {
        std::vector<std::string_view> words;
        words.reserve(fit.changes.size());
        for (const KnobChange& change : fit.changes) words.push_back(change.words);
        const std::string shares =
            fmt::format("Of {} seeds that it did not search with, it held in {} before and in {} after.", fit.seeds,
                        fit.held_before, fit.held_after);
        if (fit.outcome == Fit::Outcome::already_met)
            return fmt::format("Nothing needs to change: it holds in {} of {} seeds.", fit.held_before, fit.seeds);
        if (fit.outcome == Fit::Outcome::found) return fmt::format("Change {}. {}", fmt::join(words, ", and "), shares);
        const std::string none = fmt::format("No change was found that reaches {:g}%, in {} trials.",
                                             rounded(100 * wanted_, 10), fit.trials);
        if (words.empty()) return fmt::format("{} It holds in {} of {} seeds.", none, fit.held_before, fit.seeds);
        return fmt::format("{} The best was to change {}. {}", none, fmt::join(words, ", and "), shares);
    }

    const Level& level_;
    const FitRequest& request_;
    std::vector<Dial> dials_;
    const FitProgress& progress_;
    const std::function<bool()>& cancelled_;
    double wanted_;
    double aim_ = 1;
    std::map<Values, Trial> trials_;
    nlopt_opt running_ = nullptr;
};

}  // namespace

Result<Fit> fit(const Level& level, const FitRequest& request, const FitProgress& progress,
                const std::function<bool()>& cancelled) {
    if (request.expectation >= level.expect.size()) return failure({.cause = "the level has no such expectation"});
    if (request.seeds < 1 || request.check_seeds < 1 ||
        std::max(request.seeds, request.check_seeds) > kSearchSeedsFrom || request.trials < 1)
        return failure({.cause = "a search needs at least one trial, and from 1 to a million seeds"});
    if (const Result<> sound = check_expectation(level.expect[request.expectation], level, request.seconds); !sound)
        return failure(sound.error());
    return dials_of(request.knobs, level).map([&](const std::vector<Dial>& dials) {
        return Fitter(level, request, dials, progress, cancelled).run();
    });
}

}  // namespace scurry
