orrery_test(USES engine_os PROGRAMS orrery-life)
