orrery_test(USES game_sim)
