orrery_module(USES game_protocol)
