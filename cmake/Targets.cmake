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

# For targets whose dependencies' headers take longer to compile than their own code.
function(undercroft_compile_together target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
    if(NOT DEFINED CMAKE_UNITY_BUILD_BATCH_SIZE)
        set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 16)
    endif()
endfunction()
