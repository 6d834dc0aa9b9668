file(GLOB sources CONFIGURE_DEPENDS *.cpp)
set(public_headers ${CMAKE_CURRENT_SOURCE_DIR}/include)

# For linking the C interface into something else, as the WebAssembly build does.
add_library(undercroft_c_objects OBJECT ${sources})
undercroft_target(undercroft_c_objects)
undercroft_compile_together(undercroft_c_objects cold .)
target_compile_definitions(undercroft_c_objects PRIVATE UC_EXPORTING)
target_include_directories(undercroft_c_objects PUBLIC ${public_headers})
target_link_libraries(undercroft_c_objects PUBLIC undercroft_io)

# All in one archive, for platforms that load no libraries. Link it with the C++ runtime.
add_library(undercroft_c_static STATIC)
add_library(undercroft::c_static ALIAS undercroft_c_static)
foreach(part c_objects io deflate pugixml zstd core)
    target_sources(undercroft_c_static PRIVATE $<TARGET_OBJECTS:undercroft_${part}>)
endforeach()
set_target_properties(undercroft_c_static PROPERTIES EXPORT_NAME c_static LINKER_LANGUAGE CXX)
target_include_directories(undercroft_c_static INTERFACE
    $<BUILD_INTERFACE:${public_headers}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(NOT has_shared_libraries)
    return()
endif()

add_library(undercroft_c SHARED)
add_library(undercroft::c ALIAS undercroft_c)
set_target_properties(undercroft_c PROPERTIES
    EXPORT_NAME c
    OUTPUT_NAME undercroft
    LINKER_LANGUAGE CXX
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR})
target_link_libraries(undercroft_c PRIVATE $<BUILD_INTERFACE:undercroft_c_objects>)
target_include_directories(undercroft_c INTERFACE
    $<BUILD_INTERFACE:${public_headers}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

if(WIN32)
    # One file, under the name that DllImport and ffi.load look for.
    set_target_properties(undercroft_c PROPERTIES PREFIX "")
    target_link_options(undercroft_c PRIVATE $<$<BOOL:${MINGW}>:-static>)
elseif(APPLE)
    target_link_options(undercroft_c PRIVATE LINKER:-exported_symbol,_uc_*)
else()
    set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    target_link_options(undercroft_c PRIVATE LINKER:--version-script=${exports})
    set_target_properties(undercroft_c PROPERTIES LINK_DEPENDS ${exports})
endif()
