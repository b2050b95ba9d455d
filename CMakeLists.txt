# Under emcmake: simd.wasm and baseline.wasm. Otherwise: the native library and its tests.
cmake_minimum_required(VERSION 3.16)
project(gridhit LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)

# Everything but the allocator, which differs between native code, wasm and the C tests.
file(GLOB KERNEL_SOURCES CONFIGURE_DEPENDS src/core/*.c src/space/*.c src/geometry/*.c src/index/*.c src/ops/*.c)
list(FILTER KERNEL_SOURCES EXCLUDE REGEX "/core/heap\\.c$")

# A fused multiply-add would round differently from wasm.
set(KERNEL_OPTIONS -ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow)

if(EMSCRIPTEN)
    set(EXPORTS
        gh_exchange_block gh_stage gh_space_create gh_space_destroy gh_space_load gh_space_pairs gh_space_contacts
        gh_frame_events gh_space_query gh_space_nearest gh_space_cast gh_space_raycast gh_space_slide gh_shapes_overlap
        gh_fixed_grid_block gh_fixed_grid_cells gh_fixed_grid_candidates gh_fixed_grid_pairs)
    list(TRANSFORM EXPORTS PREPEND _)
    list(JOIN EXPORTS , EXPORTS)

    function(add_wasm_module name)
        add_executable(${name} ${KERNEL_SOURCES} src/wasm/exchange.c src/wasm/heap.c)
        target_include_directories(${name} PRIVATE src)
        set_target_properties(${name} PROPERTIES SUFFIX .wasm)
        target_compile_options(${name} PRIVATE ${KERNEL_OPTIONS} -flto ${ARGN})
        # TOTAL_STACK is the spelling that old and new Emscripten both know. The one undefined symbol is an import.
        target_link_options(${name} PRIVATE -flto ${ARGN} --no-entry -sSTANDALONE_WASM -sMALLOC=none
            -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=131072 -sTOTAL_STACK=122880 -sERROR_ON_UNDEFINED_SYMBOLS=0
            -sWARN_ON_UNDEFINED_SYMBOLS=0 -sEXPORTED_FUNCTIONS=${EXPORTS})
    endfunction()

    add_wasm_module(simd -Os -msimd128 -mbulk-memory -mnontrapping-fptoint)
    add_wasm_module(baseline -Os -mcpu=mvp)
    target_link_options(baseline PRIVATE -sMIN_SAFARI_VERSION=120000)
    return()
endif()

if(NOT CMAKE_BUILD_TYPE AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    set(CMAKE_BUILD_TYPE Release)
endif()

add_library(gridhit ${KERNEL_SOURCES} src/core/heap.c)
target_compile_options(gridhit PRIVATE ${KERNEL_OPTIONS})
target_include_directories(gridhit PUBLIC src)
target_link_libraries(gridhit PUBLIC m)
set_target_properties(gridhit PROPERTIES PUBLIC_HEADER src/gridhit.h)
install(TARGETS gridhit)

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    enable_testing()
    add_subdirectory(tests/c EXCLUDE_FROM_ALL)
endif()
