find_package(SDL2 2.0.22 CONFIG REQUIRED)

add_custom_target(examples)

function(undercroft_example name library)
    add_executable(example_${name} ${name}.cpp)
    set_target_properties(example_${name} PROPERTIES OUTPUT_NAME ${name})
    undercroft_target(example_${name})
    # SDL2test comes with SDL, and has a font built in.
    target_link_libraries(example_${name} PRIVATE
        ${library} SDL2::SDL2test SDL2::SDL2main SDL2::SDL2)
    add_dependencies(examples example_${name})
endfunction()

undercroft_example(explore undercroft::core)
undercroft_example(incremental undercroft::core)
undercroft_example(walk undercroft::core)
if(UNDERCROFT_IO)
    undercroft_example(preview undercroft::io)
endif()
