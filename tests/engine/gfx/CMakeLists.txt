orrery_test(USES engine_gfx LABELS window not-tsan)
