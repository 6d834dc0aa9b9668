undercroft_tests(undercroft::core)
