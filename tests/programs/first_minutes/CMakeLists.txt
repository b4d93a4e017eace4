orrery_test(PROGRAMS orrery LABELS window not-tsan SECONDS 20)
