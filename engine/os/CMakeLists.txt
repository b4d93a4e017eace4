orrery_module(USES engine_base Threads::Threads)
if(WIN32)
  target_link_libraries(engine_os PRIVATE ole32 shell32 synchronization uuid)
endif()
