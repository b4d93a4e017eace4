# Whole campaigns are slow under a sanitizer, and tests/game/sim plays shorter ones there.
if(NOT ORRERY_SANITIZE)
  orrery_test(PROGRAMS orrery-tool SECONDS 20)
endif()
