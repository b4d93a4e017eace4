# Its output is kept in assets/base, so a player's build leaves it out.
file(GLOB sources CONFIGURE_DEPENDS *.c)
orrery_program(orrery-score SOURCES ${sources} USES engine_base PACKAGES sndfile)
if(NOT ORRERY_TESTS)
  set_target_properties(orrery-score PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
