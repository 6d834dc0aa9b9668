set(BENCHMARK_ENABLE_TESTING OFF)
undercroft_find_or_fetch(benchmark)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libtcod REQUIRED IMPORTED_TARGET libtcod)

add_executable(bench formats.cpp libtcod.cpp main.cpp memory.cpp timing.cpp turns.cpp)
undercroft_target(bench)
undercroft_compile_together(bench)
undercroft_use(bench json)
target_compile_definitions(bench PRIVATE UNDERCROFT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench PRIVATE undercroft::io benchmark::benchmark PkgConfig::libtcod)

# instructions.py links this itself. The target is for the linter.
add_library(bench_counted OBJECT EXCLUDE_FROM_ALL counted.cpp)
undercroft_target(bench_counted)
target_link_libraries(bench_counted PRIVATE undercroft::io)
