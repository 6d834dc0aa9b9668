#include "many/sweep.hpp"

#include "console.hpp"
#include "many/progress.hpp"
#include "many/terminal.hpp"

namespace undercroft::cli {
namespace {

template <class Integer>
double count_of(Range<Integer> range) {
    const auto steps =
        static_cast<std::uint64_t>(range.max) - static_cast<std::uint64_t>(range.min);
    return static_cast<double>(steps) + 1;
}

Result<Next> consume_chunk(Chunk& chunk, const Sweep& sweep) {
    for (Product& product : chunk.products) {
        if (stop_signal_waits()) return Next::stop;
        if (product.error && product.error->code != ErrorCode::unsatisfiable) return *product.error;
        Result<Next> next = sweep.consume(product);
        if (!next || *next == Next::stop) return next;
    }
    return Next::go_on;
}

}  // namespace

Result<void> run_sweep(const Plan& plan, const Sweep& sweep) {
    handle_stop_signals();
    const bool may_block = sweep.prints && !output_is_file();
    ProgressBar progress(count_of(plan.seeds) * (plan.depths ? count_of(*plan.depths) : 1));
    Workers workers(plan, sweep.examine);
    if (auto started = workers.start(); !started) return started;

    for (std::uint64_t done = 0; !workers.finished();) {
        if (may_block) stop_if_output_closed();
        progress.update(done);
        Chunk chunk = workers.take(ProgressBar::interval);
        done += chunk.products.size();

        std::optional<WholeWrite> whole;
        if (!may_block) whole.emplace();
        const Result<Next> next = consume_chunk(chunk, sweep);
        if (auto written = output_status(true); !written) return written;
        if (!next) return next.error();
        if (*next == Next::stop) break;
    }
    return {};
}

}  // namespace undercroft::cli
