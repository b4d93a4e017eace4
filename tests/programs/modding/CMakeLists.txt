orrery_test(USES engine_os PROGRAMS orrery-tool LABELS not-tsan SECONDS 10)
