undercroft_tests(undercroft::io)
undercroft_use(test_io json)
