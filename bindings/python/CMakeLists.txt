# The Python package's extension module. pip configures this through pyproject.toml.
cmake_minimum_required(VERSION 3.22)
project(undercroft_python LANGUAGES CXX)

set(root ${CMAKE_CURRENT_SOURCE_DIR}/../..)
option(UNDERCROFT_PREBUILT "Link the undercroft in undercroft_ROOT instead of compiling it" OFF)
if(UNDERCROFT_PREBUILT)
    find_package(undercroft ${SKBUILD_PROJECT_VERSION} EXACT REQUIRED)
    set(licenses ${undercroft_ROOT}/share/doc/undercroft/THIRD-PARTY-LICENSES.txt)
else()
    set(UNDERCROFT_IO ON)
    add_subdirectory(${root} undercroft EXCLUDE_FROM_ALL)
    set(licenses ${undercroft_BINARY_DIR}/THIRD-PARTY-LICENSES.txt)
endif()
include(${root}/cmake/Targets.cmake)

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
nanobind_add_module(_native NB_SUPPRESS_WARNINGS ${sources})
undercroft_target(_native)
undercroft_compile_together(_native)
target_link_libraries(_native PRIVATE undercroft::io)
install(TARGETS _native LIBRARY DESTINATION undercroft)

# The module also holds nanobind and the hash map that comes with it.
file(GLOB nanobind_license ${nanobind_DIR}/../../nanobind-*.dist-info/licenses/LICENSE
    ${nanobind_DIR}/../../nanobind-*.dist-info/LICENSE)
file(READ ${nanobind_DIR}/../ext/robin_map/include/tsl/robin_map.h robin_map)
string(FIND "${robin_map}" "#ifndef" end_of_notice)
string(SUBSTRING "${robin_map}" 0 ${end_of_notice} robin_map)
file(READ ${nanobind_license} nanobind)
file(READ ${licenses} text)
file(WRITE ${PROJECT_BINARY_DIR}/THIRD-PARTY-LICENSES.txt "${text}"
    "\n======== nanobind ========\n\n${nanobind}\n======== robin-map ========\n\n${robin_map}")
install(FILES ${PROJECT_BINARY_DIR}/THIRD-PARTY-LICENSES.txt
    DESTINATION ${SKBUILD_METADATA_DIR}/licenses)
