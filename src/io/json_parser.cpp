// The JSON library finds the tokens. This builds the document from them, so that it can keep to the
// limits, name the place of a fault, and give away a map's long lists entry by entry.

#include "io/json_parser.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <iterator>
#include <utility>
#include <vector>

#include "io/integer_row.hpp"
#include "io/json_events.hpp"
#include "io/messages.hpp"
#include "io/text_file.hpp"

namespace undercroft::io {
namespace {

constexpr std::size_t max_nesting = 32;
/// Objects are searched in order, so this keeps parsing linear.
constexpr std::size_t max_keys = 512;
/// More than the largest recipe can hold.
constexpr std::size_t max_kept_values = 2'200'000;

/// The cause in one of the parser's messages, without its codes and its echo of the input.
std::string syntax_problem(std::string_view text, std::size_t offset, std::string_view message) {
    if (offset >= text.size()) return "the JSON ends too soon";
    const std::size_t previous = text.substr(0, offset).find_last_not_of(" \t\r\n");
    if ((text[offset] == '}' || text[offset] == ']') && previous != std::string_view::npos &&
        text[previous] == ',') {
        return std::string("not valid JSON: remove the comma before this ") + text[offset];
    }
    if (message.ends_with("expected end of input")) {
        return "more follows the end of the JSON; a file holds one recipe or map";
    }
    if (message.find("invalid literal") != std::string_view::npos) {
        constexpr std::string_view separators = " \t\r\n,:[]{}";
        // The parser stops on the word's first wrong byte, which may be the one after it.
        const std::size_t start = offset == 0 ? 0 : text.find_last_of(separators, offset - 1) + 1;
        const std::size_t end = text.find_first_of(separators, offset);
        return "not valid JSON: " + abridged(text.substr(start, end - start)) +
               " is not a number, true, false, null or text in \"straight double quotes\"";
    }
    message = message.substr(0, message.find("; last read"));
    const std::size_t dash = message.find(" - ");
    if (dash == std::string_view::npos) return "the number is too large";
    return "not valid JSON: " + std::string(message.substr(dash + 3));
}

/// An input iterator over text that its owner may shorten between two tokens.
class UnreadText {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    explicit UnreadText(std::string_view& text) : text_(&text) {}

    reference operator*() const { return text_->front(); }
    UnreadText& operator++() {
        text_->remove_prefix(1);
        return *this;
    }
    /// The only other iterator that it meets is the end.
    bool operator==(const UnreadText& /*end*/) const { return text_->empty(); }

private:
    std::string_view* text_;
};

/// Receives the parser's events. Returning false stops it.
class DocumentBuilder {
public:
    DocumentBuilder(std::string_view text, const LongLists& long_lists)
        : unread(text), text_(text), long_lists_(long_lists) {}

    std::string_view unread;
    Json root;
    Error error;

    bool null() { return scalar(nullptr); }
    bool boolean(bool value) { return scalar(value); }
    bool number_integer(std::int64_t value) { return scalar(value); }
    bool number_unsigned(std::uint64_t value) { return scalar(value); }
    bool number_float(double value, const std::string& /*text*/) { return scalar(value); }
    bool string(std::string& value) { return scalar(std::move(value)); }
    static bool binary(Json::binary_t& /*value*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(Json::value_t::object); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool start_array(std::size_t /*size*/) {
        if (open_.size() == list_level() + 1 && in_long_list()) offer_row();
        return open(Json::value_t::array);
    }

    bool key(std::string& name) {
        auto& members = open_.back()->get_ref<Json::object_t&>();
        if (members.size() == max_keys) {
            return fail(path(), "has more than " + std::to_string(max_keys) + " keys");
        }
        if (member(*open_.back(), name) != nullptr) {
            return fail(child_path(path(), abridged(name)), "is given twice");
        }
        if (open_.size() == 1) {
            const auto& keys = long_lists_.keys;
            const auto found = std::find(keys.begin(), keys.end(), name);
            long_key_ = found == keys.end() ? "" : *found;
            taken_ = 0;
            if (!long_key_.empty() && long_lists_.check_start != nullptr &&
                !accept(long_lists_.check_start(root))) {
                return false;
            }
        }
        // Growing would otherwise copy every earlier value, since the keys are const.
        if (members.size() == members.capacity()) {
            Json::object_t larger;
            larger.reserve(members.size() * 2 + 8);
            for (auto& [old_name, value] : members) larger.emplace_back(old_name, std::move(value));
            members.swap(larger);
        }
        members.emplace_back(std::move(name), nullptr);
        return true;
    }

    bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                     const Json::exception& cause) {
        const std::size_t offset = bytes_read + bytes_skipped_ - 1;
        return fail("",
                    place_in(text_, offset) + ": " + syntax_problem(text_, offset, cause.what()));
    }

private:
    bool fail(std::string_view at, std::string_view problem) {
        error = bad_input(at, problem);
        return false;
    }

    bool accept(const Result<void>& status) {
        if (!status) error = status.error();
        return static_cast<bool>(status);
    }

    /// The position in `open_` of a long list.
    [[nodiscard]] std::size_t list_level() const { return root.is_array() ? 0 : 1; }

    [[nodiscard]] bool in_long_list() const {
        return !long_key_.empty() && open_.size() > list_level() && open_[list_level()]->is_array();
    }

    /// Of the innermost open list or object.
    [[nodiscard]] std::string path() const {
        std::string steps;
        for (std::size_t i = 0; i + 1 < open_.size(); ++i) {
            const Json& parent = *open_[i];
            const std::size_t index =
                i == list_level() && in_long_list() ? taken_ : parent.size() - 1;
            steps = child_path(
                steps, parent.is_array()
                           ? std::to_string(index)
                           : abridged(parent.get_ref<const Json::object_t&>().back().first));
        }
        return steps;
    }

