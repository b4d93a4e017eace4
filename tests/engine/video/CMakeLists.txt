orrery_test(USES engine_video tools_film PACKAGES libavutil LABELS window SECONDS 10)
target_sources(test_engine_video PRIVATE ../audio/capture.c)
target_compile_definitions(test_engine_video PRIVATE TEST_CMAKE="${CMAKE_COMMAND}")
