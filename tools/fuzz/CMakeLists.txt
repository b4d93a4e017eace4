# The tests use the same mutations and the same exercise. tools/fuzz/run builds the fuzzer.
if(ORRERY_TESTS OR ORRERY_FUZZ)
  orrery_module(USES game_save PACKAGES libzstd)
endif()
if(ORRERY_FUZZ)
  orrery_program(orrery-fuzz SOURCES fuzzer.c USES tools_fuzz)
  target_link_options(orrery-fuzz PRIVATE -fsanitize=fuzzer)
endif()
