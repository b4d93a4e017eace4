orrery_module(USES engine_base engine_orbit PACKAGES zlib)
