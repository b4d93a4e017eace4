orrery_test(USES game_protocol)
