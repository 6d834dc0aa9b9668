# The catalogue's programs without the other tests, for toolchains that have no GoogleTest.
cmake_minimum_required(VERSION 3.22)
project(catalogue LANGUAGES C CXX)

set(CORE_FLAGS "" CACHE STRING "Compiler flags for undercroft::core alone")
set(UNDERCROFT_IO ON)
set(UNDERCROFT_WERROR ON)
add_subdirectory(../../.. undercroft)
add_subdirectory(.. runner)

separate_arguments(CORE_FLAGS)
target_compile_options(undercroft_core PRIVATE ${CORE_FLAGS})
