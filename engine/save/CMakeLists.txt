orrery_module(USES engine_base engine_pulse PACKAGES jansson libzstd)
