orrery_test(USES engine_atlas LABELS window not-tsan)
