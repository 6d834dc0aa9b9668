#include "remake/remake.hpp"

namespace undercroft::detail::remake {
namespace {

class Reroller final : public LayoutAlgorithm {
public:
    Result<void> check(const Recipe& /*recipe*/) override {
        return bad_input("reroll", "is not available");
    }
    void declare(Traits& /*traits*/) const override {}
    Task<Result<void>> carve(Draft& draft) override { co_return check(draft.recipe); }
};

}  // namespace

std::unique_ptr<LayoutAlgorithm> reroller_of(const Recipe& /*recipe*/) {
    return std::make_unique<Reroller>();
}

}  // namespace undercroft::detail::remake
