orrery_test(USES game_client game_sim LABELS window)
