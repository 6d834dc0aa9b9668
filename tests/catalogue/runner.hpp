#pragma once

// What the programs that run on every platform share. They use no test framework, so that they
// build with any cross compiler.

#include <exception>
#include <iostream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "undercroft/result.hpp"

template <class T>
T must(undercroft::Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message);
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// The `main` of `PROGRAM PATH [--add]`. `run` says whether all is well.
inline int check_or_add(int count, char** arguments,
                        bool (*run)(const std::string& path, bool add)) {
    const bool add = count == 3 && arguments[2] == std::string_view("--add");
    if (count != 2 && !add) {
        std::cerr << "usage: " << arguments[0] << " PATH [--add]\n";
        return 2;
    }
    try {
        return run(arguments[1], add) ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << arguments[1] << ": " << error.what() << '\n';
        return 1;
    }
}
