# These run the real program from a POSIX shell.
if(UNIX AND TARGET undercroft_cli AND NOT CMAKE_CROSSCOMPILING)
    undercroft_tests(undercroft::core)
    add_dependencies(test_cli undercroft_cli)
    target_compile_definitions(test_cli PRIVATE
        UNDERCROFT_PROGRAM_DIR="$<TARGET_FILE_DIR:undercroft_cli>")
endif()
