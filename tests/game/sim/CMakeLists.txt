orrery_test(USES game_script)
