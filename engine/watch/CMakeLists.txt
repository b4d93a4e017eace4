orrery_module(USES engine_solar)
