orrery_test(USES engine_pulse)
