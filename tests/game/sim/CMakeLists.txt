orrery_test(USES game_script SECONDS 50)
