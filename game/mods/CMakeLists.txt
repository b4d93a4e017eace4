orrery_module(USES engine_data engine_image game_content game_sim)
