orrery_test(USES game_ai game_sim LABELS not-tsan)
