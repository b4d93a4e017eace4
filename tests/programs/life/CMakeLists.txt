orrery_test(USES engine_base PROGRAMS orrery-life)
