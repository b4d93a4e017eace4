orrery_test(PROGRAMS orrery-tool)
