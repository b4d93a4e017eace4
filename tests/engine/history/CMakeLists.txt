orrery_test(USES engine_history)
