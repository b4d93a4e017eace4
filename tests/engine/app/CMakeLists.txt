orrery_test(USES engine_app PACKAGES sdl2 PROGRAMS orrery-hello LABELS window)
