orrery_module(USES engine_base engine_thread PACKAGES SDL2_mixer sndfile samplerate)
