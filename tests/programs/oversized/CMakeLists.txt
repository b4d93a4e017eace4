orrery_test(USES engine_base PROGRAMS orrery-tool LABELS not-tsan)
