if(NOT EXISTS ${PROJECT_SOURCE_DIR}/game/sim/CMakeLists.txt OR NOT EXISTS ${PROJECT_SOURCE_DIR}/game/client/CMakeLists.txt)
  return()
endif()
orrery_test(USES engine_image PROGRAMS orrery LABELS window)
