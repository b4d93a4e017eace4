orrery_test(USES engine_solar)
