orrery_test(USES engine_watch)
