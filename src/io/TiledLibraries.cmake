# What reading a Tiled map needs. As with libdeflate, the objects join the target's own and their
# symbols get a prefix, so users link nothing more and may have copies of their own.

function(_undercroft_embed target library source headers)
    add_library(${library} OBJECT ${source})
    set_target_properties(${library} PROPERTIES UNITY_BUILD OFF POSITION_INDEPENDENT_CODE ON
        C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden CXX_SCAN_FOR_MODULES OFF)
    if(NOT MSVC)
        # Higher levels take twice as long to compile, and gain little.
        target_compile_options(${library} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
    target_include_directories(${library} SYSTEM PUBLIC ${headers})
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${library}>)
    target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:${library}>)
endfunction()

# `target` can then include <pugixml.hpp>.
function(undercroft_embed_pugixml target)
    undercroft_fetch(pugixml root)
    _undercroft_embed(${target} undercroft_pugixml ${root}/src/pugixml.cpp ${root}/src)
    target_compile_definitions(undercroft_pugixml PUBLIC
        pugi=undercroft_pugi PUGIXML_NO_XPATH PUGIXML_NO_STL)
endfunction()

# The decoder alone, in its smallest form. `target` can then include <undercroft_zstd.h>.
function(undercroft_embed_zstd target)
    undercroft_fetch(zstd root)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/zstd)
    set(code "#include \"undercroft_zstd.h\"\n")
    set(names "")
    foreach(part common/entropy_common common/error_private common/fse_decompress common/zstd_common
            decompress/huf_decompress decompress/zstd_ddict decompress/zstd_decompress
            decompress/zstd_decompress_block)
        string(APPEND code "#include \"${part}.c\"\n")
        # The functions that it defines.
        file(READ ${root}/lib/${part}.c text)
        string(REGEX MATCHALL "\n([a-zA-Z][a-zA-Z0-9_* ]* )?(ZSTD|HUF|FSE|ERR)_[A-Z]*[a-z][A-Za-z0-9_]* ?\\("
            starts "${text}")
        list(FILTER starts EXCLUDE REGEX "static|STATIC|INLINE")
        list(TRANSFORM starts REPLACE ".*[\n ]([A-Za-z0-9_]+) ?\\($" "\\1")
        list(APPEND names ${starts})
    endforeach()
    list(REMOVE_DUPLICATES names)
    # It has macros of these names itself, so they are made local instead.
    foreach(name ZSTD_isError HUF_isError FSE_isError)
        list(REMOVE_ITEM names ${name})
        string(PREPEND code "#include <stddef.h>\nstatic unsigned ${name}(size_t code);\n")
    endforeach()
    list(TRANSFORM names REPLACE "(.+)" "#define \\1 undercroft_\\1\n")
    string(JOIN "" header "#pragma once\n" ${names} "#include <zstd.h>\n#include <zstd_errors.h>\n")
    file(CONFIGURE OUTPUT ${folder}/undercroft_zstd.h CONTENT "@header@" @ONLY)
    file(CONFIGURE OUTPUT ${folder}/decoder.c CONTENT "@code@" @ONLY)

    _undercroft_embed(${target} undercroft_zstd ${folder}/decoder.c "${folder};${root}/lib")
    target_compile_definitions(undercroft_zstd
        PUBLIC ZSTDLIB_VISIBLE= ZSTDERRORLIB_VISIBLE=
        PRIVATE ZSTD_STATIC_LINKING_ONLY XXH_INLINE_ALL ZSTD_LEGACY_SUPPORT=0 ZSTD_TRACE=0
        ZSTD_DISABLE_ASM DYNAMIC_BMI2=0 ZSTD_NO_INLINE ZSTD_STRIP_ERROR_STRINGS
        HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)
endfunction()
