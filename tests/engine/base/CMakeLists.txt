orrery_test(USES engine_base)
