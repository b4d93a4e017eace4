orrery_test(USES engine_script PACKAGES lua5.4 LABELS not-tsan)
