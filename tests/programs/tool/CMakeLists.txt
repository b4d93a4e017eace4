if(NOT EXISTS ${PROJECT_SOURCE_DIR}/game/sim/CMakeLists.txt)
  return()
endif()
orrery_test(PROGRAMS orrery-tool)
