orrery_test(USES engine_gfx PACKAGES epoxy LABELS window not-tsan)
