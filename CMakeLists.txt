# The library gridhit::gridhit, for any compiler that docs/c-api.md lists. As the top project, also its tests, or
# under emcmake the package's wasm modules.
cmake_minimum_required(VERSION 3.16)
project(gridhit VERSION 0.2.0 LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" IS_TOP_PROJECT)
if(IS_TOP_PROJECT AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

# Everything but the allocator, which differs between the library, the wasm modules and the C tests.
file(GLOB KERNEL_SOURCES CONFIGURE_DEPENDS src/*/*.c)
list(FILTER KERNEL_SOURCES EXCLUDE REGEX "/(core/heap|wasm/[a-z_]+)\\.c$")

# A fused multiply-add would round differently from wasm.
set(KERNEL_OPTIONS -ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow)
if(CMAKE_C_COMPILER_ID STREQUAL "MSVC")
    message(FATAL_ERROR "gridhit uses the vector extensions of GCC and Clang. In Visual Studio, choose clang-cl: -T ClangCL")
elseif(MSVC)
    # Otherwise clang-cl ignores these, or reads them as other options.
    list(TRANSFORM KERNEL_OPTIONS PREPEND /clang:)
endif()

add_library(gridhit ${KERNEL_SOURCES} src/core/heap.c)
add_library(gridhit::gridhit ALIAS gridhit)
target_compile_options(gridhit PRIVATE ${KERNEL_OPTIONS})
if(NOT WIN32)
    target_link_libraries(gridhit PUBLIC m)
endif()

# Users see a folder that holds only gridhit.h, and our own headers outrank any of theirs with the same name.
include(GNUInstallDirs)
configure_file(src/gridhit.h include/gridhit.h COPYONLY)
target_include_directories(gridhit BEFORE PRIVATE src)
target_include_directories(gridhit INTERFACE
    $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

include(CMakePackageConfigHelpers)
set(PACKAGE_FOLDER ${CMAKE_INSTALL_LIBDIR}/cmake/gridhit)
write_basic_package_version_file(gridhitConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS gridhit EXPORT gridhit)
install(FILES src/gridhit.h TYPE INCLUDE)
install(EXPORT gridhit NAMESPACE gridhit:: FILE gridhitConfig.cmake DESTINATION ${PACKAGE_FOLDER})
install(FILES ${PROJECT_BINARY_DIR}/gridhitConfigVersion.cmake DESTINATION ${PACKAGE_FOLDER})

if(IS_TOP_PROJECT AND EMSCRIPTEN)
    include(src/wasm/modules.cmake)
elseif(IS_TOP_PROJECT)
    enable_testing()
    add_subdirectory(tests/c EXCLUDE_FROM_ALL)
endif()
