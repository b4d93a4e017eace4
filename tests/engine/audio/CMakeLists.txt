orrery_test(USES engine_audio PACKAGES sdl2 sndfile)
