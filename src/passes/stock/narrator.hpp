#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "passes/stock/tables.hpp"
#include "undercroft/seed.hpp"

namespace undercroft::detail::passes::stock {

/// What is being written about: a room, or the whole floor.
struct Scene {
    /// What an entry's role may ask for.
    std::vector<std::string> features{};
    std::vector<std::string_view> props{};
    /// By the names in `fact_names`. An entry that uses one that is absent is passed over.
    std::map<std::string_view, std::string> facts{};

    // What the notes so far have settled.
    std::map<std::string, std::string, std::less<>> chosen{};
    std::string aloud{};
    std::vector<std::string_view> spoken_props{};
};

/// Draws from the tables and fills in the braces.
///
/// Floors are made alone, so they share out the entries beforehand: each has a home floor, from the
/// seed. A unique entry is drawn only at home, and a built-in one is preferred there.
class Narrator {
public:
    struct Floor {
        Random story;  // The same on every floor.
        int depth;
        int count;  // Of the adventure's floors, or 0.
    };

    Narrator(Work& work, const Tables& tables, Floor floor);

    /// A note from the recipe's table or, if that has nothing that suits, the built-in one. With a
    /// `subject`, only entries whose role names it will do.
    std::optional<std::string> write(std::string_view table, Scene& scene, Random& random,
                                     std::string_view subject = {});

    /// One of the built-in tables that choose the story, whatever tables the recipe has. Seeds
    /// take its entries in turn, so that seeds in a row tell different stories.
    [[nodiscard]] std::string choose_story(std::string_view table, Seed seed) const;

    /// Set once a draw has run past a limit. All later ones give nothing.
    [[nodiscard]] const std::optional<Error>& error() const { return error_; }

    /// What holds everywhere, such as which story is being told.
    std::vector<std::string> features;
    /// While set, draws are the same on every floor, as long as all floors make the same ones.
    bool tells_story = false;

private:
    /// One note being written, or one name of the story.
    struct Draw {
        Scene& scene;
        Random& random;
        bool is_settled = false;  // For the whole adventure, so it ignores what was drawn before.
    };

    [[nodiscard]] bool has(const Scene& scene, std::string_view feature) const;
    [[nodiscard]] bool suits(const Scene& scene, std::string_view role) const;
    [[nodiscard]] bool is_at_home(const Entry& entry) const;
    /// Lower is drawn first; nothing if the entry cannot be drawn.
    [[nodiscard]] std::optional<int> rank_of(const Entry& entry, const Draw& draw) const;
    const Entry* pick(const Table& table, Draw& draw, std::string_view subject,
                      const std::vector<const Entry*>& tried);

    // Each adds to `out`, or gives false.
    bool draw_from(const Table& table, Draw& draw, std::string& out, std::string_view subject = {});
    bool expand(std::string_view text, const Entry& from, Draw& draw, std::string& out);
    bool choose(std::string_view choice, const Entry& from, Draw& draw, std::string& out);
    bool expand_name(std::string_view name, const Entry& from, Draw& draw, std::string& out);
    bool recall(std::string_view name, bool of_story, const Entry& from, Draw& draw,
                std::string& out);

    Work& work_;
    const Tables& tables_;
    Floor floor_;
    std::vector<bool> used_;
    std::map<std::string, std::string, std::less<>> story_names_;
    int draws_ = 0;
    int nesting_ = 0;
    std::optional<Error> error_;
};

}  // namespace undercroft::detail::passes::stock
