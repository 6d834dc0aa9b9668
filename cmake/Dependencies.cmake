# Each library of Pins.cmake is found if a new enough release is installed, and otherwise fetched.

include(FetchContent)
include(${CMAKE_CURRENT_LIST_DIR}/Licenses.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Pins.cmake)
if(POLICY CMP0135)
    cmake_policy(SET CMP0135 NEW) # Unpacked files get the time of unpacking.
endif()

# Sets pin_ARCHIVE, pin_SHA256 and the rest.
macro(_undercroft_read_pin name)
    get_property(pin GLOBAL PROPERTY undercroft_pin_${name})
    cmake_parse_arguments(pin ""
        "ARCHIVE;SHA256;HEADER;FOLDER;LEAST;VERSION_IS;LICENSE_IN;DEBIAN;DEBIAN_SOURCE;DEBIAN_SHA256"
        VERSION_IN ${pin})
endmacro()

# Unpacks the pinned archive without adding its targets, and sets `result` to its folder.
function(undercroft_fetch name result)
    _undercroft_read_pin(${name})
    set(url https://github.com/${pin_ARCHIVE})
    string(TOUPPER FETCHCONTENT_SOURCE_DIR_UNDERCROFT_${name} given)
    if(pin_DEBIAN_SOURCE AND EXISTS /etc/debian_version AND NOT ${given})
        # The machine's Debian mirror is at hand where GitHub may not be.
        execute_process(
            COMMAND ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../scripts/source ${pin_DEBIAN_SOURCE}
            OUTPUT_VARIABLE copy OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
        if(copy)
            set(url ${copy})
            if(pin_DEBIAN_SHA256)
                set(pin_SHA256 ${pin_DEBIAN_SHA256})
            endif()
        endif()
    endif()
    FetchContent_Declare(undercroft_${name} URL ${url} URL_HASH SHA256=${pin_SHA256}
        SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(undercroft_${name})
    FetchContent_GetProperties(undercroft_${name} SOURCE_DIR root)
    if(pin_LICENSE_IN)
        undercroft_add_license(${name} ${root}/${pin_LICENSE_IN})
    endif()
    set(${result} ${root} PARENT_SCOPE)
endfunction()

# Sets `result` to the folder of a header-only library, if a new enough one is installed.
function(_undercroft_find_headers name result)
    _undercroft_read_pin(${name})
    set(${result} "" PARENT_SCOPE)
    # Headers are the same for every target, so cross builds use the host's too.
    find_path(UNDERCROFT_${name}_DIR ${pin_HEADER} PATHS /usr/include /usr/local/include
        PATH_SUFFIXES ${name} NO_CMAKE_FIND_ROOT_PATH)
    set(directory ${UNDERCROFT_${name}_DIR})
    if(NOT directory)
        return()
    endif()
    set(release 0)
    foreach(header IN LISTS pin_VERSION_IN)
        if(NOT release AND EXISTS ${directory}/${header})
            file(READ ${directory}/${header} text LIMIT 8192)
            if(text MATCHES "${pin_VERSION_IS}")
                string(JOIN . release ${CMAKE_MATCH_1} ${CMAKE_MATCH_2} ${CMAKE_MATCH_3})
            endif()
        endif()
    endforeach()
    if(release VERSION_LESS pin_LEAST)
        message(NOTICE "${name} in ${directory} is older than ${pin_LEAST}, so it is fetched.")
        return()
    endif()
    undercroft_add_installed_license(${name} ${directory}/${pin_HEADER} ${pin_DEBIAN})
    if(pin_HEADER MATCHES "^([^/]+)/")
        # Only this library's folder: the rest of /usr/include would hide a toolchain's own headers.
        set(view ${PROJECT_BINARY_DIR}/third-party/${name})
        file(REAL_PATH ${directory}/${CMAKE_MATCH_1} headers)
        file(COPY ${headers}/ DESTINATION ${view}/${CMAKE_MATCH_1})
        set(directory ${view})
    endif()
    set(${result} ${directory} PARENT_SCOPE)
endfunction()

# Links header-only libraries (json, fmt, stb, cli11) privately, so users of an installed package
# need none of them.
function(undercroft_use target)
    foreach(name IN LISTS ARGN)
        if(NOT TARGET undercroft_${name})
            _undercroft_find_headers(${name} directory)
            if(NOT directory)
                _undercroft_read_pin(${name})
                undercroft_fetch(${name} root)
                set(directory ${root}/${pin_FOLDER})
            endif()
            add_library(undercroft_${name} INTERFACE IMPORTED GLOBAL)
            target_include_directories(undercroft_${name} SYSTEM INTERFACE ${directory})
        endif()
        if(name STREQUAL fmt)
            target_compile_definitions(${target} PRIVATE FMT_HEADER_ONLY)
        endif()
        target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:undercroft_${name}>)
    endforeach()
endfunction()

# Finds a compiled package, or builds its pinned release.
macro(undercroft_find_or_fetch package)
    _undercroft_read_pin(${package})
    find_package(${package} ${pin_LEAST} CONFIG QUIET)
    if(NOT ${package}_FOUND)
        FetchContent_Declare(${package}
            URL https://github.com/${pin_ARCHIVE} URL_HASH SHA256=${pin_SHA256})
        FetchContent_MakeAvailable(${package})
    endif()
endmacro()
