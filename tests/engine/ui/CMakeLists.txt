orrery_test(USES engine_ui LABELS window not-tsan)
