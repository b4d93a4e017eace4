orrery_module(USES engine_base engine_gfx m)
