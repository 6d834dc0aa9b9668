#pragma once

#include <gmock/gmock.h>

#include <string>

#include "undercroft/result.hpp"

namespace undercroft::test {

/// The message of a bad-input error, or else what came in its place.
template <class T>
std::string refusal_of(const Result<T>& result) {
    if (result) return "accepted";
    return (result.error().code == ErrorCode::bad_input ? "" : "another code: ") +
           result.error().message;
}

struct Refusal {
    std::string input;
    std::string message;  ///< How it starts.
};

}  // namespace undercroft::test