    Json* add(Json&& value) {
        if (++kept_ > max_kept_values) {
            fail(path(), "has more values than any recipe or map");
            return nullptr;
        }
        if (open_.empty()) return &(root = std::move(value));
        Json& parent = *open_.back();
        if (parent.is_array())
            return &parent.get_ref<Json::array_t&>().emplace_back(std::move(value));
        return &(parent.get_ref<Json::object_t&>().back().second = std::move(value));
    }

    bool scalar(Json&& value) { return add(std::move(value)) != nullptr && hand_over(); }

    bool open(Json::value_t type) {
        if (open_.size() == max_nesting) {
            return fail(path(), "is nested more than " + std::to_string(max_nesting) + " deep");
        }
        open_.push_back(add(Json(type)));
        if (root.is_array()) long_key_ = long_lists_.key_of_bare_list;
        if (open_.size() == list_level() + 1) kept_before_entries_ = kept_;
        return open_.back() != nullptr;
    }

    bool close() {
        open_.pop_back();
        return hand_over();
    }

    /// If the row that starts here is taken, the parser sees an empty list in its place.
    void offer_row() {
        const std::size_t length = scan_integer_row(unread, row_);
        row_taken_ = length > 0 && (!long_lists_.take_row || long_lists_.take_row(long_key_, row_));
        if (!row_taken_) return;
        unread.remove_prefix(length);
        bytes_skipped_ += length;
    }

    /// Gives away the value just completed, if it is an entry of a long list.
    bool hand_over() {
        if (open_.size() != list_level() + 1 || !in_long_list()) return true;
        auto& entries = open_.back()->get_ref<Json::array_t&>();
        if (!std::exchange(row_taken_, false) && long_lists_.take &&
            !accept(long_lists_.take(long_key_, taken_, entries.back()))) {
            return false;
        }
        ++taken_;
        entries.clear();
        kept_ = kept_before_entries_;
        return true;
    }

    std::string_view text_;
    const LongLists& long_lists_;
    std::vector<Json*> open_;
    std::string_view long_key_;
    std::size_t taken_ = 0;
    std::vector<std::int32_t> row_;
    bool row_taken_ = false;
    std::size_t bytes_skipped_ = 0;
    std::size_t kept_ = 0;
    std::size_t kept_before_entries_ = 0;
};

/// Hands the parser's events on.
class EventRelay {
public:
    EventRelay(std::string_view text, std::size_t nesting, JsonEvents& events)
        : unread(text), text_(text), levels_left_(nesting), events_(events) {}

    std::string_view unread;
    Error error;

    bool null() { return scalar(JsonScalar::null, "null"); }
    bool boolean(bool value) { return scalar(JsonScalar::flag, value ? "true" : "false"); }
    bool number_integer(std::int64_t value) { return integer(value); }
    bool number_unsigned(std::uint64_t value) { return integer(value); }
    /// The parser's own text has the locale's decimal point.
    bool number_float(double value, const std::string& /*text*/) {
        return scalar(JsonScalar::number, json_line(value));
    }
    bool string(std::string& value) { return scalar(JsonScalar::text, value); }
    static bool binary(Json::binary_t& /*value*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(false); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool start_array(std::size_t /*size*/) {
        if (!open(true)) return false;
        const std::size_t taken = events_.take_entries(unread);
        unread.remove_prefix(taken);
        bytes_skipped_ += taken;
        return true;
    }

    bool key(std::string& name) {
        events_.key(name);
        return true;
    }

    bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                     const Json::exception& cause) {
        const std::size_t offset = bytes_read + bytes_skipped_ - 1;
        return fail(offset, syntax_problem(text_, offset, cause.what()));
    }

private:
    bool fail(std::size_t offset, const std::string& problem) {
        error = bad_input("", place_in(text_, offset) + ": " + problem);
        return false;
    }

    bool scalar(JsonScalar type, std::string_view text) {
        events_.scalar(type, text);
        return true;
    }

    bool integer(auto value) {
        std::array<char, 24> digits{};
        const char* end = std::to_chars(digits.data(), &digits.back(), value).ptr;
        return scalar(JsonScalar::integer, {digits.data(), end});
    }

    bool open(bool is_list) {
        if (levels_left_-- == 0) return fail(text_.size() - unread.size(), "is nested too deep");
        events_.open(is_list);
        return true;
    }

    bool close() {
        ++levels_left_;
        events_.close();
        return true;
    }

    std::string_view text_;
    std::size_t levels_left_;
    JsonEvents& events_;
    std::size_t bytes_skipped_ = 0;
};

}  // namespace

Result<void> parse_json_events(std::string_view text, std::size_t nesting, JsonEvents& events) {
    EventRelay relay(text, nesting, events);
    if (Json::sax_parse(UnreadText(relay.unread), UnreadText(relay.unread), &relay,
                        Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true)) {
        return {};
    }
    return std::move(relay.error);
}

Result<Json> parse_json(std::string_view contents, const LongLists& long_lists) {
    const Result<std::string_view> text = text_of_file(contents);
    if (!text) return text.error();
    if (text->find_first_not_of(" \t\r\n") == std::string_view::npos) {
        return bad_input("", "empty, where JSON was expected");
    }
    DocumentBuilder builder(*text, long_lists);
    if (!Json::sax_parse(UnreadText(builder.unread), UnreadText(builder.unread), &builder,
                         Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true)) {
        return std::move(builder.error);
    }
    return std::move(builder.root);
}

}  // namespace undercroft::io
