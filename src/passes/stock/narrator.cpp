#include "passes/stock/narrator.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "passes/stock/markup.hpp"
#include "text/errors.hpp"

namespace undercroft::detail::passes::stock {
namespace {

constexpr std::size_t longest_note = 100'000;
/// Past this many draws for one note, or this nesting, tables that call themselves wind down.
constexpr int leisurely_draws = 40;
constexpr int leisurely_nesting = 8;

bool is_lower(char letter) { return letter >= 'a' && letter <= 'z'; }
char upper(char letter) {
    return is_lower(letter) ? static_cast<char>(letter - 'a' + 'A') : letter;
}

bool same_word(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, [](char x, char y) { return upper(x) == upper(y); });
}

/// Whether each part of a role such as `boss+altar` passes the test.
template <class Test>
bool all_parts(std::string_view role, Test test) {
    while (!role.empty()) {
        const std::size_t end = std::min(role.find('+'), role.size());
        if (!test(trimmed(role.substr(0, end)))) return false;
        role.remove_prefix(std::min(end + 1, role.size()));
    }
    return true;
}

bool names(std::string_view role, std::string_view feature) {
    return !all_parts(role, [feature](std::string_view part) {
        if (part.ends_with('*')) part.remove_suffix(1);
        return !same_word(part, feature);
    });
}

/// Makes the English of a built-in note agree with whatever was drawn into it.
std::string polished(std::string_view draft) {
    std::string text;
    bool opens_sentence = true;
    for (draft = trimmed(draft); !draft.empty();) {
        const std::string_view word = draft.substr(0, draft.find(' '));
        draft = trimmed(draft.substr(word.size()));
        if (word == "//") {
            text += '\n';
            continue;
        }
        if (!text.empty() && text.back() != '\n') text += ' ';
        const std::size_t start = text.size() + (word.size() > 1 && word[0] == '"' ? 1 : 0);
        text += word;
        const bool before_vowel = draft.find_first_of("aeiou") == 0 && !draft.starts_with("uni");
        if ((word == "a" || word == "A") && before_vowel) text += 'n';
        if (opens_sentence) text[start] = upper(text[start]);
        opens_sentence = word.ends_with('.') || word.ends_with('?') || word.ends_with('!') ||
                         word.ends_with(".\"") || (word.ends_with(':') && draft.starts_with('"'));
    }
    return text;
}

}  // namespace

Narrator::Narrator(Work& work, const Tables& tables, Floor floor)
    : work_(work), tables_(tables), floor_(floor), used_(tables.size()) {}

bool Narrator::has(const Scene& scene, std::string_view feature) const {
    const auto matches = [feature](const std::string& each) { return same_word(each, feature); };
    return std::ranges::any_of(scene.features, matches) || std::ranges::any_of(features, matches);
}

bool Narrator::suits(const Scene& scene, std::string_view role) const {
    return all_parts(role, [&](std::string_view part) {
        return part.starts_with('!') ? !has(scene, part.substr(1)) : has(scene, part);
    });
}

/// Neighbours in a table are dealt to the floors in turn, so that each floor gets some.
bool Narrator::is_at_home(const Entry& entry) const {
    const StockEntry* own = entry.own;
    const int first = own != nullptr ? own->min_depth : 0;
    std::optional<int> last = own != nullptr ? own->max_depth : std::nullopt;
    if (floor_.count > 0) last = std::min(last.value_or(floor_.count), floor_.count - 1);
    if (!last || *last < first) return true;
    if (names(entry.role, "boss")) return floor_.depth == *last;
    const int floors = *last - first + 1;
    const int turn = floor_.story.branch(static_cast<std::uint64_t>(entry.section)).below(floors);
    return floor_.depth == first + (entry.index % floors + turn) % floors;
}

