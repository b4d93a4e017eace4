orrery_module(USES engine_os engine_data engine_orbit game_catalog PACKAGES jansson)
add_dependencies(game_content assets_base)
