orrery_test(USES game_ai game_script LABELS not-tsan)
