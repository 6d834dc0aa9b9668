# A project of its own, since the library too must be instrumented. It needs clang.
cmake_minimum_required(VERSION 3.22)
project(undercroft_fuzz LANGUAGES C CXX)

add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS
    -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
    -fno-sanitize=function) # Clang 14 cannot compile a coroutine with that check.
add_link_options(-fsanitize=fuzzer-no-link,address,undefined)

set(UNDERCROFT_IO ON)
set(UNDERCROFT_C ON CACHE BOOL "")
add_subdirectory(../../.. undercroft EXCLUDE_FROM_ALL)

add_executable(fuzzer entry.cpp ../readers.cpp ../c_interface.cpp)
undercroft_target(fuzzer)
target_link_libraries(fuzzer PRIVATE undercroft_c_objects)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
