orrery_module(USES engine_os engine_thread)
