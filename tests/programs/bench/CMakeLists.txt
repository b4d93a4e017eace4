if(TARGET orrery-bench)
  orrery_test(PACKAGES jansson PROGRAMS orrery-bench SECONDS 10)
endif()
