if(ORRERY_SANITIZE MATCHES thread)
  orrery_test(USES engine_platform)
endif()
