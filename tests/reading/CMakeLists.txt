undercroft_tests(undercroft::io)
undercroft_use(test_reading json)
