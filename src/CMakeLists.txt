file(GLOB_RECURSE sources CONFIGURE_DEPENDS
    text/*.cpp core/*.cpp algorithms/*.cpp layouts/*.cpp passes/*.cpp analysis/*.cpp remake/*.cpp
    pipeline/*.cpp)

add_library(undercroft_core STATIC ${sources})
add_library(undercroft::core ALIAS undercroft_core)
set_target_properties(undercroft_core PROPERTIES EXPORT_NAME core)
undercroft_target(undercroft_core)
if(NOT UNDERCROFT_CORE_BY_FILE)
    undercroft_compile_together(undercroft_core layouts "^(algorithms|core|layouts)/")
endif()
target_include_directories(undercroft_core
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
