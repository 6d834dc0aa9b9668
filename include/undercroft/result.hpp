#pragma once

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace undercroft {

enum class ErrorCode : std::uint8_t {
    bad_input,      ///< The request is wrong, whatever the seed.
    unsatisfiable,  ///< The request is valid, but no attempt met it.
    write_failed,   ///< A file could not be written.
};

struct Error {
    ErrorCode code = ErrorCode::bad_input;
    std::string path{};     ///< The option at fault, such as `layout.density`; may be empty.
    std::string message{};  ///< Complete and ready to show; it starts with the path.
};

/// Input that was taken, but may not mean what its author thinks.
struct Warning {
    std::string path{};     ///< As in `Error`.
    std::string message{};  ///< Complete and ready to show; it starts with the path.

    friend bool operator==(const Warning&, const Warning&) = default;
};

/// A value, or the error that took its place. Reading the one that is absent aborts, in every
/// build.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return state_.index() == 0; }

    T& operator*() & { return present(std::get_if<0>(&state_)); }
    const T& operator*() const& { return present(std::get_if<0>(&state_)); }
    T operator*() && { return std::move(**this); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }

    [[nodiscard]] const Error& error() const { return present(std::get_if<1>(&state_)); }

private:
    template <class U>
    static U& present(U* alternative) {
        if (alternative == nullptr) std::abort();
        return *alternative;
    }

    std::variant<T, Error> state_;
};

/// Success, or an error.
template <>
class [[nodiscard]] Result<void> {
public:
    Result() = default;
    Result(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return !error_; }

    [[nodiscard]] const Error& error() const {
        if (!error_) std::abort();
        return *error_;
    }

private:
    std::optional<Error> error_;
};

}  // namespace undercroft
