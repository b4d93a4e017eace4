orrery_module(USES engine_data engine_gfx PACKAGES jansson)
