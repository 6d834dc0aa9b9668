file(GLOB_RECURSE sources CONFIGURE_DEPENDS
    text/*.cpp core/*.cpp algorithms/*.cpp layouts/*.cpp passes/*.cpp analysis/*.cpp remake/*.cpp
    navigation/*.cpp pipeline/*.cpp)

add_library(undercroft_core STATIC ${sources})
add_library(undercroft::core ALIAS undercroft_core)
set_target_properties(undercroft_core PROPERTIES EXPORT_NAME core)
undercroft_target(undercroft_core)
# A new file is optimised lightly until it is named here as one that a benchmark leans on.
set(hot "^algorithms/|^navigation/(board|search|sight)|^core/(bit_plane|checksum|map|work)\\.cpp$")
string(APPEND hot "|^layouts/(cave|maze|rooms|classic/|halls/|building/(numbering|shape|site))")
string(APPEND hot "|^passes/(terrain/world_field|gate|level|doors/|locks/|populate/|shortcuts/)")
string(APPEND hot "|^analysis/(barriers|ground|measure|places|proof|topology|zone_graph)")
string(APPEND hot "|^analysis/(tile_search|walkthrough)|^pipeline/(attempt|job)")
set_target_properties(undercroft_core PROPERTIES UNDERCROFT_HOT_FILES "${hot}")
if(NOT UNDERCROFT_CORE_BY_FILE)
    undercroft_compile_together(undercroft_core hot ${hot} cold .)
endif()
target_include_directories(undercroft_core
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
