set(INSTALL_GTEST OFF)
undercroft_find_or_fetch(GTest)
undercroft_find_or_fetch(rapidcheck)

# One program, `test_<folder>`, from the sources in this folder and the libraries named.
function(undercroft_tests)
    get_filename_component(name ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(test_${name} ${sources})
    undercroft_target(test_${name})
    undercroft_compile_together(test_${name})
    target_include_directories(test_${name} PRIVATE
        ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src)
    target_compile_definitions(test_${name} PRIVATE UNDERCROFT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # The library is what must be fast; tests compile several times faster unoptimised.
    target_compile_options(test_${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    target_link_libraries(test_${name} PRIVATE ${ARGN} GTest::gtest_main GTest::gmock rapidcheck)
    add_test(NAME ${name} COMMAND test_${name} --gtest_brief=1)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
    get_filename_component(folder ${suite} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
