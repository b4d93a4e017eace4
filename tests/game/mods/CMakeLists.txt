orrery_test(USES game_mods)
