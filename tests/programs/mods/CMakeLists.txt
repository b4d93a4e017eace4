orrery_test(PROGRAMS orrery LABELS window SECONDS 15)
