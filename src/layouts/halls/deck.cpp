#include "layouts/halls/deck.hpp"

#include <bit>
#include <limits>

#include "text/errors.hpp"

namespace undercroft::detail::halls {
namespace {

constexpr int offers_of_one_drawing = 12;
/// The proof tries every order of opening them.
constexpr int most_small_locks = 8;

int small_keys_in(const Drawing& drawing) {
    const auto is_small = [](const Drawing::Key& key) {
        return key.is_free && key.tag == small_key;
    };
    return static_cast<int>(std::count_if(drawing.keys.begin(), drawing.keys.end(), is_small));
}

}  // namespace

Deck::Deck(Work& work, Random& random, const Stock& stock, std::span<const Traits::Key> supplied)
    : work_(work), random_(random), stock_(stock) {
    for (const Traits::Key& key : supplied) {
        all_keys_.add(key.tag);
        if (key.tag == small_key) spare_small_keys_ = most_small_locks;
    }
}

Task<> Deck::shuffle(bool dead_ends_last) {
    due_.reserve(static_cast<std::size_t>(stock_.required));
    // The last to be placed are listed first. Keys come early, so that locks can guard something.
    const auto round_of = [&](const Drawing& drawing) {
        if (dead_ends_last && is_dead_end(drawing)) return 0;
        return stock_.has_gates && !drawing.keys.empty() && drawing.needs.empty() ? 2 : 1;
    };
    for (int round = 0; round < 3; ++round) {
        const auto first = static_cast<int>(due_.size());
        for (const Drawing* drawing : stock_.counted) {
            if (round != round_of(*drawing)) continue;
            co_await work_.each(drawing->prefab->count, [this, drawing, first](int /*copy*/) {
                due_.push_back(drawing);
                std::swap(due_.back(), due_[random_.between(first, due_count() - 1)]);
            });
        }
    }
    if (stock_.weighted.empty()) co_return;
    left_.resize(stock_.weighted.size());
    sums_.resize(stock_.weighted.size() + 1);
    co_await work_.each(stock_.weighted.size(), cost::entry, [this](std::size_t i) {
        const Prefab& prefab = *stock_.weighted[i]->prefab;
        left_[i] = prefab.max_count.value_or(std::numeric_limits<int>::max()) - prefab.count;
        total_weight_ += prefab.weight;
        const std::size_t node = i + 1;
        const std::size_t parent = node + (node & (~node + 1));
        sums_[node] += prefab.weight;
        if (parent < sums_.size()) sums_[parent] += sums_[node];
    });
}

const Drawing* Deck::pick_end(const std::vector<const Drawing*>& drawings) {
    if (drawings.size() < 2) return drawings.empty() ? nullptr : drawings.front();
    work_.charge(cost::scan(static_cast<int>(drawings.size())));
    int total = 0;
    for (const Drawing* drawing : drawings) total += drawing->prefab->weight;
    int roll = random_.below(total);
    auto chosen = drawings.begin();
    while ((roll -= (*chosen)->prefab->weight) >= 0) ++chosen;
    return *chosen;
}

const Drawing* Deck::pick_first(bool only_due) {
    constexpr int tries = 32;
    for (int i = 0; i < tries; ++i) {
        const bool by_weight = !only_due && has_weighted() && (due_.empty() || i % 4 != 3);
        if (!by_weight && due_.empty()) break;
        const int position = by_weight ? 0 : random_.below(due_count());
        const Drawing* drawing = by_weight ? draw() : due_[position];
        work_.charge(cost::lookup);
        if (!drawing->endpoint || drawing->takes_one_link()) continue;
        if (by_weight && !allows(*drawing)) continue;
        if (i < tries / 2 && (is_dead_end(*drawing) || drawing->prefab->role != "normal")) continue;
        if (!by_weight) std::swap(due_[position], due_.back());
        return drawing;
    }
    return nullptr;
}

const Drawing* Deck::draw() {
    int roll = random_.below(total_weight_);
    std::size_t index = 0;
    for (std::size_t span = std::bit_floor(sums_.size()); span > 0; span /= 2) {
        if (index + span >= sums_.size() || sums_[index + span] > roll) continue;
        index += span;
        roll -= sums_[index];
    }
    work_.charge(cost::lookup);
    return stock_.weighted[index];
}

const Drawing* Deck::offer(bool may_end) {
    if (!has_weighted()) return nullptr;
    const auto suits = [&](const Drawing* drawing) {
        return drawing != nullptr && (may_end || !is_dead_end(*drawing)) && allows(*drawing);
    };
    if (offered_ == nullptr || offers_ >= offers_of_one_drawing || !allows(*offered_)) {
        offered_ = draw();
        offers_ = 0;
    }
    if (suits(offered_)) {
        ++offers_;
        return offered_;
    }
    for (int tries = 0; tries < 8; ++tries) {
        const Drawing* drawing = draw();
        if (suits(drawing)) return drawing;
    }
    return nullptr;
}

std::size_t Deck::index_of(const Drawing& drawing) const {
    const std::vector<const Drawing*>& all = stock_.weighted;
    const auto found = std::lower_bound(all.begin(), all.end(), &drawing);
    return found != all.end() && *found == &drawing ? static_cast<std::size_t>(found - all.begin())
                                                    : all.size();
}

bool Deck::allows(const Drawing& drawing, int copies) const {
    work_.charge(cost::lookup);
    const std::size_t index = index_of(drawing);
    if (index == left_.size() || left_[index] < copies) return false;
    if (drawing.small_locks == 0) return !all_keys_.lack(drawing);
    const auto is_held = [this](std::string_view tag) {
        return tag == small_key || all_keys_.holds(tag);
    };
    return small_locks_ + copies * drawing.small_locks <= most_small_locks &&
           spare_small_keys_ >= copies * (drawing.small_locks - small_keys_in(drawing)) &&
           std::all_of(drawing.needs.begin(), drawing.needs.end(), is_held);
}

void Deck::add_weight(std::size_t index, int weight) {
    total_weight_ += weight;
    for (std::size_t node = index + 1; node < sums_.size(); node += node & (~node + 1)) {
        sums_[node] += weight;
    }
}

void Deck::place(const Drawing& drawing, bool is_near) {
    if (&drawing == due()) {
        due_.pop_back();
    } else if (const std::size_t index = index_of(drawing); index < left_.size()) {
        if (--left_[index] == 0) add_weight(index, -drawing.prefab->weight);
        if (&drawing == offered_) offered_ = nullptr;
    }
    if (drawing.keys.empty() && drawing.needs.empty()) return;
    small_locks_ += drawing.small_locks;
    spare_small_keys_ += small_keys_in(drawing) - drawing.small_locks;
    if (!placed_.insert(&drawing).second) return;
    work_.charge(all_keys_.add(drawing) + drawn_keys_.add(drawing));
    if (is_near) work_.charge(near_keys_.add(drawing));
}

bool Deck::can_pass(const Drawing& drawing) const {
    return drawing.small_locks == 0 && !near_keys_.lack(drawing);
}

Task<Result<void>> Deck::check_locks(Draft& draft) const {
    for (const Drawing* drawing : placed_) {
        co_await work_.spend(cost::lookup);
        if (const auto lack = all_keys_.lack(*drawing)) {
            co_return unsatisfiable("layout.prefabs", lock_text(*drawing, *lack));
        }
        const auto unsure = drawing->small_locks > 0 ? small_key : drawn_keys_.lack(*drawing);
        if (unsure)
            draft.if_unproven = unsatisfiable("layout.prefabs", lock_text(*drawing, *unsure));
    }
    co_return Result<void>{};
}

}  // namespace undercroft::detail::halls
