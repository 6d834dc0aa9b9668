# Each dependency is found if it is installed, and otherwise fetched at a pinned release.

include(FetchContent)
if(POLICY CMP0135)
    cmake_policy(SET CMP0135 NEW)
endif()

# Finds `header`, or fetches the GitHub repository that has it under `folder`.
function(_undercroft_headers name header repository revision folder)
    if(TARGET undercroft_${name})
        return()
    endif()
    # Headers are the same for every target, so cross builds use the host's too.
    find_path(UNDERCROFT_${name}_DIR ${header} PATHS /usr/include /usr/local/include
        PATH_SUFFIXES ${name} NO_CMAKE_FIND_ROOT_PATH)
    set(directory ${UNDERCROFT_${name}_DIR})
    if(NOT directory)
        FetchContent_Declare(undercroft_${name} SOURCE_SUBDIR headers-only
            GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${revision})
        FetchContent_MakeAvailable(undercroft_${name})
        set(directory ${undercroft_${name}_SOURCE_DIR}/${folder})
    elseif(header MATCHES "^([^/]+)/")
        # Only this library's folder: the rest of /usr/include would hide a toolchain's own headers.
        set(view ${PROJECT_BINARY_DIR}/third-party/${name})
        file(COPY ${directory}/${CMAKE_MATCH_1} DESTINATION ${view})
        set(directory ${view})
    endif()
    add_library(undercroft_${name} INTERFACE IMPORTED GLOBAL)
    target_include_directories(undercroft_${name} SYSTEM INTERFACE ${directory})
endfunction()

# Links header-only libraries (json, fmt, stb, cli11) privately, so users of an installed package
# need none of them.
function(undercroft_use target)
    foreach(name IN LISTS ARGN)
        if(name STREQUAL json)
            _undercroft_headers(json nlohmann/json.hpp nlohmann/json v3.11.3 single_include)
        elseif(name STREQUAL fmt)
            _undercroft_headers(fmt fmt/format.h fmtlib/fmt 10.2.1 include)
            target_compile_definitions(${target} PRIVATE FMT_HEADER_ONLY)
        elseif(name STREQUAL stb)
            _undercroft_headers(stb stb_image_write.h nothings/stb
                f75e8d1cad7d90d72ef7a4661f1b994ef78b4e31 .)
        elseif(name STREQUAL cli11)
            _undercroft_headers(cli11 CLI/CLI.hpp CLIUtils/CLI11 v2.4.2 include)
        endif()
        target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:undercroft_${name}>)
    endforeach()
endfunction()

# Finds a compiled package, or builds it from its GitHub repository.
macro(undercroft_find_or_fetch package repository revision)
    find_package(${package} CONFIG QUIET)
    if(NOT ${package}_FOUND)
        FetchContent_Declare(${package}
            GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${revision})
        FetchContent_MakeAvailable(${package})
    endif()
endmacro()

# Unpacks the pinned archive of `name`, and sets `result` to its folder.
function(undercroft_fetch name result)
    set(url https://github.com/ebiggers/libdeflate/archive/v1.14.tar.gz)
    set(sha256 89e7df898c37c3427b0f39aadcf733731321a278771d20fc553f92da8d4808ac)
    # Debian keeps the same archive, and its mirror is at hand where GitHub may not be.
    if(EXISTS /etc/debian_version)
        execute_process(COMMAND ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../scripts/source ${name}
            OUTPUT_VARIABLE copy OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
        if(copy)
            set(url ${copy})
        endif()
    endif()
    FetchContent_Declare(undercroft_${name} URL ${url} URL_HASH SHA256=${sha256}
        SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(undercroft_${name})
    set(${result} ${undercroft_${name}_SOURCE_DIR} PARENT_SCOPE)
endfunction()
