orrery_program(orrery-arcade SOURCES main.c meadow.c picture.c
               USES engine_audio engine_gfx engine_solar)
