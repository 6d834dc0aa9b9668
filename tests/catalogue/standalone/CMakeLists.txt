# The catalogue's programs without the other tests, for toolchains that have no GoogleTest.
cmake_minimum_required(VERSION 3.22)
project(catalogue LANGUAGES CXX)

set(CORE_FLAGS "" CACHE STRING "Compiler flags for undercroft::core alone")
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(UNDERCROFT_IO ON)
set(UNDERCROFT_WERROR ON)
add_subdirectory(../../.. undercroft)
add_subdirectory(.. runner)

separate_arguments(CORE_FLAGS)
target_compile_options(undercroft_core PRIVATE ${CORE_FLAGS})
