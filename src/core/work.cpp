#include "core/work.hpp"

namespace undercroft::detail {

bool Work::advance(std::int64_t units) {
    balance_ += units;
    while (balance_ > 0 && innermost_ != nullptr) {
        if (paused_kernel_ != nullptr) {
            if (proceed_(paused_kernel_)) paused_kernel_ = nullptr;
            continue;
        }
        TaskFrame* frame = innermost_;
        frame->handle.resume();
        if (frame->handle.done()) innermost_ = frame->caller;
    }
    const std::int64_t unspent = std::max<std::int64_t>(balance_, 0);
    done_ += units - unspent;
    balance_ -= unspent;
    return innermost_ == nullptr && balance_ == 0;
}

}  // namespace undercroft::detail
