orrery_module(USES engine_schedule engine_solar engine_thread game_cli game_client game_mods game_campaign
              PACKAGES jansson EXCLUDE main.c)
orrery_program(orrery SOURCES main.c USES game_app)
set_target_properties(orrery PROPERTIES WIN32_EXECUTABLE ON) # it opens no console there
