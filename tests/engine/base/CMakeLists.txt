orrery_test(USES engine_os)
