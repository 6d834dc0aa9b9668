# Runs COMMAND, which must succeed and print the contents of the file EXPECTED.
execute_process(COMMAND ${COMMAND} OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
file(READ ${EXPECTED} expected)
if(NOT printed STREQUAL expected)
    message(NOTICE "${printed}")
    message(FATAL_ERROR "The output above differs from ${EXPECTED}")
endif()
