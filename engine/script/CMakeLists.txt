orrery_module(USES engine_base PACKAGES ${ORRERY_LUA_PACKAGE})
