orrery_test(USES engine_platform PACKAGES sdl2 LABELS window)
