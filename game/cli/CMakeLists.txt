orrery_module(USES engine_os game_protocol PACKAGES jansson)
