# The targets, run on their seed inputs. scripts/fuzz builds them with libFuzzer instead.
if(TARGET undercroft_c_objects)
    undercroft_tests(undercroft_c_objects)
endif()