std::optional<int> Narrator::rank_of(const Entry& entry, const Draw& draw) const {
    const bool is_used = !draw.is_settled && used_[entry.index];
    const bool is_away = !draw.is_settled && !tells_story && !is_at_home(entry);
    // A boss's own entries have first call on the boss's room.
    const int rank = names(entry.role, "boss") ? 0 : 16;
    if (entry.own != nullptr) {
        if (entry.weight == 0 || (entry.own->unique && (is_used || is_away))) return std::nullopt;
        if (!draw.is_settled && !is_on_floor(*entry.own, floor_.depth)) return std::nullopt;
        const bool winds_down = draws_ > leisurely_draws || nesting_ > leisurely_nesting;
        return rank + (winds_down ? 32 * entry.least_draws : 0);
    }
    const auto is_named = [&entry](std::string_view prop) { return names(entry.role, prop); };
    const bool repeats_prop = std::ranges::any_of(draw.scene.spoken_props, is_named);
    return rank + (entry.weight == 0 ? 8 : 0) + (repeats_prop ? 4 : 0) + (is_used ? 2 : 0) +
           (is_away ? 1 : 0);
}

const Entry* Narrator::pick(const Table& table, Draw& draw, std::string_view subject,
                            const std::vector<const Entry*>& tried) {
    const Entry* picked = nullptr;
    std::optional<int> best;
    int weights = 0;
    // The entries of a section have one role, which is judged once.
    std::string_view role;
    bool role_suits = subject.empty();
    for (const Entry* entry : table.entries) {
        if (entry->role != role) {
            role = entry->role;
            role_suits = suits(draw.scene, role) && (subject.empty() || names(role, subject));
            work_.charge(cost::entry);
        }
        if (!role_suits || std::ranges::count(tried, entry) > 0) continue;
        const std::optional<int> rank = rank_of(*entry, draw);
        work_.charge(cost::entry);
        if (!rank || (best && *rank > *best)) continue;
        if (rank != best) weights = 0;
        best = rank;
        const int weight = std::max(entry->weight, 1);
        weights += weight;
        if (draw.random.below(weights) < weight) picked = entry;
    }
    return picked;
}

bool Narrator::draw_from(const Table& table, Draw& draw, std::string& out,
                         std::string_view subject) {
    std::vector<const Entry*> tried;
    while (!error_) {
        const Entry* entry = pick(table, draw, subject, tried);
        if (entry == nullptr) break;
        const std::size_t written = out.size();
        const std::size_t spoken = draw.scene.aloud.size();
        const bool was_used = used_[entry->index];
        used_[entry->index] = was_used || !draw.is_settled;
        if (entry->own != nullptr && (++draws_ > 4 * most_draws || written > longest_note ||
                                      nesting_ > most_nesting + leisurely_nesting)) {
            error_ = unsatisfiable("table." + std::to_string(entry->index) + ".text",
                                   "the table {" + abridged(entry->own->table) +
                                       "} is drawn from without end; give it an entry that draws "
                                       "from no table and suits every room");
            break;
        }
        ++nesting_;
        const bool done = expand(entry->text, *entry, draw, out);
        --nesting_;
        if (done) {
            for (const std::string_view prop : draw.scene.props) {
                if (names(entry->role, prop)) draw.scene.spoken_props.push_back(prop);
            }
            return true;
        }
        out.resize(written);
        draw.scene.aloud.resize(spoken);
        used_[entry->index] = was_used;
        tried.push_back(entry);
    }
    return false;
}

bool Narrator::expand_name(std::string_view name, const Entry& from, Draw& draw, std::string& out) {
    const Table* own = from.own != nullptr ? tables_.own(name) : nullptr;
    if (own != nullptr) return draw_from(*own, draw, out);
    if (const Table* table = tables_.built_in(name)) {
        if (from.own == nullptr) return draw_from(*table, draw, out);
        std::string draft;
        if (!draw_from(*table, draw, draft)) return false;
        out += draft.ends_with('.') ? polished(draft) : draft;
        return true;
    }
    const std::optional<std::int64_t> roll = roll_dice(name, &draw.random);
    assert(roll && "a built-in entry names a table that there is not");
    out += std::to_string(roll.value_or(0));
    return true;
}

