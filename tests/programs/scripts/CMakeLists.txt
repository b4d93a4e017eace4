orrery_test(PROGRAMS orrery-tool SECONDS 10)
