undercroft_tests(undercroft::io)
