orrery_module(USES engine_os engine_gfx m PACKAGES libunibreak)
