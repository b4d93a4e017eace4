pkg_check_modules(CHECK REQUIRED QUIET IMPORTED_TARGET GLOBAL check)

# The tests' own code does little work, and optimising it would double the time that it takes to build.
if(NOT ORRERY_SANITIZE)
  add_compile_options(-O0)
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.c support/${ORRERY_SYSTEM}/*.c)
if(WIN32)
  list(FILTER support EXCLUDE REGEX "/player\\.c$") # it plays through X
endif()
add_library(test_support OBJECT ${support})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC PkgConfig::CHECK)
orrery_packages(test_support jansson)
target_compile_definitions(test_support PUBLIC TEST_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           TEST_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
if(WIN32)
  target_link_libraries(test_support PUBLIC engine_os)
  target_include_directories(test_support PUBLIC support/windows)
  target_link_options(test_support PUBLIC LINKER:--wrap=__imp_WriteFile)
  target_compile_options(test_support PUBLIC -Wno-format) # Check's header means Microsoft's formats
endif()

# orrery_test(USES target... [PACKAGES name...] [PROGRAMS target...] [LABELS label...] [SECONDS n])
#
# One test program from the .c files of this folder: tests/engine/thread gives test_engine_thread.
# PROGRAMS are the programs that it runs. The label not-tsan is for tests that are slow under
# ThreadSanitizer and use threads in no way that the flight test does not. The files in a folder
# posix or windows are for that system alone, and Windows leaves out the tests labelled window.
# One that takes ten seconds or more says about how many: the longest start first, so that no core is
# left idle at the end.
function(orrery_test)
  cmake_parse_arguments(ARG "" "SECONDS" "USES;PACKAGES;PROGRAMS;LABELS" ${ARGN})
  file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE "/" "_" name test/${path})
  file(GLOB sources CONFIGURE_DEPENDS *.c ${ORRERY_SYSTEM}/*.c)
  add_executable(${name} ${sources})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  target_link_libraries(${name} PRIVATE test_support ${ARG_USES})
  target_compile_options(${name} PRIVATE -Wall $<$<BOOL:${WIN32}>:-Werror=implicit-function-declaration>)
  orrery_packages(${name} ${ARG_PACKAGES})
  if(ARG_PROGRAMS)
    add_dependencies(${name} ${ARG_PROGRAMS})
  endif()
  if(WIN32)
    orrery_windows_program(${name})
    if("window" IN_LIST ARG_LABELS)
      set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON EXPORT_COMPILE_COMMANDS OFF)
      return()
    endif()
  endif()
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES LABELS "${ARG_LABELS}")
  if(ARG_SECONDS)
    set_tests_properties(${name} PROPERTIES COST ${ARG_SECONDS})
  endif()
endfunction()

orrery_add_folders(engine)
orrery_add_folders(game)
orrery_add_folders(programs)
