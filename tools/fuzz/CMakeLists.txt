# The tests use the same mutations and the same exercise. tools/fuzz/run builds the fuzzer.
if(ORRERY_TESTS OR ORRERY_FUZZ)
  orrery_module(USES game_save PACKAGES libzstd EXCLUDE catalog_fuzzer.c)
endif()
if(ORRERY_FUZZ)
  orrery_program(orrery-fuzz SOURCES fuzzer.c USES tools_fuzz)
  target_link_options(orrery-fuzz PRIVATE -fsanitize=fuzzer)
  orrery_program(orrery-fuzz-catalog SOURCES catalog_fuzzer.c USES game_catalog)
  target_link_options(orrery-fuzz-catalog PRIVATE -fsanitize=fuzzer)
elseif(ORRERY_TESTS) # so that it is still compiled and checked
  add_library(catalog_fuzzer OBJECT catalog_fuzzer.c)
  target_link_libraries(catalog_fuzzer PRIVATE game_catalog)
endif()
