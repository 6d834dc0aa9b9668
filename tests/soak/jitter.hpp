#pragma once

#include "soak/dice.hpp"
#include "undercroft/options.hpp"

namespace undercroft::test {

/// Changes a few of the numbers, flags and choices that it visits. It follows `describe`, so the
/// soak covers an option from the day that it is declared.
class Jitter final : public OptionVisitor {
public:
    explicit Jitter(Dice& dice) : dice_(dice) {}

    void integer(Option /*option*/, int& value, Range<int> range) override {
        if (strikes()) value = near(value, range);
    }
    void optional_integer(Option /*option*/, std::optional<int>& value, Range<int> range) override {
        if (strikes()) value = near(value.value_or(dice_.skewed(0, 60)), range);
    }
    void number(Option /*option*/, double& value, Range<double> range) override {
        if (strikes()) value = std::min(range.min + dice_.share() * (2 * value + 0.1), range.max);
    }
    void flag(Option /*option*/, bool& value) override {
        if (strikes()) value = !value;
    }
    void choice(Option /*option*/, int& index, std::span<const std::string_view> names) override {
        if (strikes()) index = dice_.between(0, static_cast<int>(names.size()) - 1);
    }
    void version(int& value, int latest) override { integer({}, value, {1, latest}); }

    void group(Option /*option*/, OptionGroup fields) override { fields.accept(*this); }
    void list(Option /*option*/, OptionList& entries, std::size_t /*max_size*/) override {
        for (std::size_t i = 0; i < entries.size(); ++i) entries.at(i).accept(*this);
    }
    void table(Option option, OptionList& entries, std::size_t max_size) override {
        list(option, entries, max_size);
    }

    void text(Option /*option*/, std::string& /*value*/) override {}
    void texts(Option /*option*/, std::vector<std::string>& /*values*/) override {}
    void drawing(Option /*option*/, std::vector<std::string>& /*rows*/) override {}
    void kind(int& /*index*/, std::span<const Option> /*kinds*/) override {}

private:
    bool strikes() { return dice_.one_in(20); }
    int near(int value, Range<int> range) {
        return std::clamp(dice_.between(0, 2 * value + 4), range.min, range.max);
    }

    Dice& dice_;
};

}  // namespace undercroft::test
