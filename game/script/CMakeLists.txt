orrery_module(USES game_sim engine_cells engine_script PACKAGES ${ORRERY_LUA_PACKAGE} jansson)
