orrery_test(USES engine_thread tools_soak)
