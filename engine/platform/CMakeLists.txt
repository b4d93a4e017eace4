orrery_module(USES engine_os PACKAGES sdl2 epoxy)
