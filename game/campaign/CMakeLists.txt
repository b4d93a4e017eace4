orrery_module(USES engine_history engine_save game_content game_link game_script game_sim PACKAGES jansson)
