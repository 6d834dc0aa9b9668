#pragma once

#include <array>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/work.hpp"
#include "undercroft/passes/stock.hpp"

namespace undercroft::detail::passes::stock {

/// The most draws that one note may take, and how deep they may nest.
inline constexpr int most_draws = 500;
inline constexpr int most_nesting = 24;

/// What a text may take from the map, as `{$prop}`.
inline constexpr std::array<std::string_view, 8> fact_names{"room", "prop", "terrain", "key",
                                                            "tag",  "wall", "marked",  "floor"};

struct Entry {
    std::string_view text;
    std::string_view role;
    int weight = 1;
    const StockEntry* own = nullptr;  // Null if it is built in.
    int index = 0;                    // Among all the entries. The recipe's come first.
    int section = 0;                  // The same for a run of neighbours.
    int least_draws = 1;              // To finish it, its own included.
};

struct Table {
    std::vector<Entry*> entries;
    int least_draws = 1;
};

/// The recipe's tables and the built-in ones. The built-in entries never draw from the recipe's.
class Tables {
public:
    /// The entries must outlive it. Those of other floors than `depth`, if given, are no way to
    /// finish a draw. The error's path is such as `7.text`.
    Task<Result<void>> add_own(Work& work, std::span<const StockEntry> entries,
                               std::optional<int> depth);
    Task<> add_built_in(Work& work);

    /// Null if there is none.
    [[nodiscard]] const Table* own(std::string_view name) const;
    [[nodiscard]] const Table* built_in(std::string_view name) const;
    [[nodiscard]] std::size_t size() const { return entries_.size(); }

    /// The fewest draws from the recipe's tables that finish one of its texts.
    [[nodiscard]] int least_draws(std::string_view text) const;
    /// The first entry of each of the recipe's tables that nothing draws from.
    [[nodiscard]] std::vector<const Entry*> unused() const;

private:
    using ByName = std::map<std::string, Table, std::less<>>;

    Result<void> check_text(std::string_view text, int nesting);
    Result<void> check_name(std::string_view name);
    [[nodiscard]] const Table* endless_table_in(std::string_view text) const;
    Task<> count_draws(Work& work, std::optional<int> depth);
    [[nodiscard]] Error blame(const Entry& entry, std::optional<int> depth) const;

    std::deque<Entry> entries_;
    ByName own_;
    ByName built_in_;
    std::vector<bool> is_called_;  // By the index of a table's first entry.
};

bool is_on_floor(const StockEntry& entry, int depth);

/// The tables that the pass itself draws from, and those of the story that a recipe's texts may.
std::span<const std::string_view> public_tables();

}  // namespace undercroft::detail::passes::stock
