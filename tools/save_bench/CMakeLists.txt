if(ORRERY_TESTS)
  orrery_program(orrery-save-bench SOURCES main.c USES game_cli game_save)
endif()
