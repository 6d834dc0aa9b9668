#include "passes/pass.hpp"
#include "undercroft/adventure.hpp"

namespace undercroft {
namespace detail {
namespace passes::stock {
namespace {

class StockAlgorithm final : public PassAlgorithm {
public:
    [[nodiscard]] Aspects changes() const override { return 0; }

    [[nodiscard]] Result<void> check(const Recipe& /*recipe*/,
                                     const Traits& /*traits*/) const override {
        return bad_input("kind", "stock has no tables yet");
    }

    Task<Result<void>> apply(Level& /*level*/, Random /*random*/) const override {
        co_return Result<void>{};
    }
};

}  // namespace
}  // namespace passes::stock

std::unique_ptr<PassAlgorithm> algorithm_of(const Stock& /*options*/) {
    return std::make_unique<passes::stock::StockAlgorithm>();
}

}  // namespace detail

std::string_view key_name(const Dungeon& floor, std::string_view tag) {
    const std::string start = std::string(tag) + ": ";
    for (const Note& note : floor.notes()) {
        if (note.kind == note_kind::key_name && note.text.starts_with(start))
            return std::string_view(note.text).substr(start.size());
    }
    return {};
}

}  // namespace undercroft
