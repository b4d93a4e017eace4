if(TARGET orrery-bench)
  orrery_test(PACKAGES jansson PROGRAMS orrery-bench)
endif()
