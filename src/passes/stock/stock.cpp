// `stock`: the text that a game master runs the map from, drawn from tables.

#include "passes/pass.hpp"
#include "passes/stock/tables.hpp"
#include "passes/stock/writer.hpp"
#include "undercroft/adventure.hpp"

namespace undercroft {
namespace detail {
namespace passes::stock {
namespace {

Result<void> check_entries(std::span<const StockEntry> entries, std::optional<int> depth) {
    Work work;
    Tables tables;
    if (auto ok = work.finish(tables.add_own(work, entries, depth)); !ok) return ok;
    // `Monsters` for `monster` would quietly leave the built-in table in use.
    for (const Entry* first : tables.unused()) {
        const std::string name = bare_name(first->own->table);
        for (const std::string_view known : public_tables()) {
            if (name != bare_name(known) + "s" || tables.own(known) != nullptr) continue;
            return bad_input(std::to_string(first->index) + ".table",
                             "\"" + abridged(first->own->table) +
                                 "\" is an unknown table that nothing draws from; did you mean \"" +
                                 std::string(known) + "\"?");
        }
    }
    return {};
}

class StockAlgorithm final : public PassAlgorithm {
public:
    explicit StockAlgorithm(const Stock& options) : options_(options) {}

    bool absorb(const Pass& next) override {
        is_repeated_ = is_repeated_ || std::holds_alternative<Stock>(next);
        return false;
    }

    [[nodiscard]] Aspects changes() const override { return 0; }

    [[nodiscard]] Result<void> check(const Recipe& /*recipe*/,
                                     const Traits& traits) const override {
        if (traits.is_chunk)
            return bad_input("kind",
                             "stock tells a story with an end, which an endless world lacks");
        if (is_repeated_)
            return bad_input("kind", "a recipe has one stock pass; put all the tables in it");
        const int parts = Share(options_.monster_share).parts() +
                          Share(options_.trap_share).parts() +
                          Share(options_.special_share).parts();
        // Each of the three may have been rounded up by half a part.
        if (parts > Share::whole + 1) {
            return bad_input("monster_share",
                             "with trap_share and special_share it adds up to more than 1, and a "
                             "room has one encounter; lower one of them");
        }
        Result<void> ok = check_entries(options_.table, std::nullopt);
        if (ok) ok = check_entries(options_.table, traits.depth);
        return ok ? ok : error_within("table", ok.error());
    }

    void warn(std::vector<Warning>& warnings) const override {
        Work work;
        Tables tables;
        if (!work.finish(tables.add_own(work, options_.table, std::nullopt))) return;
        for (const Entry* first : tables.unused()) {
            const std::string name = abridged(first->own->table);
            const std::optional<std::string_view> near = nearest_name(name, public_tables());
            warnings.push_back(
                warning("table", "nothing draws from the table \"" + name + "\"; " +
                                     (near ? "did you mean \"" + std::string(*near) + "\"?"
                                           : "a text can, with {" + name + "}")));
        }
    }

    Task<Result<void>> apply(Level& level, Random random) const override {
        return write_key(level, random, options_);
    }

private:
    const Stock& options_;
    bool is_repeated_ = false;
};

}  // namespace
}  // namespace passes::stock

std::unique_ptr<PassAlgorithm> algorithm_of(const Stock& options) {
    return std::make_unique<passes::stock::StockAlgorithm>(options);
}

}  // namespace detail

Result<void> Stock::check_table(std::span<const StockEntry> table) {
    for (std::size_t i = 0; i < table.size(); ++i) {
        StockEntry entry = table[i];
        const Result<void> ok = check_options(OptionGroup::of(entry));
        if (!ok) return detail::error_within(std::to_string(i), ok.error());
    }
    return detail::passes::stock::check_entries(table, std::nullopt);
}

std::string_view key_name(const Dungeon& floor, std::string_view tag) {
    const std::string start = std::string(tag) + ": ";
    for (const Note& note : floor.notes()) {
        if (note.kind == note_kind::key_name && note.text.starts_with(start))
            return std::string_view(note.text).substr(start.size());
    }
    return {};
}

}  // namespace undercroft
