orrery_test(USES engine_orbit)
