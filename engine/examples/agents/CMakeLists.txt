orrery_program(orrery-agents SOURCES main.c USES engine_cells)
