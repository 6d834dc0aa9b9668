if(NOT UNIX OR NOT TARGET undercroft_cli OR CMAKE_CROSSCOMPILING)
    return()
endif()
undercroft_tests(undercroft::io)
undercroft_use(test_many_maps json)
add_dependencies(test_many_maps undercroft_cli)
target_compile_definitions(test_many_maps PRIVATE
    UNDERCROFT_PROGRAM="$<TARGET_FILE:undercroft_cli>")
