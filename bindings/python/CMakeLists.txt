# The Python package's extension module. pip configures this through pyproject.toml.
cmake_minimum_required(VERSION 3.22)
project(undercroft_python LANGUAGES CXX)

set(root ${CMAKE_CURRENT_SOURCE_DIR}/../..)
option(UNDERCROFT_PREBUILT "Link an installed undercroft instead of compiling it" OFF)
if(UNDERCROFT_PREBUILT)
    find_package(undercroft ${SKBUILD_PROJECT_VERSION} EXACT REQUIRED)
else()
    set(UNDERCROFT_IO ON)
    add_subdirectory(${root} undercroft EXCLUDE_FROM_ALL)
endif()
include(${root}/cmake/Targets.cmake)

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
nanobind_add_module(_native NB_SUPPRESS_WARNINGS ${sources})
undercroft_target(_native)
target_link_libraries(_native PRIVATE undercroft::io)
set_target_properties(nanobind-static PROPERTIES UNITY_BUILD OFF)
install(TARGETS _native LIBRARY DESTINATION undercroft)
