orrery_test(USES game_client game_campaign tools_fuzz LABELS window not-tsan)
