# The package's wasm modules. All are the one kernel: the linker keeps what a module's exports reach.

# What every entry calls.
set(COMMON_EXPORTS
    gh_exchange_block
    gh_stage
    gh_space_create
    gh_space_destroy
    gh_space_pairs
    gh_space_pairs_between)

# What `gridhit/pairs` calls.
set(PAIRS_EXPORTS ${COMMON_EXPORTS} gh_load_plain)

# What every other entry calls, and what that one does if it is given their module.
set(ALL_EXPORTS
    ${PAIRS_EXPORTS}
    gh_space_load
    gh_space_set
    gh_space_shape_of
    gh_space_contacts
    gh_space_contact_points
    gh_frame_events
    gh_space_query
    gh_space_create_moving
    gh_space_nearest
    gh_space_nearest_each
    gh_space_cast_each
    gh_space_slide_each
    gh_separate
    gh_collide
    gh_space_cast
    gh_space_raycast
    gh_space_slide
    gh_space_push_out
    gh_space_walk
    gh_shapes_overlap
    gh_fixed_grid_block
    gh_fixed_grid_cells
    gh_fixed_grid_candidates
    gh_fixed_grid_pairs)

# The further arguments are the processor's features.
function(add_wasm_kernel name)
    add_library(${name} OBJECT ${KERNEL_SOURCES} src/wasm/exchange.c src/wasm/heap.c)
    target_include_directories(${name} PRIVATE src)
    # Vector code is written as such. What clang would add reads pairs of words just after they were stored, and stalls.
    target_compile_options(${name} PRIVATE ${KERNEL_OPTIONS} -Os -flto -fno-slp-vectorize ${ARGN})
    target_link_options(${name} INTERFACE -Os -flto -Wl,-mllvm,-vectorize-slp=false ${ARGN})
endfunction()

# The further arguments are the exports.
function(add_wasm_module name kernel)
    list(TRANSFORM ARGN PREPEND _ OUTPUT_VARIABLE exports)
    list(JOIN exports , exports)
    add_executable(${name})
    set_target_properties(${name} PROPERTIES SUFFIX .wasm)
    target_link_libraries(${name} PRIVATE ${kernel})
    # Across files, inline only what is forced, has one caller or costs nothing. More adds bytes and no speed.
    target_link_options(${name} PRIVATE -Wl,-mllvm,-inline-threshold=0)
    # TOTAL_STACK is the spelling that old and new Emscripten both know. The one undefined symbol is an import.
    target_link_options(${name} PRIVATE --no-entry -sSTANDALONE_WASM -sMALLOC=none
        -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=131072 -sTOTAL_STACK=122880 -sERROR_ON_UNDEFINED_SYMBOLS=0
        -sWARN_ON_UNDEFINED_SYMBOLS=0 -sEXPORTED_FUNCTIONS=${exports})
    # Without the limit, Binaryen undoes GH_NOINLINE. Its -Oz, unlike clang's, costs no speed.
    target_link_options(${name} PRIVATE -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=60,-Oz)
    add_dependencies(wasm_modules ${name})
endfunction()

add_wasm_kernel(simd_kernel -msimd128 -mbulk-memory -mnontrapping-fptoint)
add_wasm_kernel(baseline_kernel -mcpu=mvp)

add_custom_target(wasm_modules)
add_wasm_module(simd simd_kernel ${ALL_EXPORTS})
add_wasm_module(pairs simd_kernel ${PAIRS_EXPORTS})
add_wasm_module(baseline baseline_kernel ${ALL_EXPORTS})
target_link_options(baseline PRIVATE -sMIN_SAFARI_VERSION=120000)
