# Compiles libdeflate into `target`, which can then include <libdeflate.h>.
#
# It is always the pinned release and never an installed one, since releases compress differently.
# Its objects join the target's own, so users link nothing more, and its symbols get a prefix, so
# they can link a libdeflate of their own as well.
function(undercroft_embed_deflate target)
    undercroft_fetch(libdeflate root)
    file(GLOB sources ${root}/lib/*.c ${root}/lib/*/*.c)
    file(GLOB headers ${root}/libdeflate.h ${root}/lib/*.h ${root}/lib/*/*.h)
    set(renames "")
    foreach(header IN LISTS headers)
        file(READ ${header} text)
        string(REGEX MATCHALL "libdeflate_[a-z0-9_]+" names "${text}")
        list(APPEND renames ${names})
    endforeach()
    list(REMOVE_DUPLICATES renames)
    list(TRANSFORM renames REPLACE "(.+)" "\\1=undercroft_\\1")

    add_library(undercroft_deflate OBJECT ${sources})
    set_target_properties(undercroft_deflate PROPERTIES
        UNITY_BUILD OFF POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
    target_compile_definitions(undercroft_deflate PUBLIC ${renames})
    if(NOT MSVC)
        # Its authors' own level, which compiles sooner than -O3.
        target_compile_options(undercroft_deflate PRIVATE $<$<CONFIG:Release>:-O2>)
    endif()
    target_include_directories(undercroft_deflate SYSTEM PUBLIC ${root})
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:undercroft_deflate>)
    target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:undercroft_deflate>)
endfunction()
