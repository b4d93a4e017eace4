orrery_module(USES engine_audio engine_data engine_gfx
              PACKAGES libavformat libavcodec libavutil libswresample libswscale)
