orrery_test(USES game_content)
