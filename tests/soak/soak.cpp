// soak [COUNT] [FIRST]: makes and judges the cases numbered from FIRST, on all cores.
// soak --file FILE: judges the recipe on each line of the file.

#include <unistd.h>

#include <array>
#include <atomic>
#include <charconv>
#include <csignal>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <map>
#include <mutex>
#include <thread>

#include "adventures/climber.hpp"
#include "pipeline/diagnostics.hpp"
#include "soak/cases.hpp"
#include "soak/judge.hpp"
#include "undercroft/adventure.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::test {
namespace {

enum Outcome { made, unsatisfiable, cancelled, faulty };
using Tally = std::map<std::string, std::array<std::uint64_t, 4>>;

struct Judgement {
    Outcome outcome;
    std::string fault{};
};

/// A hopeless recipe gets up to a thousand attempts, so most are cancelled after this many.
constexpr int usual_attempts = 6;
/// In units of work: a few microseconds.
constexpr int greatest_debt = 2048;

/// The same job in one step.
std::string second_run_fault(const SoakCase& soaked, const Job& first, const Dungeon& map) {
    Job job = *Job::begin(soaked.recipe, soaked.seed);
    job.step(Job::unlimited);
    if (job.take() != map) return "the map depends on the budget";
    return job.work_done() == first.work_done() ? "" : "the work done depends on the budget";
}

bool carries_keys(const Recipe& recipe) {
    return std::ranges::any_of(recipe.passes, [](const Pass& pass) {
        return std::holds_alternative<Locks>(pass) && !std::get<Locks>(pass).carried.empty();
    });
}

/// A floor whose key is elsewhere cannot be judged alone.
Judgement judge_all_floors(const SoakCase& soaked) {
    const Result<std::vector<Dungeon>> floors = generate_floors(soaked.recipe, soaked.seed);
    if (!floors) return {soaked.must_succeed ? faulty : unsatisfiable, floors.error().message};
    const AdventureReport report = check_floors(*floors);
    if (!report.passed()) return {faulty, "the checker says: " + report.reason};
    if (report.carried.empty()) return {faulty, "no key is carried"};
    return Climber(*floors).always_wins() ? Judgement{made} : Judgement{faulty, "it can be lost"};
}

Judgement judge(const SoakCase& soaked, std::uint64_t number) {
    Result<Job> job = Job::begin(soaked.recipe, soaked.seed);
    if (!job) return {faulty, "refused: " + job.error().message};
    const bool to_the_end = soaked.must_succeed || number % 211 == 0;
    while (job->status() == Status::pending) {
        if (!to_the_end && job->attempt() > usual_attempts) return {cancelled};
        job->step(soaked.budget);
        const detail::Diagnostics seen = detail::Diagnostics::of(*job);
        if (seen.debt > greatest_debt)
            return {faulty, "a step overspent by " + std::to_string(seen.debt)};
        if (seen.defects > 0) return {faulty, "retried: " + std::string(seen.last_defect)};
    }
    const std::optional<Dungeon> map = job->take();
    if (!map) {
        const bool allowed = !soaked.must_succeed && job->error()->code == ErrorCode::unsatisfiable;
        return {allowed ? unsatisfiable : faulty, job->error()->message};
    }
    const Recipe& whole = soaked.recipe;
    const bool is_adventure = !whole.floors.empty();
    const Recipe own = is_adventure ? floor_recipe(whole, whole.depth.value_or(0)) : whole;
    const bool is_last = whole.given_map() != nullptr
                             ? whole.given_map()->is_last_floor()
                             : is_adventure && own.depth == std::ssize(whole.floors) - 1;
    if (map->is_last_floor() != is_last) return {faulty, "the goal is on the wrong floor"};
    if (carries_keys(own)) return judge_all_floors(soaked);
    std::string fault = map_fault(*map, own);
    if (fault.empty() && number % 8 == 0) fault = second_run_fault(soaked, *job, *map);
    if (fault.empty() && (number % 8 == 1 || !soaked.recipe.require.empty())) {
        fault = report_fault(*map, own);
    }
    return {fault.empty() ? made : faulty, fault};
}

thread_local std::uint64_t current_case = 0;

void report_crash(int signal) {
    std::array<char, 48> line{"CRASH in case "};
    char* end = std::to_chars(line.data() + 14, line.data() + 40, current_case).ptr;
    *end++ = '\n';
    [[maybe_unused]] const auto written = write(STDERR_FILENO, line.data(), end - line.data());
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void print_fault(std::uint64_t number, const SoakCase& soaked, const std::string& fault,
                 bool in_full) {
    std::cout << "FAULT in case " << number << " (" << soaked.family
              << "): " << fault.substr(0, fault.find('\n')) << '\n';
    if (in_full)
        std::cout << "--work " << soaked.budget << '\n'
                  << io::write_recipe(soaked.recipe, soaked.seed);
    std::cout << std::flush;
}

Tally soak(std::uint64_t count, std::uint64_t first) {
    Tally tally;
    std::mutex mutex;
    std::atomic<std::uint64_t> next = 0;
    const auto work = [&] {
        for (std::uint64_t index = next++; index < count; index = next++) {
            current_case = first + index;
            const SoakCase soaked = soak_case(current_case);
            const Judgement judgement = judge(soaked, current_case);
            const std::lock_guard lock(mutex);
            ++tally[soaked.family][judgement.outcome];
            if (judgement.outcome == faulty)
                print_fault(current_case, soaked, judgement.fault, count == 1);
        }
    };
    std::vector<std::thread> threads(std::max(std::thread::hardware_concurrency(), 1U));
    for (std::thread& thread : threads) thread = std::thread(work);
    for (std::thread& thread : threads) thread.join();
    return tally;
}

Tally soak_file(const char* file) {
    Tally tally;
    std::ifstream lines(file);
    std::uint64_t number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
        const io::RecipeFile read = *io::read_recipe(line);
        const SoakCase soaked{"listed", read.recipe, read.seed.value(), 1024};
        const Judgement judgement = judge(soaked, 0);
        ++tally[soaked.family][judgement.outcome];
        if (judgement.outcome == faulty) print_fault(number, soaked, judgement.fault, false);
    }
    if (tally.empty()) ++tally["an empty file"][faulty];
    return tally;
}

/// Returns the number of faults.
std::uint64_t summarise(const Tally& tally) {
    const auto print_row = [](std::string_view name, const auto& cells) {
        std::cout << std::left << std::setw(18) << name << std::right;
        for (const auto& cell : cells) std::cout << std::setw(15) << cell;
        std::cout << '\n';
    };
    print_row("", std::array{"made", "unsatisfiable", "cancelled", "faulty"});
    Tally::mapped_type total{};
    for (const auto& [family, counts] : tally) {
        print_row(family, counts);
        for (std::size_t i = 0; i < total.size(); ++i) total[i] += counts[i];
    }
    print_row("all", total);
    return total[faulty];
}

}  // namespace
}  // namespace undercroft::test

int main(int argc, char** argv) {
    using namespace undercroft::test;
    if (argc == 3 && std::string_view(argv[1]) == "--file")
        return summarise(soak_file(argv[2])) == 0 ? 0 : 1;
    std::array<std::uint64_t, 2> count_and_first{1'000'000, 0};
    for (int i = 1; i < argc; ++i) {
        const std::string_view word = argv[i];
        const char* end = word.data() + word.size();
        if (i <= 2) {
            const auto read = std::from_chars(word.data(), end, count_and_first[i - 1]);
            if (read.ec == std::errc{} && read.ptr == end) continue;
        }
        std::cerr
            << "usage: soak [COUNT] [FIRST]\n`soak 1 N` also prints a faulty case's recipe.\n";
        return 2;
    }
    for (const int signal : {SIGABRT, SIGSEGV, SIGFPE, SIGILL}) std::signal(signal, report_crash);
    return summarise(soak(count_and_first[0], count_and_first[1])) == 0 ? 0 : 1;
}
