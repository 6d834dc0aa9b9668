# Each release's programs must still build, and print what they printed then. Those in JavaScript
# and Python run with their packages, in .ci/steps.
if(NOT TARGET undercroft_c)
    return()
endif()

function(undercroft_expect_output release language)
    add_test(NAME compat_${release}_${language} COMMAND ${CMAKE_COMMAND} "-DCOMMAND=${ARGN}"
        -DEXPECTED=${CMAKE_CURRENT_SOURCE_DIR}/${release}/${language}.txt
        -P ${CMAKE_CURRENT_SOURCE_DIR}/expect_output.cmake)
endfunction()

file(GLOB releases CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} [0-9]*)
foreach(release IN LISTS releases)
    set(cpp compat_${release}_cpp)
    add_executable(${cpp} ${release}/program.cpp)
    undercroft_target(${cpp})
    target_compile_options(${cpp} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    target_link_libraries(${cpp} PRIVATE undercroft::io)
    undercroft_expect_output(${release} cpp $<TARGET_FILE:${cpp}>)

    # It includes the header beside it, and so stands for a program that was never recompiled.
    set(c compat_${release}_c)
    add_executable(${c} ${release}/program.c)
    set_target_properties(${c} PROPERTIES C_STANDARD 99 LINKER_LANGUAGE CXX)
    target_link_libraries(${c} PRIVATE undercroft::c)
    undercroft_expect_output(${release} c $<TARGET_FILE:${c}>)

    if(UNIX AND TARGET undercroft_cli)
        undercroft_expect_output(${release} shell
            bash ${CMAKE_CURRENT_SOURCE_DIR}/${release}/program.sh $<TARGET_FILE:undercroft_cli>)
    endif()
endforeach()
