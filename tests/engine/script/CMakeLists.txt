orrery_test(USES engine_script PACKAGES ${ORRERY_LUA_PACKAGE} LABELS not-tsan)
