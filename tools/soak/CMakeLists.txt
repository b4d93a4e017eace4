if(ORRERY_TESTS)
  orrery_module(USES engine_thread EXCLUDE main.c)
  orrery_program(orrery-soak SOURCES main.c USES tools_soak)
endif()
