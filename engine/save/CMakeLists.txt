orrery_module(USES engine_data engine_os engine_pulse PACKAGES jansson libzstd)
