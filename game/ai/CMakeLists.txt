orrery_module(USES game_protocol engine_cells)
