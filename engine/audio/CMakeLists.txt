orrery_module(USES engine_os engine_thread PACKAGES SDL2_mixer sndfile samplerate)
