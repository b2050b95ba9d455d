# The kernel's tests, under ASan and UBSan. A plain build leaves them out; ctest builds them.
option(GRIDHIT_FUZZ "Build the libFuzzer targets instead of the tests (needs clang)" OFF)

set(SANITIZERS -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
add_compile_options(${KERNEL_OPTIONS} ${SANITIZERS} -DGH_ASSERTS -O1 -g1 -fno-omit-frame-pointer)
add_link_options(${SANITIZERS})
include_directories(${PROJECT_SOURCE_DIR}/src)
link_libraries(m)

add_library(test_support OBJECT
    support/check.c support/convex.c support/try_collide.c support/try_convex.c
    support/heap.c support/model.c support/scene.c support/try_events.c
    support/try_fixed_grid.c support/try_motion.c support/try_pairs.c support/try_queries.c
    support/try_set.c support/try_tables.c support/world.c)

# The kernel without SIMD and with it. Most x86 compilers assume SSE4.1 only if they are told to.
set(VARIANTS one_lane four_lanes)
foreach(variant IN LISTS VARIANTS)
    add_library(kernel_${variant} OBJECT ${KERNEL_SOURCES})
endforeach()
target_compile_definitions(kernel_one_lane PRIVATE GH_LANES=1)
target_compile_definitions(kernel_four_lanes PRIVATE GH_LANES=4 GH_CACHED_BODIES=8)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(kernel_four_lanes PRIVATE -msse4.1)
endif()

if(GRIDHIT_FUZZ)
    if(NOT CMAKE_C_COMPILER_ID MATCHES Clang)
        message(FATAL_ERROR "GRIDHIT_FUZZ needs clang: configure a new folder with -DCMAKE_C_COMPILER=clang")
    endif()
    add_custom_target(gridhit_fuzzers)
    foreach(variant IN LISTS VARIANTS)
        # Only the kernel's coverage guides the search. It never compares input bytes, so tracing that is no help.
        target_compile_options(kernel_${variant} PRIVATE -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
        add_executable(fuzz_${variant} fuzz.c)
        target_link_libraries(fuzz_${variant} PRIVATE kernel_${variant} test_support -fsanitize=fuzzer)
        add_dependencies(gridhit_fuzzers fuzz_${variant})
    endforeach()
    return()
endif()

add_custom_target(gridhit_tests)
cmake_host_system_information(RESULT CORES QUERY NUMBER_OF_LOGICAL_CORES)
add_test(NAME build
    COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target gridhit_tests --config $<CONFIG> --parallel ${CORES})
set_tests_properties(build PROPERTIES FIXTURES_SETUP programs)

# Further arguments go to the program.
function(add_kernel_test name source)
    add_library(${name} OBJECT ${source})
    foreach(variant IN LISTS VARIANTS)
        add_executable(${name}_${variant})
        target_link_libraries(${name}_${variant} PRIVATE ${name} kernel_${variant} test_support)
        add_dependencies(gridhit_tests ${name}_${variant})
        add_test(NAME ${name}_${variant} COMMAND ${name}_${variant} ${ARGN})
        set_tests_properties(${name}_${variant} PROPERTIES FIXTURES_REQUIRED programs)
    endforeach()
endfunction()

add_kernel_test(api api_test.c)
add_kernel_test(shapes shapes_test.c)
add_kernel_test(turns turns_test.c)
add_kernel_test(brute_force brute_force_test.c)
add_kernel_test(allocation allocation_test.c)
add_kernel_test(footprint footprint_test.c)

# A kernel that counts each of its basic blocks, as a measure of work that no machine's speed affects.
add_library(kernel_counted OBJECT ${KERNEL_SOURCES})
target_compile_definitions(kernel_counted PRIVATE GH_LANES=4)
target_compile_options(kernel_counted PRIVATE -UGH_ASSERTS -fno-sanitize=all -fsanitize-coverage=trace-pc)
foreach(name work collide_work)
    add_executable(${name} ${name}_test.c support/check.c support/work.c ${PROJECT_SOURCE_DIR}/src/core/heap.c)
    target_link_libraries(${name} PRIVATE kernel_counted)
    add_dependencies(gridhit_tests ${name})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED programs)
endforeach()

set(RECORDED_HASH ${PROJECT_SOURCE_DIR}/tests/determinism/hash.txt)
add_kernel_test(determinism ../determinism/run.c ${RECORDED_HASH})

# The same run on the optimised library that users link.
add_executable(determinism_library)
target_link_libraries(determinism_library PRIVATE determinism gridhit)
add_dependencies(gridhit_tests determinism_library)
add_test(NAME determinism_library COMMAND determinism_library ${RECORDED_HASH})
set_tests_properties(determinism_library PROPERTIES FIXTURES_REQUIRED programs)
