# The language level and warnings of every target of ours.
function(undercroft_target target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES
        CXX_EXTENSIONS OFF
        CXX_SCAN_FOR_MODULES OFF
        POSITION_INDEPENDENT_CODE ON
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj
            $<$<BOOL:${UNDERCROFT_WERROR}>:/WX>)
    else()
        # Unity builds make g++ take file-local types for types of a header, and g++ 12 sees an
        # overlap in every sum of strings (its bug 105651).
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
            $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage -Wno-restrict>
            $<$<BOOL:${UNDERCROFT_WERROR}>:-Werror>)
    endif()
endfunction()

# Compiles `sources` as one file. Unlike CMake's own unity files, it names them by relative paths,
# so that a compiler cache serves every checkout.
function(_undercroft_join target name sources)
    cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
    set(lines "")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${root})
        string(APPEND lines "#include \"${source}\"\n")
    endforeach()
    set(joined ${CMAKE_CURRENT_BINARY_DIR}/${target}_${name}.cpp)
    file(CONFIGURE OUTPUT ${joined} CONTENT "@lines@" @ONLY)
    target_sources(${target} PRIVATE ${joined})
    set_property(SOURCE ${sources} TARGET_DIRECTORY ${target} PROPERTY HEADER_FILE_ONLY ON)
    set_property(SOURCE ${joined} TARGET_DIRECTORY ${target} PROPERTY INCLUDE_DIRECTORIES ${root})
    if(name STREQUAL cold AND NOT MSVC)
        set_property(SOURCE ${joined} TARGET_DIRECTORY ${target} PROPERTY COMPILE_OPTIONS -O1)
    elseif("${target}_${name}" STREQUAL "undercroft_core_hot" AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # GCC rations inlining by the file, and in one this large it runs out before the inner loops.
        set_property(SOURCE ${joined} TARGET_DIRECTORY ${target}
            PROPERTY COMPILE_OPTIONS --param=inline-unit-growth=120)
    endif()
endfunction()

# undercroft_compile_together(TARGET [GROUP REGEX]...)
#
# Compiles a target as one file, since its headers and their templates cost more than its own code.
# A release build takes out a file for each GROUP first, of the sources whose paths in this folder
# match. The group `cold` is for code that does not visit every tile, and is optimised lightly.
# Whoever sets CMAKE_UNITY_BUILD gets CMake's batches instead.
function(undercroft_compile_together target)
    if(CMAKE_UNITY_BUILD)
        return()
    endif()
    get_target_property(all ${target} SOURCES)
    set(rest "")
    foreach(source IN LISTS all)
        get_source_file_property(alone ${source} SKIP_UNITY_BUILD_INCLUSION)
        if(NOT alone)
            cmake_path(ABSOLUTE_PATH source)
            cmake_path(RELATIVE_PATH source)
            list(APPEND rest ${source})
        endif()
    endforeach()
    set(groups "")
    if(CMAKE_BUILD_TYPE MATCHES "^Rel")
        set(groups ${ARGN})
    endif()
    list(APPEND groups rest .)
    while(groups)
        list(POP_FRONT groups name pattern)
        set(chosen ${rest})
        list(FILTER chosen INCLUDE REGEX ${pattern})
        list(FILTER rest EXCLUDE REGEX ${pattern})
        if(chosen)
            _undercroft_join(${target} ${name} "${chosen}")
        endif()
    endwhile()
endfunction()
