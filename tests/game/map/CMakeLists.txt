orrery_test(USES game_map LABELS window not-tsan)
