# A project that uses an installed undercroft.
cmake_minimum_required(VERSION 3.22)
project(installed LANGUAGES C CXX)

find_package(undercroft 1 REQUIRED)

add_executable(core ../core.cpp)
target_link_libraries(core PRIVATE undercroft::core)
add_executable(io ../io.cpp)
target_link_libraries(io PRIVATE undercroft::io)
add_executable(c ../example.c)
target_link_libraries(c PRIVATE undercroft::c)
