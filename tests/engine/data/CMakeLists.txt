orrery_test(USES engine_data PACKAGES jansson libzip)
target_compile_definitions(test_engine_data PRIVATE TEST_CMAKE="${CMAKE_COMMAND}")
