orrery_test(USES engine_image PROGRAMS orrery LABELS window SECONDS 10)
