# The target godot_addon puts the add-on, with this platform's library, in godot/ of the build.
set(folder ${PROJECT_BINARY_DIR}/godot/addons/undercroft)
string(TOLOWER undercroft.${CMAKE_SYSTEM_NAME}.${CMAKE_SYSTEM_PROCESSOR} name)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
add_library(undercroft_godot MODULE EXCLUDE_FROM_ALL ${sources})
undercroft_target(undercroft_godot)
undercroft_compile_together(undercroft_godot cold .)
target_link_libraries(undercroft_godot PRIVATE undercroft::io)
set_target_properties(undercroft_godot PROPERTIES
    PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY ${folder}/bin)

# A game ships it, so it brings its own C++ runtime and keeps that to itself.
if(MINGW)
    target_link_options(undercroft_godot PRIVATE -static -s)
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(undercroft_godot PRIVATE
        -static-libstdc++ -static-libgcc -s LINKER:--exclude-libs,ALL)
endif()

add_custom_target(godot_addon
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/addon ${folder}
    COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/LICENSE
        ${PROJECT_BINARY_DIR}/THIRD-PARTY-LICENSES.txt ${folder}
    DEPENDS undercroft_godot)
