orrery_test(USES game_campaign tools_fuzz PACKAGES libzstd jansson SECONDS 35)
target_sources(test_game_save PRIVATE ../sim/feud.c ../sim/fixture.c ../sim/random_command.c)
