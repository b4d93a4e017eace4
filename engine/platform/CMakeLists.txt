orrery_module(USES engine_base PACKAGES sdl2 epoxy)
