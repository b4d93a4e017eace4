orrery_test(USES game_content PACKAGES zlib)
