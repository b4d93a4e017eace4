orrery_module(USES engine_save game_content game_sim)
