orrery_test(USES game_map LABELS window not-tsan SECONDS 10)

# The one test here that shares its work among threads also runs under ThreadSanitizer.
if(ORRERY_SANITIZE STREQUAL "thread")
  add_test(NAME test_game_map_threads COMMAND test_game_map)
  set_tests_properties(test_game_map_threads PROPERTIES ENVIRONMENT
                       CK_RUN_CASE=threads_draw_the_same_picture_and_a_busy_one_is_not_waited_for)
endif()
