orrery_module(USES engine_os engine_pulse PACKAGES jansson libzstd)
