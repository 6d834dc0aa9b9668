#include "passes/stock/tables.hpp"

#include <algorithm>
#include <set>

#include "passes/stock/built_in.hpp"
#include "passes/stock/markup.hpp"
#include "text/errors.hpp"

namespace undercroft::detail::passes::stock {
namespace {

constexpr std::size_t longest_text = 10'000;
constexpr std::size_t longest_name = 60;
constexpr int most_braces = 8;

constexpr int too_many = most_draws + 1;
constexpr int endless = most_draws + 2;

/// Case does not matter, nor whether words are joined by a space or an underscore.
std::string name_as_key(std::string_view name) {
    std::string key(trimmed(name));
    for (char& letter : key) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
        if (letter == ' ') letter = '_';
    }
    return key;
}

bool is_public(std::string_view key) { return std::ranges::count(public_tables(), key) > 0; }

std::string in_braces(std::string_view name) { return "{" + abridged(name) + "}"; }

bool names_a_table(const Piece& piece) {
    return piece.kind == Piece::Kind::name || piece.kind == Piece::Kind::of_story ||
           piece.kind == Piece::Kind::of_room;
}

bool can_be_drawn(const Entry& entry, std::optional<int> depth) {
    return entry.weight > 0 && (!depth || is_on_floor(*entry.own, *depth));
}

Result<void> check_fields(const StockEntry& entry) {
    const std::string_view name = trimmed(entry.table);
    if (name.empty()) return bad_input("table", "is empty; name the table, such as monster");
    if (name.size() > longest_name || name.find_first_of("{}|\\") != std::string_view::npos ||
        name.find_first_of("@=$") == 0) {
        return bad_input(
            "table",
            "\"" + abridged(name) + "\" cannot be a table's name; use a word or two, such as gems");
    }
    if (trimmed(entry.text).empty()) return bad_input("text", "is empty");
    if (entry.text.size() > longest_text) {
        return bad_input("text", "has " + std::to_string(entry.text.size()) +
                                     " bytes; the limit is " + std::to_string(longest_text));
    }
    if (entry.max_depth && *entry.max_depth < entry.min_depth) {
        return bad_input("max_depth", std::to_string(*entry.max_depth) +
                                          " is less than min_depth, " +
                                          std::to_string(entry.min_depth));
    }
    return {};
}

std::string_view take_until(std::string_view& text, char end) {
    const std::string_view taken = text.substr(0, text.find(end));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

}  // namespace

bool is_on_floor(const StockEntry& entry, int depth) {
    return depth >= entry.min_depth && depth <= entry.max_depth.value_or(depth);
}

std::span<const std::string_view> public_tables() {
    using namespace note_kind;
    static constexpr auto names = std::to_array<std::string_view>({monster,
                                                                   trap,
                                                                   treasure,
                                                                   special,
                                                                   empty,
                                                                   "title",
                                                                   hook,
                                                                   wanderer,
                                                                   background,
                                                                   rumor,
                                                                   note_kind::floor,
                                                                   note_kind::key_name,
                                                                   read_aloud,
                                                                   key,
                                                                   terrain,
                                                                   secret,
                                                                   marker,
                                                                   goal,
                                                                   "place",
                                                                   "villain",
                                                                   "prize"});
    return names;
}

const Table* Tables::own(std::string_view name) const {
    const auto found = own_.empty() ? own_.end() : own_.find(name_as_key(name));
    return found == own_.end() ? nullptr : &found->second;
}

const Table* Tables::built_in(std::string_view name) const {
    const auto found = built_in_.find(name_as_key(name));
    return found == built_in_.end() ? nullptr : &found->second;
}

std::vector<const Entry*> Tables::unused() const {
    std::vector<const Entry*> firsts;
    for (const auto& [key, table] : own_) {
        const Entry* first = table.entries.front();
        if (!is_called_[first->index] && !is_public(key)) firsts.push_back(first);
    }
    return firsts;
}

Result<void> Tables::check_name(std::string_view name) {
    if (const Table* table = own(name)) {
        is_called_[table->entries.front()->index] = true;
        return {};
    }
    if (is_public(name_as_key(name)) || roll_dice(name, nullptr)) return {};
    if (name.empty()) return bad_input("text", "{} is empty; for a brace, write \\{ or \\}");
    if (looks_like_dice(name)) {
        return bad_input("text", in_braces(name) +
                                     " is bad dice; write up to 100 dice as in {2d4}, {d6+1} or "
                                     "{3d6*10}");
    }
    std::vector<std::string_view> known(public_tables().begin(), public_tables().end());
    for (const auto& table : own_) known.emplace_back(table.first);
    const std::optional<std::string_view> near = nearest_name(name, known);
    return bad_input("text", in_braces(name) + " is an unknown table; " +
                                 (near ? "did you mean " + in_braces(*near) + "?"
                                       : "add entries that have this table"));
}

Result<void> Tables::check_text(std::string_view text, int nesting) {
    using Kind = Piece::Kind;
    if (nesting > most_braces) {
        return bad_input("text", "has braces more than " + std::to_string(most_braces) + " deep");
    }
    Result<void> ok;
    while (ok && !text.empty()) {
        const Piece piece = take_piece(text);
        if (names_a_table(piece)) ok = check_name(piece.text);
        if (piece.kind == Kind::aloud) ok = check_text(piece.text, nesting + 1);
        if (piece.kind == Kind::choice) {
            for (const std::string_view each : alternatives_of(piece.text)) {
                if (ok) ok = check_text(each, nesting + 1);
            }
        }
        if (piece.kind == Kind::fact && std::ranges::count(fact_names, piece.text) == 0) {
            return bad_input("text", "{$" + abridged(piece.text) + "} is not known of the map; " +
                                         suggestion(piece.text, fact_names));
        }
        if (piece.kind == Kind::unclosed || piece.kind == Kind::unopened) {
            return bad_input("text", "the brace in \"" + abridged(piece.text) +
                                         "\" has no partner; for a brace, write \\{ or \\}");
        }
    }
    return ok;
}

/// Of a choice, the cheapest alternative counts.
int Tables::least_draws(std::string_view text) const {
    int sum = 0;
    while (!text.empty()) {
        const Piece piece = take_piece(text);
        int draws = piece.kind == Piece::Kind::aloud ? least_draws(piece.text) : 0;
        if (const Table* table = names_a_table(piece) ? own(piece.text) : nullptr)
            draws = table->least_draws;
        if (piece.kind == Piece::Kind::choice) {
            draws = endless;
            for (const std::string_view each : alternatives_of(piece.text))
                draws = std::min(draws, least_draws(each));
        }
        if (draws == endless) return endless;
        sum = std::min(sum + draws, too_many);
    }
    return sum;
}

/// After round N, the counts are of the ways to finish that nest at most N deep.
Task<> Tables::count_draws(Work& work, std::optional<int> depth) {
    for (auto& table : own_) table.second.least_draws = endless;
    bool changed = true;
    for (int round = 0; changed && round < most_nesting; ++round) {
        co_await work.each(entries_.size(), [this](std::size_t i) {
            const int draws = least_draws(entries_[i].text);
            entries_[i].least_draws = draws == endless ? endless : std::min(draws + 1, too_many);
            return cost::record + cost::bytes(entries_[i].text.size());
        });
        changed = false;
        for (auto& named : own_) {
            // A table with nothing for this floor only has the entries that call it passed over.
            std::optional<int> least;
            const auto offer = [&least, depth](const Entry* entry) {
                if (can_be_drawn(*entry, depth))
                    least = std::min(least.value_or(endless), entry->least_draws);
            };
            Table& table = named.second;
            co_await work.each_of(table.entries, cost::entry, offer);
            changed = changed || table.least_draws != least.value_or(1);
            table.least_draws = least.value_or(1);
        }
    }
}

const Table* Tables::endless_table_in(std::string_view text) const {
    const Table* found = nullptr;
    while (found == nullptr && !text.empty()) {
        const Piece piece = take_piece(text);
        const Table* table = names_a_table(piece) ? own(piece.text) : nullptr;
        if (table != nullptr && table->least_draws == endless) found = table;
        const bool nests = piece.kind == Piece::Kind::aloud || piece.kind == Piece::Kind::choice;
        if (nests && least_draws(piece.text) == endless) found = endless_table_in(piece.text);
    }
    return found;
}

/// Follows the calls that cannot finish until they come round, and blames an entry of that ring.
Error Tables::blame(const Entry& entry, std::optional<int> depth) const {
    const auto fault = [](const Entry& at, const std::string& problem) {
        return bad_input(std::to_string(at.index) + ".text", problem);
    };
    if (entry.least_draws == too_many) {
        return fault(entry, "takes more than " + std::to_string(most_draws) +
                                " draws from other tables, which is the limit");
    }
    std::set<const Entry*> seen;
    const Entry* at = &entry;
    while (seen.insert(at).second) {
        const Table* next = endless_table_in(at->text);
        if (next == nullptr) {
            return fault(entry, "draws from tables nested more than " +
                                    std::to_string(most_nesting) + " deep, which is the limit");
        }
        at = *std::ranges::find_if(
            next->entries, [depth](const Entry* each) { return can_be_drawn(*each, depth); });
    }
    return fault(*at, "the table " + in_braces(at->own->table) + " calls itself for ever" +
                          (depth ? " on this floor" : "") + "; give it an entry that does not");
}

Task<Result<void>> Tables::add_own(Work& work, std::span<const StockEntry> entries,
                                   std::optional<int> depth) {
    co_await work.each_of(entries, 2 * cost::record, [this](const StockEntry& each) {
        entries_.push_back({each.text, each.role, each.weight, &each, static_cast<int>(size())});
        entries_.back().section = entries_.back().index / 16;
        own_[name_as_key(each.table)].entries.push_back(&entries_.back());
    });
    is_called_.resize(entries.size());
    for (const Entry& entry : entries_) {
        Result<void> ok = check_fields(*entry.own);
        if (ok) ok = check_text(entry.text, 0);
        if (!ok) co_return error_within(std::to_string(entry.index), ok.error());
        co_await work.spend(cost::record + cost::bytes(entry.text.size()));
    }
    co_await count_draws(work, depth);
    for (const Entry& entry : entries_) {
        if (entry.least_draws > most_draws && can_be_drawn(entry, depth))
            co_return blame(entry, depth);
        co_await work.spend(cost::entry);
    }
    co_return Result<void>{};
}

Task<> Tables::add_built_in(Work& work) {
    Table* table = nullptr;
    Entry section;
    std::string_view text;
    const auto read_line = [&] {
        std::string_view line = take_until(text, '\n');
        if (line.starts_with("# ")) {
            line.remove_prefix(2);
            const bool has_weight = line[line.size() - 2] == '*' && line[line.size() - 3] == ' ';
            section.weight = has_weight ? line.back() - '0' : 1;
            if (has_weight) line.remove_suffix(3);
            table = &built_in_[std::string(take_until(line, ' '))];
            section.role = line;
            ++section.section;
        } else if (!line.empty()) {
            const bool is_guest = line[0] == '>';
            Table* home =
                is_guest ? &built_in_[std::string(take_until(line, ' ').substr(1))] : table;
            section.text = line;
            section.index = static_cast<int>(size());
            home->entries.push_back(&entries_.emplace_back(section));
        }
    };
    const std::array parts{built_in_story(), built_in_encounters(), built_in_sights()};
    for (const std::span<const std::string_view> texts : parts) {
        for (const std::string_view each : texts) {
            text = each;
            co_await work.repeat_while([&text] { return !text.empty(); }, cost::record, read_line);
        }
    }
}

}  // namespace undercroft::detail::passes::stock
