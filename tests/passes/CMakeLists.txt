undercroft_tests(undercroft::io)
# The longest suite starts first.
set_tests_properties(passes PROPERTIES COST 1)
