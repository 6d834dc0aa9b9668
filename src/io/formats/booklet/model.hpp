#pragma once

// What a booklet says, for each of the formats that set it.

#include <span>
#include <string>
#include <vector>

#include "io/formats/booklet/lengths.hpp"
#include "io/formats/booklet/phrase.hpp"
#include "io/formats/writers.hpp"

namespace undercroft::io::writing::booklet {

/// A room, or all that lies in none.
struct Entry {
    Place place;
    std::string name;
    std::string facts{};  ///< Its size, and a role that the name does not tell.
    std::vector<std::string> read_aloud{};
    std::vector<Item> items{};
    std::vector<Item> exits{};
    std::string also_drawn{};  ///< What else the map shows there.

    /// Such as `4. Library`.
    [[nodiscard]] std::string heading() const {
        return place.room > 0 ? std::to_string(place.room) + ". " + name : name;
    }
};

/// To roll a die on.
struct RandomTable {
    std::string name;
    std::vector<std::string> rows{};

    /// Such as `Wanderers (d6)`.
    [[nodiscard]] std::string heading() const {
        return rows.size() > 1 ? name + " (d" + std::to_string(rows.size()) + ")" : name;
    }
};

struct Chapter {
    const NumberedFloor* floor;
    std::string heading;
    std::vector<Item> notes{};
    RandomTable wanderers{"Wanderers"};
    std::vector<Entry> entries{};
};

/// Handouts have maps and headings alone. It refers to the floors.
struct Booklet {
    Scale scale;
    bool is_handout;
    std::string title;
    std::string imprint{};  ///< Its size and its seed.
    std::vector<std::string> hooks{};
    std::vector<std::string> background{};
    RandomTable rumors{"Rumours"};
    std::vector<Item> keys{};  ///< Only with an overview, since the entries tell of them too.
    std::vector<Chapter> chapters{};

    [[nodiscard]] bool has_overview() const { return !background.empty() || !rumors.rows.empty(); }
};

/// With its title, scale and chapters' headings, but no text. The options have been checked.
Booklet outline_of(std::span<const NumberedFloor> floors, const ExportOptions& options);
Booklet booklet_of(std::span<const NumberedFloor> floors, const ExportOptions& options);

}  // namespace undercroft::io::writing::booklet
