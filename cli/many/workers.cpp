#include "many/workers.hpp"

#include <algorithm>
#include <system_error>

#include "undercroft/job.hpp"

namespace undercroft::cli {
namespace {

/// Long enough to hide the cost of handing a chunk over, and short enough to keep it small.
constexpr std::chrono::milliseconds chunk_time{4};
constexpr std::size_t max_chunk_maps = 512;
/// How far the others may run ahead of one slow map, or of a slow reader.
constexpr std::size_t chunks_per_job = 8;
constexpr std::size_t max_waiting_bytes = std::size_t{16} << 20;
/// A few milliseconds, after which a worker sees whether its map is still wanted.
constexpr std::int64_t work_per_step = 1 << 20;

class ProductSink final : public io::Sink {
public:
    explicit ProductSink(Product& product) : product_(product) {}

    void write(std::string_view bytes) override { product_.bytes += bytes; }
    void side_file(std::string_view name, std::string_view bytes) override {
        product_.side_files.push_back({std::string(name), std::string(bytes)});
    }

private:
    Product& product_;
};

}  // namespace

Result<void> Product::encode(const Dungeon& map, std::string_view format,
                             const io::ExportOptions& options) {
    ProductSink sink(*this);
    return io::write_map(map, format, options, sink);
}

Workers::Workers(const Plan& plan, Examine examine)
    : plan_(plan), examine_(std::move(examine)), next_(plan.first()) {}

Workers::~Workers() {
    {
        const std::lock_guard lock(mutex_);
        abandoned_ = true;
    }
    room_ahead_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

// Not in the constructor: if one thread cannot start, the destructor must still join the others.
Result<void> Workers::start() {
    const auto work_or_report = [this] {
        try {
            work();
        } catch (...) {
            const std::lock_guard lock(mutex_);
            exception_ = std::current_exception();
        }
    };
    const std::lock_guard none_works_until_all_start(mutex_);
    try {
        for (int job = 0; job < plan_.jobs; ++job) threads_.emplace_back(work_or_report);
    } catch (const std::system_error& refusal) {
        abandoned_ = true;
        return detail::unsatisfiable("--jobs", "the system would not start " +
                                                   std::to_string(plan_.jobs) + " threads (" +
                                                   refusal.code().message() + "); ask for fewer");
    }
    return {};
}

bool Workers::finished() {
    const std::lock_guard lock(mutex_);
    return !next_ && chunks_.empty();
}

Chunk Workers::take(std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex_);
    const auto ready = [this] { return !chunks_.empty() && chunks_.front().ready; };
    const bool in_time = front_ready_.wait_for(lock, patience, ready);
    if (exception_) std::rethrow_exception(exception_);
    if (!in_time) return {};
    Chunk chunk = std::move(chunks_.front());
    chunks_.pop_front();
    waiting_bytes_ -= chunk.bytes;
    lock.unlock();
    room_ahead_.notify_all();
    return chunk;
}

void Workers::work() {
    std::size_t count = 1;
    while (Chunk* chunk = claim(count)) {
        const auto start = std::chrono::steady_clock::now();
        fill(*chunk);
        const bool quick = std::chrono::steady_clock::now() - start < chunk_time;
        count = std::clamp<std::size_t>(quick ? count * 2 : count / 2, 1, max_chunk_maps);
        hand_in(*chunk);
    }
}

Chunk* Workers::claim(std::size_t count) {
    std::vector<Product> products(count);
    std::unique_lock lock(mutex_);
    room_ahead_.wait(lock, [this] {
        return abandoned_ || !next_ ||
               (chunks_.size() < chunks_per_job * plan_.jobs && waiting_bytes_ < max_waiting_bytes);
    });
    if (abandoned_ || !next_) return nullptr;
    Chunk& chunk = chunks_.emplace_back();
    std::size_t claimed = 0;
    for (; claimed < count && next_; next_ = plan_.after(*next_)) products[claimed++].slot = *next_;
    products.resize(claimed);
    chunk.products = std::move(products);
    return &chunk;
}

void Workers::fill(Chunk& chunk) const {
    for (Product& product : chunk.products) {
        if (auto made = make(product); !made) product.error = made.error();
        chunk.bytes += product.bytes.size();
    }
}

void Workers::hand_in(Chunk& chunk) {
    std::unique_lock lock(mutex_);
    chunk.ready = true;
    waiting_bytes_ += chunk.bytes;
    const bool awaited = &chunk == &chunks_.front();
    lock.unlock();
    if (awaited) front_ready_.notify_one();
}

Result<void> Workers::make(Product& product) const {
    Recipe recipe = plan_.recipe;
    recipe.depth = product.slot.depth;
    Result<Job> job = Job::begin(std::move(recipe), product.slot.seed);
    if (!job) return job.error();
    while (job->status() == Status::pending) {
        if (abandoned_) return {};
        job->step(work_per_step);
    }
    if (const std::optional<Dungeon> map = job->take()) return examine_(*map, product);
    return *job->error();
}

}  // namespace undercroft::cli
