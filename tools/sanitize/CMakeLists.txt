if(ORRERY_SANITIZE)
  target_sources(engine_platform INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/drivers.c>)
endif()
