if(NOT TARGET undercroft_c)
    return()
endif()

undercroft_tests(undercroft::c undercroft::io)
undercroft_use(test_c_api json)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_test(NAME c_exports COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM}
        -DLIBRARY=$<TARGET_FILE:undercroft_c>
        -DHEADER=${PROJECT_SOURCE_DIR}/bindings/c/include/undercroft.h
        -P ${CMAKE_CURRENT_SOURCE_DIR}/exports.cmake)
endif()
