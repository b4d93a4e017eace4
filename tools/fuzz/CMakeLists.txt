# The tests use the same mutations and the same exercise. tools/fuzz/run builds the fuzzers.
if(NOT ORRERY_TESTS AND NOT ORRERY_FUZZ)
  return()
endif()
orrery_module(USES game_campaign PACKAGES jansson libzstd EXCLUDE _fuzzer.c)

# KIND_fuzzer.c is orrery-fuzz-KIND. Without libFuzzer it is still compiled and checked.
function(orrery_fuzzer kind)
  if(ORRERY_FUZZ)
    orrery_program(orrery-fuzz-${kind} SOURCES ${kind}_fuzzer.c USES tools_fuzz ${ARGN})
    target_link_options(orrery-fuzz-${kind} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${kind}_fuzzer OBJECT ${kind}_fuzzer.c)
    target_link_libraries(${kind}_fuzzer PRIVATE tools_fuzz ${ARGN})
    orrery_warnings(${kind}_fuzzer)
  endif()
endfunction()

orrery_fuzzer(catalog)
orrery_fuzzer(data)
orrery_fuzzer(date)
orrery_fuzzer(save)
orrery_fuzzer(settings game_client)
orrery_fuzzer(zip)
