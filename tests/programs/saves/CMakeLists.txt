orrery_test(PROGRAMS orrery orrery-tool LABELS window not-tsan SECONDS 25)
