orrery_test(USES game_campaign PACKAGES ${ORRERY_LUA_PACKAGE} jansson SECONDS 55)
target_sources(test_game_script PRIVATE ../sim/fixture.c ../sim/random_command.c)
