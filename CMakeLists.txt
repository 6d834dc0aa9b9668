cmake_minimum_required(VERSION 3.22)

file(STRINGS include/undercroft/version.hpp version_line REGEX "version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(undercroft VERSION ${version} DESCRIPTION "Playable dungeons from a seed" LANGUAGES CXX)

# Inside another project, only undercroft::core is built unless more is asked for.
option(UNDERCROFT_IO "Build undercroft::io: JSON, presets and formats" ${PROJECT_IS_TOP_LEVEL})
include(CMakeDependentOption)
cmake_dependent_option(UNDERCROFT_CLI "Build the program" ${PROJECT_IS_TOP_LEVEL} UNDERCROFT_IO OFF)
cmake_dependent_option(UNDERCROFT_C "Build the C library" ${PROJECT_IS_TOP_LEVEL} UNDERCROFT_IO OFF)
cmake_dependent_option(UNDERCROFT_GODOT "Offer the target godot_addon" ${PROJECT_IS_TOP_LEVEL}
    UNDERCROFT_IO OFF)
option(UNDERCROFT_TESTS "Build the tests" OFF)
option(UNDERCROFT_BENCH "Build the benchmarks" OFF)
option(UNDERCROFT_EXAMPLES "Build the example games" OFF)
option(UNDERCROFT_CORE_BY_FILE "Compile each file of the core alone, for quicker rebuilds" OFF)
option(UNDERCROFT_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(UNDERCROFT_IO)
    enable_language(C) # For libdeflate.
endif()

include(GNUInstallDirs)
include(cmake/Targets.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(src)

# Optional parts, each after the ones it uses.
foreach(part IO:src/io CLI:cli C:bindings/c GODOT:bindings/godot EXAMPLES:examples BENCH:bench
        TESTS:tests)
    string(REPLACE ":" ";" part ${part})
    list(POP_FRONT part switch folder)
    if(UNDERCROFT_${switch})
        enable_testing()
        add_subdirectory(${folder})
    endif()
endforeach()
if(UNDERCROFT_IO)
    undercroft_write_licenses(${PROJECT_BINARY_DIR}/THIRD-PARTY-LICENSES.txt)
endif()
include(cmake/Package.cmake)
