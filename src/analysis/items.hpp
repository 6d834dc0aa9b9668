#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <compare>
#include <cstddef>
#include <cstdint>

#include "core/bit_tricks.hpp"
#include "undercroft/check.hpp"

namespace undercroft::detail::analysis {

/// Something that a player gains and never loses: a unique key, a small key picked up, a small-key
/// door opened, a latch lifted or a secret door found. The locks have the lowest numbers.
using Item = int;
inline constexpr Item no_item = -1;
inline constexpr int item_limit = max_checked_locks + max_checked_items;

class ItemSet {
public:
    static ItemSet of(Item item) { return ItemSet().with(item); }

    [[nodiscard]] bool has(Item item) const { return (words_[word_of(item)] & bit_of(item)) != 0; }
    /// Where `no_item` stands for no need.
    [[nodiscard]] bool lacks(Item item) const { return item != no_item && !has(item); }

    /// `no_item` adds nothing.
    void add(Item item) {
        if (item != no_item) words_[word_of(item)] |= bit_of(item);
    }
    [[nodiscard]] ItemSet with(Item item) const {
        ItemSet more = *this;
        more.add(item);
        return more;
    }

    [[nodiscard]] bool empty() const { return !meets(*this); }
    [[nodiscard]] bool includes(const ItemSet& other) const { return (other - *this).empty(); }
    [[nodiscard]] bool meets(const ItemSet& other) const {
        std::uint64_t shared = 0;
        for (std::size_t i = 0; i < words; ++i) shared |= words_[i] & other.words_[i];
        return shared != 0;
    }
    [[nodiscard]] int size() const {
        int count = 0;
        for (const std::uint64_t word : words_) count += word == 0 ? 0 : count_bits(word);
        return count;
    }

    ItemSet& operator|=(const ItemSet& other) {
        for (std::size_t i = 0; i < words; ++i) words_[i] |= other.words_[i];
        return *this;
    }
    friend ItemSet operator|(ItemSet a, const ItemSet& b) { return a |= b; }
    friend ItemSet operator&(ItemSet a, const ItemSet& b) {
        for (std::size_t i = 0; i < words; ++i) a.words_[i] &= b.words_[i];
        return a;
    }
    friend ItemSet operator-(ItemSet a, const ItemSet& b) {
        for (std::size_t i = 0; i < words; ++i) a.words_[i] &= ~b.words_[i];
        return a;
    }
    friend bool operator<(const ItemSet& a, const ItemSet& b) { return a.words_ < b.words_; }

    /// In rising order.
    struct Iterator {
        const ItemSet* set;
        Item item;

        Item operator*() const { return item; }
        void operator++() { item = set->first_from(item + 1); }
        friend bool operator==(Iterator, Iterator) = default;
    };
    [[nodiscard]] Iterator begin() const { return {this, first_from(0)}; }
    [[nodiscard]] Iterator end() const { return {this, no_item}; }

private:
    static constexpr int bits = 64;
    static constexpr std::size_t words = item_limit / bits;
    static_assert(item_limit % bits == 0);

    static std::size_t word_of(Item item) {
        assert(item >= 0 && item < item_limit);
        return static_cast<std::size_t>(item) / bits;
    }
    static std::uint64_t bit_of(Item item) { return std::uint64_t{1} << (item & (bits - 1)); }

    [[nodiscard]] Item first_from(Item item) const {
        for (; item < item_limit; item = (item / bits + 1) * bits) {
            const std::uint64_t rest = words_[word_of(item)] >> (item % bits);
            if (rest != 0) return item + std::countr_zero(rest);
        }
        return no_item;
    }

    std::array<std::uint64_t, words> words_{};
};

}  // namespace undercroft::detail::analysis
