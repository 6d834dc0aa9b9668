file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

add_library(undercroft_io STATIC ${sources})
add_library(undercroft::io ALIAS undercroft_io)
set_target_properties(undercroft_io PROPERTIES EXPORT_NAME io)
undercroft_target(undercroft_io)
# A new file is optimised lightly until it is named here as one that visits every tile or pixel.
set(hot "^(json(_parser|_text)?|fields|map_writer|csv_rows)\\.cpp$|^readers/(csv|edits|json|ldtk|numbers|source|text)")
string(APPEND hot "|^formats/(picture/|gltf/|tiled/(layers|autotiles))")
string(APPEND hot "|^formats/(ascii|csv|glb|ldtk|output|png|tile_view|tmj|tmx|uvtt)\\.cpp$")
string(APPEND hot "|^tiled/(tree|json_to_tree|layer_data|painting|objects|placing)\\.cpp$")
undercroft_compile_together(undercroft_io hot ${hot} cold .)
undercroft_use(undercroft_io json fmt stb libfccp)
target_link_libraries(undercroft_io PUBLIC undercroft_core)
target_include_directories(undercroft_io PRIVATE ${PROJECT_SOURCE_DIR}/src)
# The JSON library's stream and path overloads would only weigh down the WebAssembly build.
target_compile_definitions(undercroft_io PRIVATE
    JSON_NO_IO JSON_HAS_FILESYSTEM=0 JSON_HAS_EXPERIMENTAL_FILESYSTEM=0)

include(Deflate.cmake)
include(EmbedFont.cmake)
include(EmbedPresets.cmake)
include(TiledLibraries.cmake)
undercroft_embed_deflate(undercroft_io)
undercroft_embed_pugixml(undercroft_io)
undercroft_embed_zstd(undercroft_io)
undercroft_embed_font(${CMAKE_CURRENT_BINARY_DIR}/generated/font.inc)
undercroft_embed_presets(${CMAKE_CURRENT_BINARY_DIR}/generated/presets.inc)
target_include_directories(undercroft_io PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
