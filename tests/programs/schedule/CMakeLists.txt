orrery_test(USES engine_base PROGRAMS orrery-tool)
