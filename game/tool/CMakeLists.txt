orrery_module(USES engine_pulse engine_data engine_image engine_audio engine_schedule game_cli game_campaign game_client PACKAGES jansson EXCLUDE main.c)
orrery_program(orrery-tool SOURCES main.c USES game_tool)
# Of the sound engine it takes only the decoder, and of the client only its words. Neither needs SDL.
target_link_options(orrery-tool PRIVATE LINKER:--as-needed)
