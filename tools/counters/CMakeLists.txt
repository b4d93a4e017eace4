orrery_program(orrery-counters SOURCES main.c USES game_rules game_cli)
if(NOT ORRERY_TESTS)
  set_target_properties(orrery-counters PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
