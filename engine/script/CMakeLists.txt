orrery_module(USES engine_base PACKAGES lua5.4)
