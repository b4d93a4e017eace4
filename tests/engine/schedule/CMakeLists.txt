orrery_test(USES engine_schedule)
