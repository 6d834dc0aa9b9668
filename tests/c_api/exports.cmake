# Fails unless LIBRARY exports exactly the functions that HEADER declares.

file(READ ${HEADER} header)
string(REGEX MATCHALL "\nUC_API [^(]+\\(" declared "${header}")
list(TRANSFORM declared REPLACE ".* (uc_[a-z_]+)\\($" "\\1")

execute_process(COMMAND ${NM} --dynamic --defined-only --portability ${LIBRARY}
    OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^\n]+" exported "${symbols}")
list(TRANSFORM exported REPLACE " .*" "")

set(extra ${exported})
list(REMOVE_ITEM extra ${declared})
set(missing ${declared})
list(REMOVE_ITEM missing ${exported})
if(extra OR missing OR NOT declared)
    message(FATAL_ERROR "exported but not declared: ${extra}\ndeclared but not exported: ${missing}")
endif()
