orrery_module(USES engine_pulse engine_save)
