orrery_test(USES game_client game_campaign tools_fuzz PACKAGES epoxy LABELS window not-tsan)
