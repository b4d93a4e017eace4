orrery_test(USES game_ai)
