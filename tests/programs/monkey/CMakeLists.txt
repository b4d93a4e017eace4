if(NOT WIN32)
  orrery_test(PROGRAMS orrery-monkey LABELS not-tsan)
endif()
