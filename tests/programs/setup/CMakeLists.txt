if(NOT WIN32)
  orrery_test()
endif()
