orrery_test(USES engine_cells)
