orrery_test(USES game_sound game_sim PACKAGES sndfile PROGRAMS orrery-score)
target_sources(test_game_sound PRIVATE ../../engine/audio/capture.c)
