#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "many/plan.hpp"
#include "undercroft/io/formats.hpp"
#include "undercroft/stats.hpp"

namespace undercroft::cli {

/// What a command keeps of a map.
struct Product {
    Slot slot{};
    std::optional<Error> error{};  ///< If so, the rest is empty.
    std::string bytes{};
    std::vector<io::ExportedFile> side_files{};
    std::optional<std::string> warning{};
    Stats stats{};

    /// Fills `bytes` and `side_files`.
    Result<void> encode(const Dungeon& map, std::string_view format,
                        const io::ExportOptions& options);
};

/// Fills in a product whose slot is set. Many threads call it at once.
using Examine = std::function<Result<void>(const Dungeon&, Product&)>;

/// The products of consecutive slots.
struct Chunk {
    std::vector<Product> products;
    std::size_t bytes = 0;
    bool ready = false;
};

/// Threads that make a plan's maps, a bounded way ahead of the one thread that takes them in order.
/// Destroying them abandons the rest.
class Workers {
public:
    Workers(const Plan& plan, Examine examine);
    ~Workers();
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;

    Result<void> start();
    /// Whether every chunk has been taken.
    [[nodiscard]] bool finished();
    /// The next chunk, or an empty one if it is not ready in time. Throws what a worker threw.
    Chunk take(std::chrono::milliseconds patience);

private:
    void work();
    /// The next `count` slots, or as many as are left. Null when there is no more to do.
    Chunk* claim(std::size_t count);
    void fill(Chunk& chunk) const;
    void hand_in(Chunk& chunk);
    Result<void> make(Product& product) const;

    const Plan& plan_;
    Examine examine_;
    std::vector<std::thread> threads_;
    std::atomic<bool> abandoned_ = false;

    std::mutex mutex_;  // For all that follows. A chunk that is not ready belongs to its worker.
    std::condition_variable front_ready_;
    std::condition_variable room_ahead_;
    std::optional<Slot> next_;
    std::deque<Chunk> chunks_;
    std::size_t waiting_bytes_ = 0;
    std::exception_ptr exception_;  // A worker's, such as a lack of memory.
};

}  // namespace undercroft::cli
