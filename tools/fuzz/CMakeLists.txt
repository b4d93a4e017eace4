# The tests use the same mutations and the same exercise. tools/fuzz/run builds the fuzzers.
if(ORRERY_TESTS OR ORRERY_FUZZ)
  orrery_module(USES game_save PACKAGES libzstd EXCLUDE fuzzer.c)
endif()
if(ORRERY_FUZZ)
  foreach(kind save journal)
    orrery_program(fuzz-${kind} SOURCES fuzzer.c USES tools_fuzz)
    target_compile_definitions(fuzz-${kind} PRIVATE EXERCISE=exercise_${kind}
                               MOD_PATH="${PROJECT_SOURCE_DIR}/tests/game/save/skirmish")
    target_link_options(fuzz-${kind} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
