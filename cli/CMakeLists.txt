file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)

set(declarations "")
set(entries "")
foreach(file IN LISTS commands)
    get_filename_component(name ${file} NAME_WE)
    string(APPEND declarations "std::unique_ptr<Command> ${name}_command();\n")
    string(APPEND entries "    all.push_back({\"${name}\", ${name}_command()});\n")
endforeach()
file(CONFIGURE OUTPUT generated/commands.inc @ONLY CONTENT [[
@declarations@
std::vector<NamedCommand> all_commands() {
    std::vector<NamedCommand> all;
@entries@    return all;
}
]])

find_package(Threads REQUIRED)
add_executable(undercroft_cli ${sources})
undercroft_target(undercroft_cli)
undercroft_use(undercroft_cli cli11 fmt)
set_target_properties(undercroft_cli PROPERTIES
    OUTPUT_NAME undercroft RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(undercroft_cli PRIVATE
    . ${CMAKE_CURRENT_BINARY_DIR}/generated ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(undercroft_cli PRIVATE undercroft_io Threads::Threads)

# Optimising the argument parser would double the build's time and save nothing. windows.h defines
# macros that must not reach other files, and main.cpp declares what the commands define.
set_source_files_properties(parser.cpp console.cpp main.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(parser.cpp PROPERTIES
    COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
undercroft_compile_together(undercroft_cli cold .)
