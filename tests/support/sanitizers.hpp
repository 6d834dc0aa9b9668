#pragma once

#ifndef __has_feature
#define __has_feature(name) 0
#endif

namespace undercroft::test {

/// Sanitizers reserve terabytes of address space, hold on to what is freed, and are slow.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || \
    __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
inline constexpr bool is_sanitized = true;
#else
inline constexpr bool is_sanitized = false;
#endif

}  // namespace undercroft::test
