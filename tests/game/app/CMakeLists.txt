orrery_test(USES game_app)
