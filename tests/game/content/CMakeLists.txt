orrery_test(USES game_content LABELS not-tsan)
