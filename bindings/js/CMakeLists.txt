# The C ABI as WebAssembly. `bindings/js/build` configures this with Emscripten.
cmake_minimum_required(VERSION 3.22)
project(undercroft_wasm LANGUAGES CXX)

# Everything is compiled for size, but for the core, below. Memory that runs out is an exception.
set(CMAKE_BUILD_TYPE MinSizeRel)
set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -DNDEBUG")
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_compile_options(-fwasm-exceptions -mbulk-memory)

set(UNDERCROFT_IO ON)
set(UNDERCROFT_C ON)
add_subdirectory(../.. undercroft EXCLUDE_FROM_ALL)
target_compile_options(undercroft_core PRIVATE -O2)
set_target_properties(undercroft_core undercroft_io undercroft_c_objects
    PROPERTIES POSITION_INDEPENDENT_CODE OFF)

set(header ${CMAKE_CURRENT_SOURCE_DIR}/../c/include/undercroft.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(READ ${header} declarations)
string(REGEX MATCHALL "uc_[a-z_]+\\(" functions "${declarations}")
list(TRANSFORM functions REPLACE "(.*)\\(" "_\\1")
list(JOIN functions "," functions)

add_executable(undercroft_wasm $<TARGET_OBJECTS:undercroft_c_objects>)
set_target_properties(undercroft_wasm PROPERTIES OUTPUT_NAME undercroft LINKER_LANGUAGE CXX)
target_link_libraries(undercroft_wasm PRIVATE undercroft::io)

# src/load.ts fetches the module itself, so the glue holds nothing that needs Node.
target_link_options(undercroft_wasm PRIVATE
    --no-entry -fwasm-exceptions -mbulk-memory
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
    -sINCOMING_MODULE_JS_API=instantiateWasm,wasmBinary
    -sEXPORTED_RUNTIME_METHODS=UTF8ToString
    -sEXPORTED_FUNCTIONS=_malloc,_free,${functions})