bool Narrator::recall(std::string_view name, bool of_story, const Entry& from, Draw& draw,
                      std::string& out) {
    // The recipe's table may have the name of a built-in one.
    const Table* own = from.own != nullptr ? tables_.own(name) : nullptr;
    const std::string key =
        own != nullptr ? "own " + own->entries.front()->own->table : bare_name(name);
    auto& known = of_story ? story_names_ : draw.scene.chosen;
    auto found = known.find(key);
    if (found == known.end()) {
        Scene nowhere;
        Random stream = floor_.story.branch(key);
        Draw settled{nowhere, stream, true};
        std::string text;
        // How far the note has come must not change a name that other floors draw too.
        const int draws = of_story && !draw.is_settled ? std::exchange(draws_, 0) : 0;
        const bool done = expand_name(name, from, of_story ? settled : draw, text);
        draws_ += draws;
        if (!done) return false;
        found = known.emplace(key, std::move(text)).first;
    }
    out += found->second;
    return true;
}

bool Narrator::choose(std::string_view choice, const Entry& from, Draw& draw, std::string& out) {
    const std::vector<std::string_view> alternatives = alternatives_of(choice);
    auto index = static_cast<std::size_t>(draw.random.below(static_cast<int>(alternatives.size())));
    if (from.own != nullptr && (draws_ > leisurely_draws || nesting_ > leisurely_nesting)) {
        const auto draws = [this](std::string_view each) { return tables_.least_draws(each); };
        const auto cheapest = std::ranges::min_element(alternatives, {}, draws);
        if (draws(*cheapest) < draws(alternatives[index]))
            index = static_cast<std::size_t>(cheapest - alternatives.begin());
    }
    return expand(alternatives[index], from, draw, out);
}

bool Narrator::expand(std::string_view text, const Entry& from, Draw& draw, std::string& out) {
    using Kind = Piece::Kind;
    work_.charge(cost::record + cost::bytes(text.size()));
    bool done = true;
    while (done && !text.empty()) {
        const Piece piece = take_piece(text);
        if (piece.kind == Kind::words) {
            out += piece.text;
        } else if (piece.kind == Kind::name) {
            done = expand_name(piece.text, from, draw, out);
        } else if (piece.kind == Kind::choice) {
            done = choose(piece.text, from, draw, out);
        } else if (piece.kind == Kind::aloud) {
            std::string line;
            done = expand(piece.text, from, draw, line);
            draw.scene.aloud += " " + (from.own != nullptr ? line : polished(line));
        } else if (piece.kind == Kind::fact) {
            const auto fact = draw.scene.facts.find(piece.text);
            done = fact != draw.scene.facts.end();
            if (done) out += fact->second;
        } else {
            done = recall(piece.text, piece.kind == Kind::of_story, from, draw, out);
        }
        done = done && (out.size() <= 2 * longest_note);
    }
    return done;
}

std::string Narrator::choose_story(std::string_view table, Seed seed) const {
    const std::vector<Entry*>& entries = tables_.built_in(table)->entries;
    return std::string(
        entries[static_cast<std::size_t>(static_cast<std::uint64_t>(seed) % entries.size())]->text);
}

std::optional<std::string> Narrator::write(std::string_view table, Scene& scene, Random& random,
                                           std::string_view subject) {
    Draw draw{scene, random};
    std::string text;
    draws_ = 0;
    const Table* own = tables_.own(table);
    if (own != nullptr && draw_from(*own, draw, text, subject)) return std::string(trimmed(text));
    const Table* built_in = tables_.built_in(table);
    if (built_in == nullptr || !draw_from(*built_in, draw, text, subject)) return std::nullopt;
    // A key's name is no sentence.
    return table == note_kind::key_name ? text : polished(text);
}

}  // namespace undercroft::detail::passes::stock
