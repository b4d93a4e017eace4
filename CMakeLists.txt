cmake_minimum_required(VERSION 3.25)
project(orrery VERSION 0.1.0 LANGUAGES C)

option(ORRERY_TESTS "Build the tests (needs Check)" OFF)
option(ORRERY_WERROR "Treat warnings in the source as errors" OFF)
option(ORRERY_FUZZ "Build the fuzzers (needs clang; see tools/fuzz/run)" OFF)
set(ORRERY_SANITIZE "" CACHE STRING "Sanitizers to build with: address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_FLAGS_RELEASE "-O2")
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Fused multiply-add rounds differently, and would make a game's outcome depend on the processor.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_definitions(_POSIX_C_SOURCE=200809L ORRERY_VERSION="${PROJECT_VERSION}")
if(ORRERY_SANITIZE)
  add_compile_options(-fsanitize=${ORRERY_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -g1 -O1)
  add_link_options(-fsanitize=${ORRERY_SANITIZE})
  set(CMAKE_C_FLAGS_RELEASE "")
endif()
if(ORRERY_FUZZ)
  # Unlike GCC, clang also reports NULL + 0, which every loop over an empty array has.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp
                      -fno-sanitize=pointer-overflow)
endif()
if(NOT ORRERY_SANITIZE AND NOT ORRERY_FUZZ)
  set(ORRERY_INSTALLABLE ON)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
include(cmake/Modules.cmake)

add_subdirectory(assets)
add_subdirectory(shaders)
orrery_add_folders(engine)
orrery_add_folders(game)
orrery_add_folders(tools)
if(ORRERY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
