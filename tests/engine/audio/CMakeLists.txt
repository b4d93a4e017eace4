orrery_test(USES engine_audio PACKAGES sndfile)
