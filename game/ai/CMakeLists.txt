orrery_module(USES game_rules engine_cells)
