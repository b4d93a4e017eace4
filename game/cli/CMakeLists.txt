orrery_module(USES engine_base game_protocol PACKAGES jansson)
