orrery_test(USES engine_image PACKAGES zlib)
