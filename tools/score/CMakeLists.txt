# Its output is kept in assets/base, so a player's build leaves it out.
orrery_module(USES engine_os EXCLUDE "/main\\.c$")
set_target_properties(tools_score PROPERTIES EXCLUDE_FROM_ALL ON)
orrery_program(orrery-score SOURCES main.c USES tools_score PACKAGES sndfile)
if(NOT ORRERY_TESTS)
  set_target_properties(orrery-score PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
