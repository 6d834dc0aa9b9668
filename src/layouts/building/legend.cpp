#include "layouts/building/legend.hpp"

#include "text/errors.hpp"
#include "text/utf8.hpp"
#include "undercroft/legend.hpp"

namespace undercroft::detail::building {
namespace {

Legend::Meaning meaning_of(const LegendEntry& entry) {
    switch (entry.effective_tile()) {
        case LegendTile::wall:
            return {Ink::wall, &entry};
        case LegendTile::obstacle:
            return {entry.terrain.needs.empty() ? Ink::obstacle : Ink::crossing, &entry};
        case LegendTile::door:
            return {Ink::socket, &entry};
        case LegendTile::opening:
            return {Ink::opening, &entry};
        case LegendTile::outside:
            return {Ink::outside, &entry};
        default:
            return {entry.kind.empty() ? Ink::floor : Ink::reserved, &entry};
    }
}

bool is_blank(std::string_view symbol) {
    return symbol == "\t" || symbol == "\r" || symbol == "\n";
}

Result<void> check_entry(const LegendEntry& entry) {
    const std::string& symbol = entry.symbol;
    const bool is_one = !symbol.empty() && utf8_length(symbol) == symbol.size();
    if (symbol != other_symbols && (!is_one || is_blank(symbol))) {
        return bad_input("", "a legend's key is one character other than a tab, or \"others\"");
    }
    return check_legend_entry(entry);
}

}  // namespace

Legend::Legend() {
    plain_.fill(Ink::reserved);
    plain_[' '] = Ink::outside;
    plain_['#'] = Ink::wall;
    plain_['.'] = Ink::floor;
}

Result<void> Legend::add(const std::vector<LegendEntry>& entries) {
    lists_ = {&entries, lists_[0]};
    for (const LegendEntry& entry : entries) {
        Result<void> ok = check_entry(entry);
        const auto same = [&entry](const LegendEntry& each) { return each.symbol == entry.symbol; };
        if (ok && std::any_of(entries.data(), &entry, same)) {
            ok = bad_input("", "is in the legend twice");
        }
        if (!ok) return error_within("legend." + entry.symbol, ok.error());

        const Meaning meaning = meaning_of(entry);
        if (entry.symbol == other_symbols) {
            others_ = meaning;
        } else if (entry.symbol == " ") {
            space_ = meaning;
        } else if (entry.symbol.size() == 1) {
            const bool is_plain = meaning.ink != Ink::socket && meaning.ink != Ink::opening &&
                                  entry.terrain.name.empty();
            plain_[static_cast<unsigned char>(entry.symbol[0])] =
                is_plain ? meaning.ink : Ink::reserved;
        }
    }
    return {};
}

std::optional<Legend::Meaning> Legend::find(std::string_view symbol) const {
    for (const std::vector<LegendEntry>* list : lists_) {
        if (list == nullptr) break;
        for (const LegendEntry& entry : *list) {
            if (entry.symbol[0] == symbol[0] && entry.symbol == symbol) return meaning_of(entry);
        }
    }
    if (symbol == "+") return Meaning{Ink::socket};
    return is_blank(symbol) ? std::nullopt : others_;
}

}  // namespace undercroft::detail::building
