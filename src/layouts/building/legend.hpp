#pragma once

#include <array>

#include "layouts/building/drawing.hpp"

namespace undercroft::detail::building {

/// What each character stands for: the built-in meanings, under the legends added to them.
class Legend {
public:
    struct Meaning {
        Ink ink = Ink::outside;
        const LegendEntry* entry = nullptr;  // Null for a built-in one.
    };

    Legend();

    /// The entries come before all that is there. The paths of errors start at `legend`.
    Result<void> add(const std::vector<LegendEntry>& entries);

    /// Of one character. A space is always outside.
    [[nodiscard]] std::optional<Meaning> find(std::string_view symbol) const;
    /// The ink of a byte that needs nothing else noted, or else `Ink::reserved`.
    [[nodiscard]] Ink plain_ink(char byte) const {
        return plain_[static_cast<unsigned char>(byte)];
    }
    /// What the spaces that a drawing encloses stand for, if anything.
    [[nodiscard]] const std::optional<Meaning>& enclosed_space() const { return space_; }

private:
    std::array<Ink, 256> plain_;
    std::array<const std::vector<LegendEntry>*, 2> lists_{};  // The one that comes first, first.
    std::optional<Meaning> space_;
    std::optional<Meaning> others_;
};

}  // namespace undercroft::detail::building
