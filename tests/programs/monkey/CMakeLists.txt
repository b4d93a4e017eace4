# tools/monkey/run is what plays it under the sanitizers.
if(NOT WIN32 AND NOT ORRERY_SANITIZE)
  orrery_test(PROGRAMS orrery-monkey)
endif()
