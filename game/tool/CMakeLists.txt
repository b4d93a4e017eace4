orrery_module(USES engine_pulse engine_data engine_image engine_schedule game_cli game_save PACKAGES jansson EXCLUDE main.c)
orrery_program(orrery-tool SOURCES main.c USES game_tool)
