orrery_test(USES game_client game_campaign tools_fuzz LABELS window not-tsan SECONDS 70)
target_link_options(test_game_client PRIVATE LINKER:--wrap=orr_gfx_end) # see table.c
