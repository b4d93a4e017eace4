orrery_module(USES engine_os PACKAGES ${ORRERY_LUA_PACKAGE})
