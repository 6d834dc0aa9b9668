# The C ABI as WebAssembly. `bindings/js/build` configures this with Emscripten.
cmake_minimum_required(VERSION 3.22)
project(undercroft_wasm LANGUAGES C CXX)

# Memory that runs out is an exception, so that a failed job gives all of it back.
set(CMAKE_BUILD_TYPE MinSizeRel)
set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -DNDEBUG")
set(CMAKE_C_FLAGS_MINSIZEREL "-Oz -DNDEBUG")
add_compile_options(-flto -fwasm-exceptions -mbulk-memory)
# These keep the standard library's locales, and numbers that nothing prints, out of the module.
add_compile_definitions("FMT_STATIC_THOUSANDS_SEPARATOR=','" FMT_USE_LOCALE=0 FMT_USE_LONG_DOUBLE=0
    FMT_USE_INT128=0)

set(UNDERCROFT_IO ON)
set(UNDERCROFT_C ON)
set(UNDERCROFT_CORE_BY_FILE ON)
add_subdirectory(../.. undercroft EXCLUDE_FROM_ALL)

# Moves the core's sources whose paths in src/ match to a library of their own, with these options.
function(take_from_core target pattern)
    get_target_property(sources undercroft_core SOURCES)
    get_target_property(folder undercroft_core SOURCE_DIR)
    set(taken "")
    foreach(source IN LISTS sources)
        cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${folder} OUTPUT_VARIABLE path)
        if(path MATCHES "${pattern}")
            list(APPEND taken ${source})
        endif()
    endforeach()
    list(REMOVE_ITEM sources ${taken})
    set_target_properties(undercroft_core PROPERTIES SOURCES "${sources}")
    add_library(${target} OBJECT ${taken})
    undercroft_compile_together(${target})
    target_compile_features(${target} PRIVATE cxx_std_20)
    target_compile_options(${target} PRIVATE ${ARGN})
    target_include_directories(${target} PRIVATE ../../include ../../src)
endfunction()

# Only the files that visit every tile are compiled for speed. The rest would be much larger.
set(hot bit_plane bridges components endpoints flood wide_flood smooth python_random
    rooms maze site search sight)
get_target_property(core_sources undercroft_core SOURCES)
foreach(name IN LISTS hot)
    if(NOT core_sources MATCHES "/${name}\\.cpp")
        message(FATAL_ERROR "The core has no ${name}.cpp. Name the file that does its work now.")
    endif()
endforeach()
list(JOIN hot "|" hot)
take_from_core(undercroft_hot "^(algorithms|core|layouts|navigation)/(.*/)?(${hot})\\.cpp$"
    -O2 -msimd128 -fno-unroll-loops)
# -Oz alone would leave a call for each look at a tile.
get_target_property(warm undercroft_core UNDERCROFT_HOT_FILES)
take_from_core(undercroft_warm "${warm}" "SHELL:-mllvm -inline-threshold=40")
# All of it but recipes.cpp, since `lite` leaves it out.
take_from_core(undercroft_remake "^remake/([^r]|re[^c]|ro)")
undercroft_compile_together(undercroft_core)
set_target_properties(undercroft_core undercroft_io undercroft_deflate undercroft_c_objects
    undercroft_pugixml undercroft_zstd PROPERTIES POSITION_INDEPENDENT_CODE OFF)

set(header ${CMAKE_CURRENT_SOURCE_DIR}/../c/include/undercroft.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(READ ${header} declarations)
string(REGEX MATCHALL "uc_[a-z_]+\\(" functions "${declarations}")
list(TRANSFORM functions REPLACE "(.*)\\(" "_\\1")

# The objects are optimised together without -flto here, which would build the system libraries anew.
# src/instance.ts fetches the module itself, so the glue holds nothing that needs Node.
function(add_module target name functions)
    list(JOIN functions "," functions)
    add_executable(${target} $<TARGET_OBJECTS:undercroft_c_objects>)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} LINKER_LANGUAGE CXX)
    target_link_libraries(${target} PRIVATE undercroft_hot undercroft_warm ${ARGN})
    target_link_options(${target} PRIVATE
        --no-entry -fwasm-exceptions -mbulk-memory
        -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
        -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
        -sINCOMING_MODULE_JS_API=instantiateWasm,wasmBinary
        -sEXPORTED_RUNTIME_METHODS=UTF8ToString
        -sEXPORTED_FUNCTIONS=_malloc,_free,${functions})
endfunction()

add_module(undercroft_wasm undercroft "${functions}" undercroft_remake undercroft::io)

# Of undercroft::io, `lite` has what reads and writes recipes.
set(recipe_sources csv_rows drawing_files floors json json_parser json_seed json_text map_watch
    messages option_reader option_writer presets recipes seed_warnings table_files text_file)
list(TRANSFORM recipe_sources REPLACE ".+" "../../src/io/\\0.cpp")
add_library(undercroft_recipes OBJECT ${recipe_sources} ../../src/lite/refusals.cpp)
undercroft_compile_together(undercroft_recipes)
target_compile_features(undercroft_recipes PRIVATE cxx_std_20)
foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS)
    set_property(TARGET undercroft_recipes PROPERTY ${property}
        $<TARGET_PROPERTY:undercroft_io,${property}>)
endforeach()
list(FILTER functions EXCLUDE REGEX
    "^_uc_(read_map|export|files|formats|reroll|check|stats|player|without)|from_parts|with_files|_schema$")
add_module(undercroft_lite undercroft-lite "${functions}" undercroft_recipes undercroft::core)

# The module also holds Emscripten's runtime and C library.
undercroft_add_license(Emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
undercroft_add_license(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
undercroft_write_licenses(${PROJECT_BINARY_DIR}/THIRD-PARTY-LICENSES.txt)
