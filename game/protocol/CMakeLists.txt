orrery_module(USES game_content)
