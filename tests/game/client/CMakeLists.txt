orrery_test(USES game_client game_save tools_fuzz LABELS window not-tsan)
